package io.keywise.internal.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.keywise.cases.Query;
import io.keywise.cases.Route;
import io.keywise.cases.Table;
import io.keywise.cases.Workspaces;
import io.keywise.internal.plan.Driver;
import io.keywise.internal.row.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Quantiles of many awkward values against a sort, and the memory limits of running forms. */
class QuantilesTest {
  private static final List<String> FRACTIONS = List.of("0", "0.001", "0.5", "0.75", "1");

  static Stream<Named<ToDoubleFunction<Random>>> values() {
    return Stream.of(
        Named.of("any bits", random -> Double.longBitsToDouble(random.nextLong())),
        Named.of("three values", random -> random.nextInt(3) - 1),
        Named.of(
            "neighbours and outliers",
            random ->
                random.nextInt(99) == 0
                    ? 1e300 * random.nextGaussian()
                    : 1 + Math.ulp(1.0) * random.nextInt(9000)),
        Named.of(
            "infinities",
            random -> random.nextInt(5) / (double) (random.nextInt(3) - 1) / random.nextInt(2)));
  }

  @ParameterizedTest
  @MethodSource("values")
  void totalsAndWideFramesAgreeWithSorting(ToDoubleFunction<Random> next) {
    Random random = new Random(3);
    double[] values =
        IntStream.range(0, 20_000).mapToDouble(i -> next.applyAsDouble(random)).toArray();
    for (String fraction : FRACTIONS) {
      String call = "quantile(v, " + fraction + ")";
      String options =
          "%s OVER () AS whole, %1$s AS so_far, %1$s OVER (ROWS 2999 PRECEDING) AS moving"
              .formatted(call);
      Driver driver =
          new Query("kw_running", Table.of("t", "t int | v double"), "", "t", options)
              .bind()
              .open(Workspaces.of(16 << 10, 1 << 30));
      for (int t = 0; t < values.length; t++) {
        driver.row().get(0).setLong(t);
        driver.row().get(1).setDouble(values[t]);
        driver.acceptRow();
      }
      driver.finish();
      for (int end = 1; end <= values.length; end++) {
        Row row = driver.output().next();
        if (end % 5000 == 0) {
          assertThat(IntStream.of(2, 3, 4).mapToObj(i -> row.get(i).asDouble()))
              .as("%s at %s", call, end)
              .containsExactly(
                  sorted(values, 0, values.length, fraction),
                  sorted(values, 0, end, fraction),
                  sorted(values, end - 3000, end, fraction));
        }
      }
      driver.workspace().close();
    }
  }

  @Test
  void aTotalBetweenTwoCrowdsOfEqualValues() {
    Table table = Table.of("crowds", "t int");
    IntStream.range(0, 10_000).forEach(table::add);
    new Query("kw_summary", table, "", "t", "median(t % 2) AS m").assertGives(List.of("0.5"));
  }

  @Test
  void aRunningMedianPastTheLimitNamesTheKeyAndARemedy() {
    assertThatThrownBy(() -> run("median(t)", 5000, 100_000))
        .hasMessageContainingAll("(k='hot')", "running median of t", "narrower frame, or OVER ()");
    assertThat(run("median(t) OVER (ROWS 9 PRECEDING)", 5000, 100_000))
        .endsWith("hot | 4999 | 4994.5");
    assertThat(run("median(t) OVER ()", 5000, 100_000)).endsWith("hot | 4999 | 2499.5");
  }

  /** Lists of 1 to 150,000 values would be ten billion values. */
  @Test
  void aRunningListPastTheLimitIsRefusedBeforeTheLongListsAreMade() {
    Driver driver = open("list(t) OVER (RANGE 1000000 PRECEDING)", 10 << 20);
    int[] written = {0};
    assertThatThrownBy(
            () -> {
              for (int t = 0; t < 200_000; t++) {
                driver.row().get(0).setString("hot");
                driver.row().get(1).setLong(t);
                driver.acceptRow();
                driver.output().forEachRemaining(row -> written[0]++);
                assertThat(written[0]).isLessThan(10_000);
              }
            })
        .hasMessageContainingAll("(k='hot')", "narrower frame, cut it with list(t, n)");
    assertThat(run("list(t, 2) OVER (RANGE 1000000 PRECEDING)", 5000, 1000))
        .endsWith("hot | 4999 | [0, 1]");
    assertThat(run("list(t) OVER (RANGE 1 PRECEDING)", 5000, 1000))
        .endsWith("hot | 4999 | [4998, 4999]");
  }

  @Test
  void longListsThatFitComeOutAfterTheirWait() {
    Table table = Table.of("t", "t int | body string");
    String body = "x".repeat(70_000);
    IntStream.range(0, 4).forEach(t -> table.add(t, body + t));
    assertThat(
            Route.PLAIN.rows(
                new Query(
                    "kw_running", table, "", "t", "list(body) OVER (ROWS 1 PRECEDING) AS body")))
        .map(line -> line.replace(body, ""))
        .containsExactly("0 | [0]", "1 | [0, 1]", "2 | [1, 2]", "3 | [2, 3]");
  }

  private static Driver open(String measure, long memory) {
    return new Query("kw_running", Table.of("t", "k string | t int"), "k", "t", measure + " AS m")
        .bind()
        .open(Workspaces.of(1 << 20, memory));
  }

  private static List<String> run(String measure, int rows, long memory) {
    List<String> lines = new ArrayList<>();
    Route.feed(
        open(measure, memory),
        IntStream.range(0, rows).mapToObj(t -> List.<Object>of("hot", (long) t)).toList(),
        lines::add);
    return lines;
  }

  private static double sorted(double[] values, int from, int to, String fraction) {
    double[] sorted = Arrays.stream(values, from, to).sorted().toArray();
    BigDecimal position = new BigDecimal(fraction).multiply(BigDecimal.valueOf(sorted.length - 1));
    double share = position.remainder(BigDecimal.ONE).doubleValue();
    double lower = sorted[position.intValue()];
    double upper = sorted[position.intValue() + (share == 0 ? 0 : 1)];
    return lower == upper ? lower : lower * (1 - share) + upper * share;
  }
}
