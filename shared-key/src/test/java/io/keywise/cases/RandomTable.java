package io.keywise.cases;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;

/** A seeded table with NULLs in every column but {@code id}, tied times, and one heavy key. */
public final class RandomTable {
  private static final List<String> WORDS = List.of("", "a", "ab", "b", "B", "é", "漢", "😀");
  private static final LocalDateTime BEFORE_EPOCH = LocalDateTime.of(1969, 12, 31, 20, 0);

  private RandomTable() {}

  /** The timestamp {@code ts} is {@code t} times 90.5 seconds after a start. */
  public static Table of(long seed, int rows) {
    Random random = new Random(seed);
    Table table =
        Table.of(
            "random_" + seed,
            "k string | id bigint | t bigint | ts timestamp | n int | x double | d decimal(9,2)"
                + " | s string | b boolean");
    for (int id = 0; id < rows; id++) {
      Long time = orNull(random, (long) random.nextInt(rows) - rows / 2);
      table.add(
          orNull(
              random,
              random.nextBoolean() ? "heavy" : "k" + random.nextInt(1 + random.nextInt(20))),
          id,
          time,
          time == null ? null : BEFORE_EPOCH.plus(Duration.ofMillis(90_500 * time)),
          orNull(random, random.nextInt(11) - 5),
          // Quarters add up exactly, in any order.
          orNull(random, (random.nextInt(4001) - 2000) / 4.0),
          orNull(random, BigDecimal.valueOf(random.nextInt(2001) - 1000, 2)),
          orNull(random, WORDS.get(random.nextInt(WORDS.size()))),
          orNull(random, random.nextBoolean()));
    }
    return table;
  }

  private static <T> T orNull(Random random, T value) {
    return random.nextInt(9) == 0 ? null : value;
  }
}
