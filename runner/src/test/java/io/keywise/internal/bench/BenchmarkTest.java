package io.keywise.internal.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.keywise.internal.bench.DataSet.Columns;
import io.keywise.internal.bench.DataSet.Keys;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class BenchmarkTest {
  @Test
  void timesTheFastestStockFormulation() throws IOException {
    Outcome outcome =
        measure(
            new Formulation("slow", taking(9, "same")), new Formulation("fast", taking(6, "same")));
    assertThat(outcome.line().split(" +"))
        .containsExactly("w", "1.0", "2.0", "4.0", "6.0", "12.0", "3.0", "fast");
  }

  @Test
  void failsIfAnyResultDiffers() {
    assertThatThrownBy(
            () ->
                measure(
                    new Formulation("fast", taking(6, "same")),
                    new Formulation("wrong", taking(9, "other"))))
        .hasMessageContaining("The results differ");
  }

  private static Outcome measure(Formulation... stock) throws IOException {
    Lab unused = new Lab(Path.of("unused"), () -> null, () -> null);
    Workload workload =
        new Workload(
            "w", Columns.PAIRS, Keys.EVEN, taking(1, "scan"), taking(2, "same"), List.of(stock));
    return new Benchmark(unused, 100, 3, true, line -> {}).measure(workload);
  }

  private static Formulation.Job taking(double seconds, String digest) {
    return (lab, data) -> new Measurement(seconds, 2 * seconds, digest);
  }
}
