package io.keywise.reports;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.cases.RandomTable;
import io.keywise.cases.Table;
import io.keywise.internal.engine.Result;
import io.keywise.testing.Engines;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packing is on by default and can be turned off, as the engines' own counters show. */
class ShuffleIT {
  private static final Table TABLE = RandomTable.of(5, 2000);

  @TempDir Path folder;

  @Test
  void hive() {
    new HiveDialect(Engines.hive(), folder).create(TABLE);
    String query = "SELECT * FROM kw_summary(ON " + TABLE + " PARTITION BY k ORDER BY t) r";
    check(
        settings ->
            Engines.hive()
                .run(
                    settings.isEmpty()
                        ? query
                        : "SET " + settings.replace(' ', '=') + ";" + query));
  }

  @Test
  void pig() {
    String script =
        """
        IMPORT 'keywise.pig';
        e = LOAD 'file://%s' AS (k:chararray, id:long, t:long);
        r = kw_summary(e, 'k', 't', '');
        DUMP r;"""
            .formatted(new PigDialect(Engines.pig(), folder).files(TABLE));
    check(
        settings ->
            Engines.pig().run(settings.isEmpty() ? script : "SET " + settings + ";\n" + script));
  }

  private static void check(Function<String, Result> run) {
    Function<String, Long> shuffled = run.andThen(result -> result.counter("REDUCE_INPUT_RECORDS"));
    long rows = TABLE.rows().size();
    assertThat(shuffled.apply("")).isBetween(1L, rows / 20);
    assertThat(shuffled.apply("keywise.pack_mb 0.001")).isBetween(rows / 10, rows - 1);
    assertThat(shuffled.apply("keywise.pack false")).isGreaterThanOrEqualTo(rows);
  }
}
