package io.keywise.internal.report;

import io.keywise.cases.Cells;
import io.keywise.cases.Query;
import io.keywise.cases.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(FarFromUtc.class)
class FunnelAgainstBruteForceTest {
  private static final int STEPS = 4;
  private static final String CONDITIONS = "steps=(s0, s1, s2, s3)";

  /** Bit i of {@code met} says whether it meets step i + 1. */
  private record Event(int ticks, int id, int met) {}

  @ParameterizedTest
  @EnumSource(Clock.class)
  void withoutTies(Clock clock) {
    check(clock, "t, id", Comparator.comparing(Event::ticks).thenComparing(Event::id));
  }

  @ParameterizedTest
  @EnumSource(Clock.class)
  void tiedRowsGoByTheirFirstStepAndThenByTheirLast(Clock clock) {
    check(
        clock,
        "t",
        Comparator.comparing(Event::ticks)
            .thenComparing(event -> Integer.lowestOneBit(event.met))
            .thenComparing(Event::met));
  }

  private static void check(Clock clock, String order, Comparator<Event> sequence) {
    Random random = new Random(clock.name().hashCode());
    Table table =
        Table.of(
            "events",
            "k int | t %s | id int | s0 boolean | s1 boolean | s2 boolean | s3 boolean"
                .formatted(clock.type));
    List<List<Event>> keys = new ArrayList<>();
    for (int key = 0; key < 150; key++) {
      keys.add(addKey(table, key, clock, random).stream().sorted(sequence).toList());
    }
    for (int within : new int[] {0, 2, 5, Integer.MAX_VALUE}) {
      List<String> expected = new ArrayList<>();
      for (List<Event> events : keys) {
        TreeMap<Integer, Integer> earliest = new TreeMap<>();
        tryAll(events, 0, 0, 0, within, earliest);
        int level = earliest.isEmpty() ? 0 : earliest.lastKey();
        expected.add(
            Cells.line(Arrays.asList(expected.size(), level, clock.at(earliest.get(level)))));
      }
      String limit = within == Integer.MAX_VALUE ? "" : ", within=" + clock.duration(within);
      new Query("kw_funnel", table, "k", order, CONDITIONS + limit).assertGives(expected);
    }
  }

  private static List<Event> addKey(Table table, int key, Clock clock, Random random) {
    List<Event> timed = new ArrayList<>();
    int spread = 1 + random.nextInt(14);
    for (int id = random.nextInt(14); id >= 0; id--) {
      Integer ticks = random.nextInt(10) == 0 ? null : random.nextInt(spread) - 4;
      int met = random.ints(2, 0, 1 << STEPS).reduce(-1, (a, b) -> a & b);
      List<Object> cells = new ArrayList<>(Arrays.asList(key, clock.at(ticks), id));
      for (int step = 0; step < STEPS; step++) {
        cells.add((met >> step & 1) == 1 ? "true" : random.nextBoolean() ? "false" : null);
      }
      table.add(cells.toArray());
      if (ticks != null) {
        timed.add(new Event(ticks, id, met));
      }
    }
    return timed;
  }

  /** Tries every choice of rows, and notes the earliest time at which each level is reached. */
  private static void tryAll(
      List<Event> events, int from, int level, int start, int within, Map<Integer, Integer> best) {
    for (int i = from; i < events.size(); i++) {
      Event event = events.get(i);
      int started = level == 0 ? event.ticks : start;
      if ((event.met >> level & 1) == 1 && event.ticks - started <= within) {
        best.merge(level + 1, event.ticks, Math::min);
        tryAll(events, i + 1, level + 1, started, within, best);
      }
    }
  }
}
