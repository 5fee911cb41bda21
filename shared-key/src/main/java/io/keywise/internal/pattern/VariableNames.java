package io.keywise.internal.pattern;

import io.keywise.internal.options.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A pattern's variables, numbered from 0. They are found in any letter case. */
public final class VariableNames {
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();

  int add(Token name) {
    if (numbers.putIfAbsent(name.lowerCase(), names.size()) == null) {
      names.add(name.text());
    }
    return numberOf(name);
  }

  /** Fails if the pattern has no such variable. */
  public int numberOf(Token name) {
    Integer number = numbers.get(name.lowerCase());
    if (number == null) {
      throw name.error(
          "The pattern has no variable "
              + name.text()
              + ". Its variables are: "
              + String.join(", ", names)
              + ".");
    }
    return number;
  }

  /** Each as the pattern first spells it. */
  public List<String> all() {
    return names;
  }
}
