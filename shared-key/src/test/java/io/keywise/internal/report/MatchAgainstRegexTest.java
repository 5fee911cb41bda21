package io.keywise.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.cases.Cells;
import io.keywise.cases.Query;
import io.keywise.cases.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(FarFromUtc.class)
class MatchAgainstRegexTest {
  private static final int PATTERNS = Integer.getInteger("keywise.patterns", 40);

  /** One key's timed rows: a digit and a time each. A row's id is its position. */
  private record Key(int number, String digits, List<Integer> ticks) {}

  @ParameterizedTest
  @EnumSource(Clock.class)
  void findsWhatTheRegexFinds(Clock clock) {
    Random random = new Random(clock.name().hashCode());
    int matches = 0;
    for (int i = 0; i < PATTERNS; i++) {
      RandomPattern pattern = RandomPattern.of(random, 1 + random.nextInt(4));
      matches += check(pattern, clock, random, 8, 13);
    }
    assertThat(matches).isGreaterThan(5 * PATTERNS);
  }

  /** Shallow patterns, because the regex may take exponential time on others. */
  @Test
  void findsTheSameInKeysOfManyBatches() {
    Random random = new Random(1);
    for (int i = 0; i < PATTERNS; i++) {
      RandomPattern left = RandomPattern.of(random, 1);
      RandomPattern right = RandomPattern.of(random, 1);
      RandomPattern both =
          new RandomPattern(
              left.text() + " " + right.text(),
              left.regex() + right.regex(),
              left.groups() + right.groups());
      check(both, Clock.INTEGERS, random, 1, 700);
    }
  }

  /** Returns the number of matches. */
  private static int check(RandomPattern pattern, Clock clock, Random random, int keys, int rows) {
    Table table =
        Table.of(
            "events", "k int | t " + clock.type + " | id int | a boolean | b boolean | c boolean");
    int within = random.nextBoolean() ? random.nextInt(rows / 2) : Integer.MAX_VALUE;
    boolean overlapping = random.nextInt(3) == 0;
    List<String> expected = new ArrayList<>();
    for (int number = 0; number < keys; number++) {
      Key key = addKey(table, number, clock, random, 1 + random.nextInt(rows));
      expected.addAll(matches(pattern, key, clock, within, overlapping));
    }
    StringJoiner options = new StringJoiner(", ");
    options.add("pattern=(" + pattern.text() + ")").add(pattern.definitions());
    options.add(within == Integer.MAX_VALUE ? "" : "within=" + clock.duration(within));
    options.add(overlapping ? "SKIP=TO_NEXT_ROW" : "").add("first(id) AS first_id");
    variables(pattern).forEach(name -> options.add("last(" + name + ".id) AS last_" + name));
    new Query("kw_match", table, "k", "t, id", options.toString()).assertGives(expected);
    return expected.size();
  }

  private static Key addKey(Table table, int number, Clock clock, Random random, int rows) {
    StringBuilder digits = new StringBuilder();
    int[] ticks = new int[rows];
    int always = random.nextBoolean() ? 0 : random.nextInt(8);
    for (int id = 0; id < rows; id++) {
      int met = random.nextInt(8) | always;
      ticks[id] = id == 0 ? -4 : ticks[id - 1] + random.nextInt(3);
      digits.append(met);
      Boolean third = met > 3 ? Boolean.TRUE : null;
      table.add(number, clock.at(ticks[id]), id, (met & 1) != 0, (met & 2) != 0, third);
    }
    table.add(number, null, -1, true, true, true);
    return new Key(number, digits.toString(), Arrays.stream(ticks).boxed().toList());
  }

  private static List<String> matches(
      RandomPattern pattern, Key key, Clock clock, int within, boolean overlapping) {
    Matcher regex = Pattern.compile(pattern.regex()).matcher(key.digits);
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < key.ticks.size(); start++) {
      int limit = start;
      while (limit < key.ticks.size() && key.ticks.get(limit) - key.ticks.get(start) <= within) {
        limit++;
      }
      if (regex.region(start, limit).lookingAt() && regex.end() > start) {
        int last = regex.end() - 1;
        List<Object> row = new ArrayList<>(List.of(key.number, lines.size() + 1));
        row.addAll(List.of(clock.at(key.ticks.get(start)), clock.at(key.ticks.get(last))));
        row.addAll(List.of(regex.end() - start, start));
        variables(pattern).forEach(name -> row.add(lastRowOf(name, pattern, regex)));
        lines.add(Cells.line(row));
        start = overlapping ? start : last;
      }
    }
    return lines;
  }

  private static List<String> variables(RandomPattern pattern) {
    return Stream.of("A", "B", "C", "D").filter(pattern.text()::contains).toList();
  }

  private static Integer lastRowOf(String variable, RandomPattern pattern, Matcher regex) {
    return IntStream.range(0, pattern.groups().length())
        .filter(group -> pattern.groups().startsWith(variable, group))
        .mapToObj(group -> regex.start(group + 1))
        .filter(position -> position >= 0)
        .max(Integer::compare)
        .orElse(null);
  }
}
