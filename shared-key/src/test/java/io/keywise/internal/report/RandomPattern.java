package io.keywise.internal.report;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A random pattern over the variables A, B, C and the undefined D, written both for kw_match and
 * for java.util.regex. A row is a digit from 0 to 7, whose bits say which of A, B and C it meets.
 * Every variable is a group of the regex, and {@code groups} names them in order.
 */
record RandomPattern(String text, String regex, String groups) {
  private static final List<String> DIGITS = List.of("[1357]", "[2367]", "[4567]", ".");

  static RandomPattern of(Random random, int depth) {
    int shape = depth == 0 ? 0 : random.nextInt(8);
    if (shape == 0) {
      int variable = random.nextInt(DIGITS.size());
      String name = "ABCD".substring(variable, variable + 1);
      return random.nextInt(20) == 0
          ? new RandomPattern("()", "(?:)", "")
          : new RandomPattern(name, "(" + DIGITS.get(variable) + ")", name);
    }
    RandomPattern left = of(random, depth - 1);
    if (shape > 4) {
      return left.repeated(random);
    }
    RandomPattern right = of(random, depth - 1);
    String joint = shape > 3 ? "|" : "";
    return new RandomPattern(
        "(" + left.text + " " + joint + right.text + ")",
        "(?:" + left.regex + joint + right.regex + ")",
        left.groups + right.groups);
  }

  /**
   * Java leaves a loop after an empty round even if more are required, which SQL does not, so the
   * required rounds but the last are written out. The alternative that never matches keeps Java
   * from its shortcut for simple groups, which treats empty rounds in yet another way.
   */
  private RandomPattern repeated(Random random) {
    int min = random.nextInt(random.nextInt(4) == 0 ? 4 : 2);
    int max = random.nextBoolean() ? -1 : min + random.nextInt(3);
    String reluctant = random.nextInt(3) == 0 ? "?" : "";
    int copies = Math.max(0, min - 1);
    String rest = "{" + (min - copies) + "," + (max < 0 ? "" : max - copies) + "}";
    return new RandomPattern(
        "(" + text + quantifier(min, max) + reluctant + ")",
        "(?:" + regex.repeat(copies) + "(?:" + regex + "|x)" + rest + reluctant + ")",
        groups.repeat(copies + 1));
  }

  private static String quantifier(int min, int max) {
    String counts = min == max ? "" + min : (min == 0 ? "" : min) + "," + (max < 0 ? "" : max);
    return Map.of(",", "*", "1,", "+", ",1", "?").getOrDefault(counts, "{" + counts + "}");
  }

  /** The setting define, for the variables that occur, on a table with the columns a, b and c. */
  String definitions() {
    String all =
        Stream.of("A", "B", "C")
            .filter(text::contains)
            .map(name -> name + " AS " + name)
            .collect(Collectors.joining(", "));
    return all.isEmpty() ? "" : "define=(" + all + ")";
  }
}
