package io.keywise.internal.report;

import io.keywise.cases.Duck;
import io.keywise.cases.Table;
import java.util.Random;

/** Seeded events with equal times, NULLs everywhere, one crowded key and many keys of one row. */
final class RandomEvents {
  private RandomEvents() {}

  /** Loads into DuckDB, and returns, {@code events(k, t, id, e, a, b, v)}; e ends a range. */
  static Table load(Clock clock) {
    Random random = new Random(clock.name().hashCode());
    Table table =
        Table.of(
            "events",
            "k int | t %1$s | id int | e %1$s | a int | b string | v int".formatted(clock.type));
    for (int id = 0; id < 500; id++) {
      Integer key = id < 150 ? Integer.valueOf(0) : orNull(random, 25, random.nextInt(70));
      int start = random.nextInt(id < 150 ? 160 : 24) - 12;
      int end = start + random.nextInt(random.nextInt(15) == 0 ? 20 : 3);
      table.add(
          id < 480 ? key : Integer.valueOf(id),
          clock.at(orNull(random, 15, start)),
          id,
          clock.at(orNull(random, id < 150 ? 200 : 20, end)),
          orNull(random, 4, random.nextInt(2)),
          orNull(random, 8, random.nextInt(6) == 0 ? "" : "x"),
          orNull(random, 5, random.nextInt(100)));
    }
    Duck.load(table);
    return table;
  }

  private static <T> T orNull(Random random, int oneIn, T value) {
    return random.nextInt(oneIn) == 0 ? null : value;
  }
}
