package io.keywise.internal.bench;

import static io.keywise.internal.bench.DataSet.Columns.EVENTS;
import static io.keywise.internal.bench.DataSet.Columns.PAIRS;

import io.keywise.internal.bench.DataSet.Columns;
import io.keywise.internal.bench.DataSet.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The Hive workloads. In a query, {@code $input} is the table and {@code $by} its key and order.
 */
final class HiveWorkloads {
  private static final String ROW_WISE_WINDOWS = "SET hive.vectorized.execution.ptf.enabled=false;";
  private static final String RANKED =
      "SELECT * FROM (SELECT k, ts, %s OVER ($by) AS top_rank FROM $input) t WHERE top_rank <= 3";
  private static final String TOP = "kw_top(ON $input $by options('n=3'))";

  private HiveWorkloads() {}

  static List<Workload> all() {
    return Stream.concat(
            Stream.of(top(), sessions(), sessionsWithMeasures(), running())
                .flatMap(Workload::onAllKeys),
            Stream.of(rowNumber(), list(), streaks(), funnel(), asOf(), match()))
        .toList();
  }

  /** Hive prunes only rank(), which equals row_number() here because no rows tie. */
  private static Workload top() {
    // By default, Hive gives up its own map-side pruning past 64 keys.
    String pruneAllKeys = "SET hive.optimize.topnkey.partitions.max=100000;";
    return byRowNumber("hive-top")
        .windows("rank()", RANKED.formatted("rank()"))
        .stock("rank(), pruning all keys", pruneAllKeys, RANKED.formatted("rank()"))
        .against(TOP);
  }

  private static Workload rowNumber() {
    return byRowNumber("hive-row-number").against(TOP);
  }

  private static Builder byRowNumber(String name) {
    return new Builder(name, PAIRS, "k, ts, top_rank")
        .windows("row_number()", RANKED.formatted("row_number()"));
  }

  private static Workload sessions() {
    return new Builder("hive-sessions", PAIRS, "k, session_number, first_at, last_at, row_count")
        .windows("lag, sum, GROUP BY", sessionsOf("", ""))
        .against("kw_sessions(ON $input $by options('gap=1800000'))");
  }

  private static Workload sessionsWithMeasures() {
    return new Builder(
            "hive-measures",
            EVENTS,
            "k, session_number, first_at, last_at, row_count, spent, greatest_page")
        .windows(
            "lag, sum, GROUP BY",
            sessionsOf(", page, amount", ", sum(amount) AS spent, max(page) AS greatest_page"))
        .against(
            "kw_sessions(ON $input $by options('gap=1800000, sum(amount) AS spent, max(page) AS greatest_page'))");
  }

  private static String sessionsOf(String columns, String measures) {
    return """
        SELECT k, session_number, min(ts) AS first_at, max(ts) AS last_at, count(*) AS row_count %2$s
        FROM (SELECT k, ts %1$s, sum(opens) OVER ($by ROWS UNBOUNDED PRECEDING) AS session_number
              FROM (SELECT k, ts %1$s, if(ts - lag(ts) OVER ($by) <= 1800000, 0, 1) AS opens FROM $input) a) b
        GROUP BY k, session_number
        """
        .formatted(columns, measures);
  }

  private static Workload running() {
    return new Builder("hive-running", EVENTS, "k, ts, page, amount, total, came_from")
        .windows(
            "sum, lag",
            """
            SELECT *, sum(amount) OVER ($by ROWS UNBOUNDED PRECEDING) AS total, lag(page) OVER ($by) AS came_from
            FROM $input
            """)
        .against(
            "kw_running(ON $input $by options('sum(amount) AS total, lag(page) AS came_from'))");
  }

  private static Workload list() {
    String collected =
        "SELECT k, sort_array(collect_list(struct(ts, page))).col2 AS pages FROM $input GROUP BY k";
    return new Builder("hive-list", EVENTS, "k, pages")
        .stock("sort_array(collect_list)", "", collected)
        .stock("collect_list, no map-side aggregation", "SET hive.map.aggr=false;", collected)
        .against("(SELECT k, kw_list(page, ts) AS pages FROM $input GROUP BY k)");
  }

  private static Workload streaks() {
    return new Builder("hive-streaks", PAIRS, "k, first_at, last_at, row_count, streak_length")
        .windows(
            "dense_rank, GROUP BY",
            """
            SELECT k, min(ts) AS first_at, max(ts) AS last_at, count(*) AS row_count,
                   max(step) - min(step) + 1 AS streak_length
            FROM (SELECT k, ts, step, step - dense_rank() OVER (PARTITION BY k ORDER BY step) AS streak
                  FROM (SELECT k, ts, ts DIV 1000000 AS step FROM $input) a) b
            GROUP BY k, streak
            """)
        .against("kw_streaks(ON $input $by options('step=1000000'))");
  }

  private static Workload funnel() {
    return new Builder("hive-funnel", EVENTS, "k, level")
        .windows(
            "two running max, GROUP BY",
            """
            SELECT k, max(CASE WHEN page = 'pay' AND ts - carted <= 1800000 THEN 3
                               WHEN page = 'cart' AND ts - began <= 1800000 THEN 2
                               WHEN page = 'home' THEN 1 ELSE 0 END) AS level
            FROM (SELECT *, max(if(page = 'cart', began, NULL)) OVER ($by ROWS UNBOUNDED PRECEDING) AS carted
                  FROM (SELECT k, ts, page,
                               max(if(page = 'home', ts, NULL)) OVER ($by ROWS UNBOUNDED PRECEDING) AS began
                        FROM $input) a) b
            GROUP BY k
            """)
        .against(
            "kw_funnel(ON $input $by options('steps=(page = \"home\", page = \"cart\", page = \"pay\"), within=1800000'))");
  }

  private static Workload asOf() {
    return new Builder("hive-asof", EVENTS, "k, ts, page, amount")
        .windows(
            "last_value",
            """
            SELECT * FROM (SELECT k, ts, page,
                                  last_value(if(page = 'cart', amount, NULL), true)
                                    OVER ($by ROWS UNBOUNDED PRECEDING) AS amount
                           FROM $input) a
            WHERE page <> 'cart'
            """)
        .against("kw_asof(ON $input $by options('right=(page = \"cart\"), take=(amount)'))");
  }

  private static Workload match() {
    return new Builder("hive-match", EVENTS, "k, first_at, row_count")
        .stock(
            "matchpath",
            "",
            """
            SELECT * FROM matchpath(ON (SELECT k, ts, page FROM $input) t $by
              arg1('H.C+.P'), arg2('H'), arg3(page = 'home'), arg4('C'), arg5(page = 'cart'),
              arg6('P'), arg7(page = 'pay'), arg8('k, ts AS first_at, size(tpath) AS row_count')) m
            """)
        .against(
            """
            kw_match(ON $input $by options('pattern=(H C+ P), skip=to_next_row,
              define=(H AS page = "home", C AS page = "cart", P AS page = "pay")'))
            """);
  }

  private static final class Builder {
    private final String name;
    private final Columns input;
    private final String compared;
    private final List<Formulation> stock = new ArrayList<>();

    Builder(String name, Columns input, String compared) {
      this.name = name;
      this.input = input;
      this.compared = compared;
    }

    /** Vectorized windows are sometimes the slower ones. */
    Builder windows(String label, String query) {
      // On a key that spills, Hive 4.1's vectorized lag opens files until it may open no more.
      stock.add(new Formulation(label, job("", query, compared), !query.contains("lag(")));
      return stock(label + ", windows not vectorized", ROW_WISE_WINDOWS, query);
    }

    Builder stock(String label, String settings, String query) {
      stock.add(new Formulation(label, job(settings, query, compared)));
      return this;
    }

    Workload against(String relation) {
      return new Workload(
          name,
          input,
          Keys.EVEN,
          job("", "SELECT * FROM $input", "*"),
          job("", "SELECT * FROM " + relation + " kw", compared),
          stock);
    }

    private static Formulation.Job job(String settings, String query, String columns) {
      return (lab, data) ->
          lab.query(data, settings, query.replace("$by", "PARTITION BY k ORDER BY ts"), columns);
    }
  }
}
