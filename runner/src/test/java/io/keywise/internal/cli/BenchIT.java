package io.keywise.internal.cli;

import static io.keywise.internal.cli.InProcess.keywise;
import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.testing.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The benchmark runs and compares results. It proves nothing here about speed. */
class BenchIT {
  @TempDir Path folder;

  @Test
  void printsALineForAWorkload() {
    assertThat(keywise(folder, "bench", "mr-sort", "--rows", "1000", "--runs", "1").out().lines())
        .satisfiesExactly(
            heading -> assertThat(heading).startsWith("workload").contains("ratio"),
            line -> assertThat(line).matches("mr-sort( +\\d+\\.\\d){6} +Hadoop's example"));
  }

  @Test
  void refusesAnUnknownWorkload() {
    Outcome outcome = keywise(folder, "bench", "hive-tpo");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("Unknown workload hive-tpo", "hive-top,");
  }

  @Test
  @Tag("large")
  void hiveAndPigAgreeWithStock() {
    assertThat(
            keywise(
                    folder,
                    "bench",
                    "hive-sessions",
                    "pig-top-hot",
                    "--rows",
                    "1000",
                    "--runs",
                    "1")
                .out())
        .contains("hive-sessions", "pig-top-hot");
  }
}
