package io.keywise.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.keywise.cases.Cells;
import io.keywise.cases.Query;
import io.keywise.cases.Route;
import io.keywise.cases.Table;
import io.keywise.cases.Workspaces;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What happens as rows arrive: their order is checked, and a failure names its key. */
class DriverTest {
  private final Table table = Table.of("t", "k string | t bigint");

  @Test
  void aRowOutOfOrderFailsWithTheKeyAndBothValues() {
    table.add("a", 1).add("b", 7).add("b", 5);
    assertThatThrownBy(() -> feed(new Query("kw_top", table, "k", "t", "").open()))
        .hasMessage(
            "kw_top, at the key (k='b'): Rows are out of order: (t=5) follows (t=7). Order them by t NULLS FIRST.");
  }

  @Test
  void aNullOnTheWrongSideIsOutOfOrder() {
    table.add("a", null).add("a", 1);
    assertThatThrownBy(() -> feed(new Query("kw_running", table, "k", "t DESC", "").open()))
        .hasMessageContaining("(t=1) follows (t=NULL)");
  }

  @Test
  void aKeyThatComesBackFails() {
    table.add("a", 1).add("b", 1).add("a", 2);
    assertThatThrownBy(() -> feed(new Query("kw_summary", table, "k", "t", "").open()))
        .hasMessageContainingAll("(k='b')", "(k='a')", "Group by k");
  }

  @ParameterizedTest
  @EnumSource
  void rowsThatAreHeldBackStillComeOutInOrder(Route route) {
    table.add("a", 1).add("a", 2).add("a", 2).add("a", 9).add("a", null);
    assertThat(
            route.rows(
                new Query(
                    "kw_sessions",
                    table,
                    "k",
                    "t NULLS LAST",
                    "gap=3, per=row, lead(t, 2) AS later")))
        .containsExactly(
            "a | 1 | 1 | 2",
            "a | 2 | 1 | NULL",
            "a | 2 | 1 | NULL",
            "a | 9 | 2 | NULL",
            "a | NULL | NULL | NULL");
  }

  @Test
  void rowsWithoutATimeAreCounted() {
    table.add("a", null).add("a", null).add("a", 1).add("b", null);
    Driver driver = new Query("kw_sessions", table, "k", "t", "gap=1").open();
    assertThat(feed(driver)).containsExactly("a | 1 | 1 | 1 | 1");
    assertThat(driver.takeUntimedRows()).isEqualTo(3);
    assertThat(driver.takeUntimedRows()).isZero();
  }

  @Test
  void aSumThatOverflowsFails() {
    table.add("a", Long.MAX_VALUE).add("a", 1);
    new Query("kw_summary", table, "k", "t", "sum(t) AS total")
        .assertFails("(k='a')", "sum(t) overflows a BIGINT", "decimal");
    new Query("kw_summary", table, "k", "t", "avg(t) AS mean")
        .assertGives(List.of("a | " + Cells.show(0x1p62)));
  }

  @Test
  void aHugeDoubleThatHasLeftAFrameLeavesNoError() {
    Table doubles = Table.of("t", "t int | x double").add(1, 1e300).add(2, 1).add(3, 2);
    assertThat(
            Route.PLAIN.rows(
                new Query("kw_running", doubles, "", "t", "sum(x) OVER (ROWS 1 PRECEDING) AS x")))
        .endsWith("3 | 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"list(t) | Cut it with list(t, n)", "count(DISTINCT t) | the engine's own GROUP BY"})
  void whatCannotSpillIsLimitedForEachKeyAnew(String measure, String remedy) {
    Query query = new Query("kw_summary", table, "k", "t", measure + " AS m");
    IntStream.range(1000, 2000).forEach(t -> table.add("key" + t / 10, t));
    assertThat(feed(query.bind().open(Workspaces.of(1 << 20, 10_000)))).hasSize(100);

    IntStream.range(0, 1000).forEach(t -> table.add("large", t));
    assertThatThrownBy(() -> feed(query.bind().open(Workspaces.of(1 << 20, 10_000))))
        .hasMessageContainingAll("(k='large')", measure, "a quarter of the heap", remedy);
  }

  @Test
  void aFailureKeepsItsCause() {
    table.add("a", 1);
    assertThatThrownBy(
            () ->
                feed(
                    new Query("kw_running", table, "k", "t", "t + 9223372036854775807 AS v")
                        .open()))
        .hasRootCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void onePlanServesSeveralDriversAtOnce() {
    Plan plan = new Query("kw_running", table, "", "t", "sum(t * 2) + lag(t, 1, 0) AS v").bind();
    List<Driver> drivers = List.of(plan.open(Workspaces.ofHeap()), plan.open(Workspaces.ofHeap()));
    List<Long> results = new ArrayList<>();
    for (int t = 1; t <= 4; t++) {
      Driver driver = drivers.get(t % 2);
      driver.row().get(1).setLong(t);
      driver.acceptRow();
      results.add(driver.output().next().get(table.columns().size()).asLong());
    }
    drivers.forEach(driver -> driver.workspace().close());
    assertThat(results).containsExactly(2L, 4L, 9L, 14L);
  }

  private List<String> feed(Driver driver) {
    List<String> lines = new ArrayList<>();
    Route.feed(driver, table.rows(), lines::add);
    return lines;
  }
}
