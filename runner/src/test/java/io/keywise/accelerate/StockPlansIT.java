package io.keywise.accelerate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.keywise.internal.engine.HiveEngine;
import io.keywise.internal.engine.Result;
import io.keywise.testing.Engines;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which plans the hook changes, how, and which it leaves with a reason. */
@Tag("every-hive")
class StockPlansIT {
  private static final String BY = "OVER (PARTITION BY vc ORDER BY id)";
  private static final String RANKED =
      "(SELECT id, row_number() " + BY + " n, %s x FROM acc_orc) r";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          n = 1;                       0;                   row_number <= 1
          4 > n AND id > 0;            lag(i) $by;          row_number <= 3
          n = 2 OR n BETWEEN 4 AND 5;  0;                   row_number <= 5
          n IN (7, 2);                 sum(i) $by;          rank <= 7
          n <= 2 OR id = 900;          0;
          n NOT BETWEEN 1 AND 2;       0;
          n + id <= 5;                 0;
          n <= 2;                      lead(i) $by;
          n <= 2;                      ntile(3) $by;
          n <= 2;                      max(i) OVER (PARTITION BY vc ORDER BY id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING);
          """)
  void onlyRowsThatNothingNeedsAreCutOff(String filter, String beside, String cutoff) {
    String plan =
        plan("SELECT * FROM " + RANKED.formatted(beside.replace("$by", BY)) + " WHERE " + filter);
    if (cutoff == null) {
      assertThat(plan).contains("PTF Operator").doesNotContain("cut-off");
    } else {
      assertThat(plan).contains("Keywise Pack", "cut-off: " + cutoff + "\n", "Keywise Merge");
    }
  }

  @Test
  void aFilterCutsThroughAViewAndInQualify() {
    Tables.hive().run("CREATE VIEW acc_ranked AS SELECT * FROM " + RANKED.formatted("0"));
    assertThat(plan("SELECT id FROM acc_ranked WHERE n < 3")).contains("cut-off: row_number <= 2");
    assumeTrue(Engines.hiveVersion() >= 4);
    assertThat(plan("SELECT id FROM acc_orc QUALIFY rank() " + BY + " = 1"))
        .contains("cut-off: rank <= 1");
  }

  @Test
  void tiedRowsGiveOneWinnerAndTheCountersAddUp() {
    String query =
        "SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY vc ORDER BY b) n FROM %s) r WHERE n = 1";
    Result once = Tables.hive().run(query.formatted("acc_orc"));
    assertThat(once.counter("ROWS_PACKED")).isEqualTo(once.rows().size()).isEqualTo(18);
    assertThat(once.counter("ROWS_DROPPED")).isEqualTo(Tables.ROWS - 18);
    assertThat(once.counter("PIECES_SENT")).isPositive();
    String mixed = query.formatted("(SELECT * FROM acc_orc DISTRIBUTE BY hash(id, s)) mixed");
    assertThat(Tables.hive().rows("SET mapred.reduce.tasks=3; SET keywise.pack_mb=0.001;" + mixed))
        .containsExactlyInAnyOrderElementsOf(once.rows());
  }

  @Test
  void zeroTiesWithNegativeZeroIfHiveSaysSo() {
    HiveEngine hive = Tables.hive();
    hive.run(
        """
        CREATE TABLE acc_zeros STORED AS ORC AS SELECT id, CAST(elt(id % 4 + 1, '1', '0.0', '-0.0', '2') AS DOUBLE) z FROM acc_orc WHERE id < 12;
        SET hive.vectorized.execution.enabled=false; SET hive.limit.pushdown.memory.usage=0; SET mapred.reduce.tasks=1""");
    String query =
        """
        SELECT id, n FROM (SELECT id, rank() OVER (ORDER BY z) n FROM acc_zeros) r WHERE n = 1 UNION ALL
        SELECT id, count(*) OVER (PARTITION BY z) FROM acc_zeros""";
    assertThat(hive.rows(query))
        .containsExactlyInAnyOrderElementsOf(hive.withoutHook().rows(query));
  }

  /** Hive's first shuffle splits such a partition by mistake, and its second joins it again. */
  @Test
  void windowsByABinaryKeepTheirShufflesAndTheirRows() {
    String query =
        """
        SELECT id, count(n) OVER (PARTITION BY bin ORDER BY id)
        FROM (SELECT *, rank() OVER (PARTITION BY bin ORDER BY id) n FROM acc_orc) r WHERE n <= 9000""";
    assertThat(plan(query)).contains("Keywise Pack").doesNotContain("Keywise Relay", "cut-off");
    HiveEngine hive = Tables.hive();
    hive.run("SET hive.vectorized.execution.enabled=false; SET mapred.reduce.tasks=2");
    assertThat(hive.rows(query))
        .containsExactlyInAnyOrderElementsOf(hive.withoutHook().rows(query));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "PARTITION BY vc ORDER BY id; true",
        "PARTITION BY vc; true",
        "PARTITION BY vc ORDER BY id DESC; false",
        "PARTITION BY vc ORDER BY id, step; false",
        "PARTITION BY s ORDER BY id; false",
        "ORDER BY vc, id; false"
      })
  void aShuffleIsLeftOutOnlyIfTheRowsAreInOrder(String next, boolean isLeftOut) {
    String plan =
        plan(
            "SELECT sum(step) OVER (%s) FROM (SELECT *, id - lag(id) %s step FROM acc_orc) a"
                .formatted(next, BY));
    assertThat(plan.contains("Keywise Relay")).as(plan).isEqualTo(isLeftOut);
    assertThat(plan.split("Keywise Pack", -1)).hasSize(isLeftOut ? 2 : 3);
    assertThat(plan.contains("Keywise Batch")).isEqualTo(Engines.hiveVersion() >= 4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT id FROM acc_orc ORDER BY i LIMIT 10                                            | Hive already cuts it short
          SET hive.auto.convert.join=false; SELECT a.i FROM acc_orc a JOIN acc_text b ON a.id = b.id | it serves a join
          SELECT i, count(*) FROM acc_orc GROUP BY i                                            | it serves a GROUP BY
          SELECT id FROM noop(ON acc_orc PARTITION BY i ORDER BY id)                            | it serves a table function
          SET keywise.pack_mb=much; SELECT lag(i) OVER (PARTITION BY s ORDER BY id) FROM acc_orc | the hook failed
          SET keywise.pack=false; SELECT id FROM acc_orc SORT BY id                             | keywise.pack is false
          SET hive.mapred.partitioner=org.apache.hadoop.mapred.lib.HashPartitioner; SELECT id FROM acc_orc SORT BY id | hive.mapred.partitioner is not Hive's own
          SET hive.execution.engine=mr; SELECT id FROM acc_orc SORT BY id                       | they run on MapReduce
          """)
  void otherShufflesAreLeftWithAReason(String script, String reason) {
    HiveEngine hive = Tables.hive();
    long logSize = hive.log().size();
    assertThat(plan(script)).contains("Reduce Output Operator").doesNotContain("Keywise");
    assertThat(hive.log().since(logSize).text())
        .containsSubsequence("Keywise leaves the shuffle", reason);
  }

  /** Hive's own reducer signals its groups, which a vectorized GROUP BY further on would refuse. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT max(n) FROM (SELECT lag(i) %s n FROM acc_orc) a",
        "SELECT max(r) FROM (SELECT rank() %1$s r FROM"
            + " (SELECT *, kw_session_number(id, 5) %1$s n FROM acc_orc) a WHERE n > 1) b",
      })
  void theWindowsAfterAnUnpackedShuffleAreLeftToo(String query) {
    String script = "SET keywise.pack=false;" + query.formatted(BY);
    assertThat(plan(script)).doesNotContain("Keywise");
    HiveEngine hive = Tables.hive();
    assertThat(hive.rows(script)).isEqualTo(hive.withoutHook().rows(script));
  }

  @Test
  void rowsThatOnlyGoToTheirPartitionsAreLeftInTheirOrder() {
    assumeTrue(Engines.hiveVersion() >= 4);
    String script =
        """
        CREATE TABLE acc_parts (id INT) PARTITIONED BY (part INT) STORED AS ORC;
        SET hive.optimize.sort.dynamic.partition.threshold=1;
        INSERT INTO acc_parts PARTITION (part) SELECT id, part FROM acc_orc""";
    assertThat(plan(script)).contains("PARTITION_SORTED").doesNotContain("Keywise");
  }

  @Test
  void theHookCanBeTurnedOffAndListedTwiceBesideTheOther() {
    String query = "SELECT * FROM " + RANKED.formatted("0");
    assertThat(plan("SET keywise.accelerate=false;" + query)).doesNotContain("Keywise");
    assertThat(plan("SET hive.semantic.analyzer.hook=; SOURCE sql/vectorize.sql;" + query))
        .doesNotContain("Keywise");
    assertThat(plan("SOURCE sql/vectorize.sql; SOURCE sql/accelerate.sql;" + query))
        .isEqualTo(plan(query));
  }

  @ParameterizedTest
  @Tag("slow")
  @ValueSource(
      strings = {"", "ANALYZE", "REOPTIMIZATION", "EXTENDED", "FORMATTED", "VECTORIZATION DETAIL"})
  void everyKindOfExplainShowsTheOperators(String kind) {
    String query =
        "SELECT sum(n) OVER (PARTITION BY vc ORDER BY id) FROM (SELECT *, lag(i) "
            + BY
            + " n FROM acc_orc) a";
    assertThat(String.join("\n", Tables.hive().rows("EXPLAIN " + kind + " " + query)))
        .contains("Keywise Pack", "Keywise Merge", "Keywise Relay");
  }

  /** Explains the script's last statement. */
  private static String plan(String script) {
    int last = script.lastIndexOf(';') + 1;
    String explained = script.substring(0, last) + " EXPLAIN " + script.substring(last);
    return String.join("\n", Tables.hive().rows("SET hive.explain.user=false;" + explained))
        .replaceAll("Dag(Id|Name): .*", "");
  }
}
