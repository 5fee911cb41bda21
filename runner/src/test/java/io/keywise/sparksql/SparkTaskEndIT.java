package io.keywise.sparksql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.keywise.internal.engine.SparkEngine;
import io.keywise.testing.Engines;
import io.keywise.testing.UserJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A task that ends early stops at once, and gives back its memory and its spill files. */
@Tag("every-spark")
@Tag("slow")
@EnabledOnOs(value = OS.LINUX, disabledReason = "A spill file has no name, and only /proc shows it")
class SparkTaskEndIT {
  /** Spark empties a task's account by itself, so this reads what Keywise says that it holds. */
  private static final String WATCH =
      """
      import java.io.File;
      import java.nio.file.Files;
      import java.util.*;
      import org.apache.spark.*;
      import org.apache.spark.memory.*;

      public class Watch {
        private static final List<MemoryConsumer> REPORTS = new ArrayList<>();
        private static volatile String before;
        private static volatile TaskContext task;

        /** Notes what the task holds at one row, and then ends it as it is told. */
        public static String at(boolean isTheRow, String ending) throws Exception {
          if (!isTheRow) return "passed";
          task = TaskContext.get();
          java.lang.reflect.Field all = TaskMemoryManager.class.getDeclaredField("consumers");
          all.setAccessible(true);
          REPORTS.clear();
          for (Object one : (Set<?>) all.get(task.taskMemoryManager())) {
            if (one.getClass().getName().startsWith("io.keywise.")) REPORTS.add((MemoryConsumer) one);
          }
          before = held();
          if (ending.equals("fail")) throw new IllegalStateException("The task has failed.");
          if (ending.equals("cancel")) {
            SparkContext.getOrCreate().cancelAllJobs();
            while (!task.isInterrupted()) Thread.yield();
          }
          return "passed";
        }

        /** A cancelled job returns before its task has ended. */
        public static String beforeAndAfter() throws Exception {
          for (int tries = 0; tries < 300 && !(task.isCompleted() && held().equals("[]")); tries++) {
            Thread.sleep(100);
          }
          return before + ", then " + (task.isCompleted() ? held() : "still running");
        }

        private static String held() throws Exception {
          List<String> held = new ArrayList<>();
          if (REPORTS.stream().anyMatch(report -> report.getUsed() > 0)) held.add("memory");
          String folder = SparkEnv.get().blockManager().diskBlockManager().localDirs()[0].getName();
          for (File open : new File("/proc/self/fd").listFiles()) {
            try {
              if (Files.readSymbolicLink(open.toPath()).toString().contains(folder + "/keywise-")) {
                held.add("files");
                break;
              }
            } catch (java.nio.file.NoSuchFileException closedSince) {
            }
          }
          return held.toString();
        }
      }
      """;

  /**
   * Every row waits for the last one, and 50 MB of them do not fit a report's share of 512 MB.
   * Spark itself does not look for a cancellation among the rows that it explodes.
   */
  private static final String QUERY =
      """
      SELECT id, wide FROM kw_running(TABLE(SELECT id, sha2(CAST(id AS STRING), 512) AS wide
        FROM (SELECT explode(sequence(1, 400000)) AS id FROM range(0, %d, 1, 1)) WHERE %s SORT BY id),
        'count() OVER () AS total')
      WHERE total > 0 AND %s LIMIT 20000""";

  @TempDir static Path folder;
  private static SparkEngine spark;

  @BeforeAll
  static void start() throws IOException {
    // After ADD JAR, tasks and the driver would each load a Watch of their own.
    String jars = Engines.classPath("spark");
    String withWatch = jars + File.pathSeparator + UserJar.of(folder, "Watch", WATCH, jars);
    spark =
        SparkEngine.withExtension(
            Engines.forTinyJobs(Engines.sparkOptions())
                .classPathList(Files.writeString(folder.resolve("classpath"), withWatch))
                .jvmFlags("-Xmx512m"));
  }

  @AfterAll
  static void stop() {
    spark.close();
  }

  @ParameterizedTest
  @CsvSource({"cancel, cancelled", "fail, The task has failed."})
  void whilePacking(String ending, String message) {
    assertThatThrownBy(() -> spark.run(QUERY.formatted(1_000_000, endsBy(ending), true)))
        .hasMessageContaining(message);
    assertGivenBack("[memory]");
  }

  @ParameterizedTest
  @CsvSource({"cancel, cancelled", "fail, The task has failed."})
  void whileGivingRows(String ending, String message) {
    assertThatThrownBy(() -> spark.run(QUERY.formatted(1, true, endsBy(ending))))
        .hasMessageContaining(message);
    assertGivenBack("[memory, files]");
  }

  @Test
  void whileFillingAGap() {
    String steps =
        """
        SELECT sum(row_count) FROM (SELECT step_at AS id, row_count FROM kw_resample(
          TABLE(SELECT id * 2000000000 AS t FROM range(2) SORT BY t), 'step=1, max_steps=2100000000'))
        WHERE\s""";
    assertThatThrownBy(() -> spark.run(steps + endsBy("cancel"))).hasMessageContaining("cancelled");
    assertGivenBack("[]");
  }

  @Test
  void atALimit() {
    assertThat(spark.rows(QUERY.formatted(1, true, endsBy("limit")))).hasSize(20000);
    assertGivenBack("[memory, files]");
  }

  private static String endsBy(String ending) {
    return "java_method('Watch', 'at', id = 15000, '%s') = 'passed'".formatted(ending);
  }

  private static void assertGivenBack(String held) {
    assertThat(spark.rows("SELECT java_method('Watch', 'beforeAndAfter') FROM VALUES (1)"))
        .containsExactly(held + ", then []");
  }
}
