package io.keywise.reports;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.cases.Lines;
import io.keywise.cases.RandomTable;
import io.keywise.cases.Table;
import io.keywise.internal.engine.HiveEngine;
import io.keywise.internal.engine.Result;
import io.keywise.testing.Engines;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On a random table, and with Hive's own place for NULLs, reports agree with Hive's windows. */
class HiveWindowsIT {
  private static final Table TABLE = RandomTable.of(77, 2000);

  @TempDir static Path folder;

  @BeforeAll
  static void createTable() {
    new HiveDialect(Engines.hive(), folder).create(TABLE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"t, id", "s DESC, x, id DESC"})
  void runningMeasures(String order) {
    HiveEngine hive = Engines.hive();
    // Hive's vectorized windows have wrong answers of their own.
    List<String> windows =
        hive.rows(
            """
            SET hive.vectorized.execution.ptf.enabled=false;
            SELECT id, row_number() OVER w, lag(s, 2) OVER w, lead(ts) OVER w,
              sum(d) OVER (w ROWS UNBOUNDED PRECEDING), max(x) OVER (w ROWS 3 PRECEDING)
            FROM %s WINDOW w AS (PARTITION BY k ORDER BY %s)"""
                .formatted(TABLE, order));
    List<String> report =
        hive.rows(
            """
            SET mapreduce.job.reduces=3;
            SELECT id, m1, m2, m3, m4, m5 FROM kw_running(ON %s PARTITION BY k ORDER BY %s
              options('row_number() AS m1, lag(s, 2) AS m2, lead(ts) AS m3, sum(d) AS m4,
                       max(x) OVER (ROWS 3 PRECEDING) AS m5')) r"""
                .formatted(TABLE, order));
    assertThat(windows).hasSameSizeAs(TABLE.rows());
    Lines.assertSame(order, report, windows);
  }

  @Test
  void rowsWithoutATimeAreCounted() {
    Result result =
        Engines.hive()
            .run(
                "SELECT sum(row_count) FROM kw_sessions(ON %s PARTITION BY k ORDER BY t options('gap=5')) r"
                    .formatted(TABLE));
    long untimed = TABLE.rows().stream().filter(row -> row.get(2) == null).count();
    assertThat(result.rows()).containsExactly(String.valueOf(TABLE.rows().size() - untimed));
    assertThat(result.counter("NULL_TIMES")).isEqualTo(untimed).isPositive();
  }
}
