package io.keywise.internal.report;

import static java.util.stream.Collectors.joining;

import io.keywise.cases.Duck;
import io.keywise.cases.Query;
import io.keywise.cases.RandomTable;
import io.keywise.cases.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random tables give what DuckDB's windows and aggregates give. */
class AgainstDuckDbTest {
  private static final String TO_HERE = "ROWS UNBOUNDED PRECEDING";
  private static final List<String> FOLDS =
      List.of(
          "count(*)",
          "count(s)",
          "sum(n)",
          "sum(x)",
          "sum(d)",
          "avg(n)",
          "avg(x)",
          "min(s)",
          "max(d)",
          "min(ts)",
          "max(x)",
          "max(b)",
          "sum(n) FILTER (WHERE b)",
          "min(x) FILTER (WHERE s <> 'a')",
          "count(*) FILTER (WHERE n > 0 OR NOT b)");

  /** Keywise's measures, each beside the SQL that means the same. */
  private final Map<String, String> measures = new LinkedHashMap<>();

  static Stream<Table> tables() {
    return Stream.of(RandomTable.of(1, 40), RandomTable.of(2, 250)).peek(Duck::load);
  }

  @ParameterizedTest
  @MethodSource("tables")
  void runningMeasures(Table table) {
    for (String order : List.of("t, id", "s DESC, d NULLS LAST, id DESC")) {
      addRunningMeasures("PARTITION BY k ORDER BY " + order);
      new Query("kw_running", table, "k", order, options())
          .assertGives(Duck.rows("SELECT *, " + sql() + " FROM " + table));
    }
  }

  @ParameterizedTest
  @MethodSource("tables")
  void movingFrames(Table table) {
    addFrame("ROWS 0 PRECEDING", "t, id ROWS 0 PRECEDING");
    addFrame("ROWS BETWEEN 7 PRECEDING AND CURRENT ROW", "t, id ROWS 7 PRECEDING");
    addFrame("RANGE 12 PRECEDING", "t RANGE 12 PRECEDING");
    addFrame("RANGE UNBOUNDED PRECEDING", "t, id RANGE UNBOUNDED PRECEDING");
    new Query("kw_running", table, "k", "t, id", options())
        .assertGives(Duck.rows("SELECT *, " + sql() + " FROM " + table));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void tiedRowsShareRanksAndRanges(Table table) {
    addFrame("RANGE 181s PRECEDING", "ts NULLS LAST RANGE INTERVAL 181 SECONDS PRECEDING");
    addFrame("RANGE UNBOUNDED PRECEDING", "ts NULLS LAST");
    for (String rank : List.of("rank()", "dense_rank()")) {
      measures.put(rank, rank + " OVER (PARTITION BY k ORDER BY ts NULLS LAST)");
    }
    new Query("kw_running", table, "k", "ts NULLS LAST", options())
        .assertGives(Duck.rows("SELECT *, " + sql() + " FROM " + table));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void summaries(Table table) {
    addTotals("x, id");
    measures.put("median(x)", "quantile_cont(x, 0.5)");
    for (String fraction : List.of("0", "0.125", "0.9", "1")) {
      measures.put("quantile(x, " + fraction + ")", "quantile_cont(x, " + fraction + ")");
    }
    new Query("kw_summary", table, "k, b", "x, id", options())
        .assertGives(Duck.rows("SELECT k, b, " + sql() + " FROM " + table + " GROUP BY k, b"));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void topRows(Table table) {
    String qualified = "SELECT *, %s() OVER (PARTITION BY k ORDER BY %s) r FROM %s QUALIFY r <= %d";
    for (int n : new int[] {1, 3, 50}) {
      new Query("kw_top", table, "k", "d DESC, id", "n=" + n)
          .assertGives(Duck.rows(qualified.formatted("row_number", "d DESC, id", table, n)));
      for (String ties : List.of("rank", "dense_rank")) {
        new Query("kw_top", table, "k", "s, n DESC", "n=" + n + ", ties=" + ties)
            .assertGives(Duck.rows(qualified.formatted(ties, "s, n DESC", table, n)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("tables")
  void sessions(Table table) {
    addTotals("t, id");
    String grouped =
        "SELECT k, session, min(%s), max(%1$s), count(*), %s FROM %s GROUP BY k, session";
    new Query("kw_sessions", table, "k", "t, id", "gap=4, start=(n = 5), " + options())
        .assertGives(Duck.rows(grouped.formatted("t", sql(), numbered(table))));
    new Query("kw_sessions", table, "k", "ts, id", "gap=362s, start=(n = 5), " + options())
        .assertGives(Duck.rows(grouped.formatted("ts", sql(), numbered(table))));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void sessionsRowByRow(Table table) {
    addRunningMeasures("PARTITION BY k, session ORDER BY t, id");
    List<String> expected =
        Duck.rows(
            "SELECT *, %s FROM %s UNION ALL SELECT *%s FROM %s WHERE t IS NULL"
                .formatted(sql(), numbered(table), ", NULL".repeat(measures.size() + 1), table));
    for (String order : List.of("t, id", "ts NULLS LAST, id")) {
      String gap = order.startsWith("ts") ? "gap=362s" : "gap=4";
      new Query("kw_sessions", table, "k", order, gap + ", start=(n = 5), per=row, " + options())
          .assertGives(expected);
    }
  }

  private static String numbered(Table table) {
    return """
        (SELECT * EXCLUDE (opens), sum(opens) OVER (PARTITION BY k ORDER BY t, id) AS session
         FROM (SELECT *, if(t - lag(t) OVER (PARTITION BY k ORDER BY t, id) <= 4
                            AND n IS DISTINCT FROM 5, 0, 1) AS opens
               FROM %s WHERE t IS NOT NULL))"""
        .formatted(table);
  }

  private void addRunningMeasures(String window) {
    String over = " OVER (" + window + " " + TO_HERE + ")";
    FOLDS.forEach(fold -> measures.put(fold, fold + over));
    Stream.of("row_number()", "lag(s)", "lag(x, 3)", "lead(d)", "lead(ts, 9)", "lead(n, 0)")
        .forEach(same -> measures.put(same, same + " OVER (" + window + ")"));
    measures.put("first(s)", "first_value(s)" + over);
    measures.put("last(s) FILTER (WHERE b)", "list(s) FILTER (WHERE b)" + over + "[-1]");
    measures.put("first_non_null(n)", "first_value(n IGNORE NULLS)" + over);
    measures.put("last_non_null(d)", "last_value(d IGNORE NULLS)" + over);
  }

  private void addFrame(String frame, String sqlOrderAndFrame) {
    for (String fold : FOLDS) {
      measures.put(
          fold + " OVER (" + frame + ")",
          fold + " OVER (PARTITION BY k ORDER BY " + sqlOrderAndFrame + ")");
    }
  }

  private void addTotals(String order) {
    String ordered = " ORDER BY " + order + ")";
    FOLDS.forEach(fold -> measures.put(fold, fold));
    Stream.of("count(DISTINCT s)", "count(DISTINCT d)", "count(DISTINCT n) FILTER (WHERE x > 0)")
        .forEach(same -> measures.put(same, same));
    measures.put("first(s)", "first(s" + ordered);
    measures.put("last(n) FILTER (WHERE b)", "last(n" + ordered + " FILTER (WHERE b)");
    measures.put("first_non_null(d)", "first(d" + ordered + " FILTER (WHERE d IS NOT NULL)");
    measures.put("last_non_null(ts)", "last(ts" + ordered + " FILTER (WHERE ts IS NOT NULL)");
    measures.put("list(s)", "list(s" + ordered);
    measures.put("list(d, 3)", "list(d" + ordered + "[1:3]");
  }

  private String options() {
    List<String> calls = List.copyOf(measures.keySet());
    return IntStream.range(0, calls.size())
        .mapToObj(i -> calls.get(i) + " AS m" + i)
        .collect(joining(", "));
  }

  private String sql() {
    return String.join(", ", measures.values());
  }
}
