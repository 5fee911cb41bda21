package io.keywise.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares results whose order does not matter, showing only where they differ. */
public final class Lines {
  private static final int SHOWN = 6;

  private Lines() {}

  public static void assertSame(String source, List<String> actual, List<String> expected) {
    assertThat(surplus(actual, expected))
        .as("Rows in one result only: %s", source)
        .isEqualTo(surplus(expected, actual));
  }

  private static List<String> surplus(List<String> lines, List<String> others) {
    Map<String, Integer> counts = new HashMap<>();
    others.forEach(line -> counts.merge(line, 1, Integer::sum));
    List<String> surplus = new ArrayList<>();
    for (String line : lines) {
      if (counts.merge(line, -1, Integer::sum) < 0) {
        surplus.add(line);
      }
    }
    return surplus.stream().sorted().limit(SHOWN).toList();
  }
}
