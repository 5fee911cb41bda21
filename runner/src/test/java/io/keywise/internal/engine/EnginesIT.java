package io.keywise.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.keywise.testing.Engines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EnginesIT {
  @TempDir Path folder;

  @BeforeEach
  void writeNumbers() throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("n"), "1\n2\n2\n");
  }

  @ParameterizedTest
  @EnumSource
  void hiveGivesRowsCountersAndTheCauseOfAFailedTask(HiveMode mode) {
    HiveEngine hive = Engines.hive(mode).in(folder);
    hive.run("CREATE TEMPORARY EXTERNAL TABLE host_" + mode + " (n INT) LOCATION 'in'");
    Result result = hive.run("SELECT n, count(*) FROM host_" + mode + " GROUP BY n");
    assertThat(result.rows()).containsExactlyInAnyOrder("1\t1", "2\t2");
    assertThat(result.counter("RECORDS_OUT_0")).isEqualTo(2);
    assertThat(result.cpuSeconds()).isPositive();
    assertThatThrownBy(
            () -> hive.run("SELECT n, assert_true(n < 2) FROM host_" + mode + " ORDER BY n"))
        .hasMessage("ASSERT_TRUE(): assertion failed.");
  }

  @Test
  void resetForgetsSettings() {
    assertThat(Engines.hive().rows("SET keywise.x=1; SET keywise.x"))
        .containsExactly("keywise.x=1");
    assertThat(Engines.hive().rows("SET keywise.x")).containsExactly("keywise.x is undefined");
  }

  @ParameterizedTest
  @EnumSource
  void pigGivesRowsCountersAndTheCauseOfAFailedTask(PigMode mode) {
    PigEngine pig = Engines.pig(mode).in(folder);
    String load = "a = LOAD 'in' AS (n:int);";
    Result result = pig.run(load + "b = FOREACH (GROUP a BY n) GENERATE group, COUNT(a); DUMP b;");
    assertThat(result.rows()).containsExactlyInAnyOrder("(1,1)", "(2,2)");
    assertThat(result.counter("REDUCE_INPUT_GROUPS")).isPositive();
    assertThatThrownBy(() -> pig.run(load + "ASSERT a BY n < 2, 'too big'; STORE a INTO 'out';"))
        .hasMessage("Assertion violated: too big");
    assertThat(folder).isDirectoryNotContaining("glob:**.jar");
  }

  @Test
  void runsHadoopsExample() {
    Engines.pig().runHadoopExample(folder.resolve("in"), folder.resolve("out"), 1);
    String dashes = "-".repeat(48);
    assertThat(folder.resolve("out/part-r-00000"))
        .hasContent(String.join("\n", dashes, "1\t0", dashes, "2\t0", "2\t0"));
  }
}
