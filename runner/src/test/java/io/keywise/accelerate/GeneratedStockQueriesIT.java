package io.keywise.accelerate;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.cases.Lines;
import io.keywise.internal.engine.EngineException;
import io.keywise.internal.engine.HiveEngine;
import io.keywise.internal.engine.Result;
import io.keywise.testing.Engines;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A random query gives the same rows with the hook as without, and is taken over. The properties
 * {@code stock.queries} and {@code seed} choose how many run, and from where; {@code seeds} lists
 * single ones.
 */
@Tag("every-hive")
class GeneratedStockQueriesIT {
  private static int started;
  private static int failedInHive;

  static IntStream seeds() {
    String listed = System.getProperty("seeds");
    int first = Integer.getInteger("seed", 0);
    return listed == null
        ? IntStream.range(first, first + Integer.getInteger("stock.queries", 24))
        : Stream.of(listed.split(",")).mapToInt(Integer::parseInt);
  }

  @AfterAll
  static void mostQueriesWereCompared() {
    assertThat(failedInHive).isLessThanOrEqualTo(started / 4);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void givesHivesOwnAnswer(int seed) {
    Dice dice = new Dice(seed);
    StockQuery query = StockQuery.random(dice);
    String settings = settings(dice);
    String title = "Seed %d:%n%s%n%s%n".formatted(seed, settings, query.sql());
    HiveEngine hive = Tables.hive();
    hive.run(settings + "SET keywise.accelerate=false");
    started++;
    List<String> expected;
    try {
      expected = withoutHivesCutOff(hive, query);
    } catch (EngineException e) {
      failedInHive++;
      Assumptions.abort("Hive fails without the hook: " + e.getMessage() + "\n" + title);
      return;
    }
    Result result;
    try {
      result = hive.run("SET keywise.accelerate=true;" + query.sql());
    } catch (EngineException e) {
      throw new AssertionError(title + e.getMessage(), e);
    }
    Lines.assertSame(title, result.rows(), expected);
    if (query.missesTies() && Engines.hiveVersion() >= 4 && !settings.contains("vectorized")) {
      return;
    }
    if (query.packs()) {
      assertThat(result.counter("ROWS_PACKED")).as("Packed. %s", title).isPositive();
    }
    // A mapper may never hold a row that is past the cut-off.
    if (query.drops() && result.counter("ROWS_DROPPED") == 0) {
      assertThat(hive.rows("SET hive.explain.user=false; EXPLAIN " + query.sql()))
          .as(title)
          .anyMatch(line -> line.contains("cut-off"));
    }
    if (query.relays()) {
      assertThat(hive.rows("EXPLAIN " + query.sql()))
          .as(title)
          .anyMatch(line -> line.contains("Keywise Relay"));
    }
  }

  /** Hive 3's own cut-off loses rows where the hashes of two partitions are equal. */
  private static List<String> withoutHivesCutOff(HiveEngine hive, StockQuery query) {
    if (Engines.hiveVersion() > 3 || !query.sql().matches("(?s).*WHERE (w2|n) .*")) {
      return hive.rows(query.sql());
    }
    String setting = "SET hive.limit.pushdown.memory.usage=";
    return hive.rows(setting + "0;" + query.sql() + ";" + setting + "0.1");
  }

  private static String settings(Dice dice) {
    return "SET hive.stats.fetch.column.stats=true; SET hive.exec.reducers.max=4; SET keywise.pack_mb=%s; %s%s%s"
        .formatted(
            dice.of("0.03", "16"),
            dice.of(
                "",
                "SET mapred.reduce.tasks=1;",
                "SET mapred.reduce.tasks=2;",
                "SET hive.tez.auto.reducer.parallelism=true; SET hive.exec.reducers.bytes.per.reducer=20000;"),
            dice.oneIn(4) ? " SET hive.auto.convert.join=false;" : "",
            dice.of(
                "",
                "",
                "",
                " SET hive.vectorized.execution.enabled=false;",
                " SET hive.cbo.enable=false;",
                " SET hive.vectorized.execution.reduce.enabled=false;"));
  }
}
