package io.keywise.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.testing.Engines;
import io.keywise.testing.Outcome;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real bin/keywise, with engines of its own. */
class LauncherIT {
  private static final String LAUNCHER = Engines.ROOT.resolve("bin/keywise").toString();

  @TempDir Path folder;
  @TempDir Path tmp;

  @Test
  void worksThroughALinkInAnAsciiLocaleAndLeavesNothingBehind() throws Exception {
    Files.writeString(folder.resolve("paires é.txt"), "2 1\n1 2\nx\n1 1\n");
    Files.createSymbolicLink(folder.resolve("kw"), Path.of(LAUNCHER));
    Outcome outcome =
        Outcome.of(
            folder,
            Map.of("TMPDIR", tmp.toString(), "LC_ALL", "C"),
            "./kw",
            "sort",
            "paires é.txt",
            "--engine",
            "pig",
            "--options",
            "bad_lines=skip");
    assertThat(outcome.succeeded()).isEqualTo("1\t1\n1\t2\n2\t1\n");
    assertThat(outcome.err()).contains("keywise: warning: Skipped paires é.txt, line 3");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("paires é.txt", "kw");
    assertThat(tmp).isEmptyDirectory();
  }

  @Test
  void anEngineThatCannotStartLeavesNothingBehind() throws Exception {
    Files.write(folder.resolve("list"), new byte[] {-1});
    Outcome outcome =
        Outcome.of(
            folder,
            Map.of("TMPDIR", tmp.toString()),
            LAUNCHER,
            "bench",
            "hive-top",
            "--hive-classpath",
            "list");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(tmp).isEmptyDirectory();
  }

  @Test
  @Tag("slow")
  void whenStoppedEndsItsEngineAndLeavesNothingBehind() throws Exception {
    Files.writeString(folder.resolve("in"), "1 2\n");
    ProcessBuilder builder =
        new ProcessBuilder(LAUNCHER, "sort", "in", "out").directory(folder.toFile());
    builder.environment().put("TMPDIR", tmp.toString());
    Process process = builder.start();
    assertThat(process.errorReader().lines().anyMatch(line -> line.startsWith("keywise: Hive, ")))
        .isTrue();
    List<ProcessHandle> engines = process.children().toList();
    process.toHandle().destroy();
    assertThat(process.waitFor()).isNotZero();
    assertThat(process.errorReader().readLine()).isNull();
    assertThat(engines).hasSize(1).noneMatch(ProcessHandle::isAlive);
    assertThat(folder.toFile().list()).containsExactly("in");
    assertThat(tmp).isEmptyDirectory();
  }

  @Tag("large")
  @ParameterizedTest
  @ValueSource(strings = {"hive", "pig", "mr"})
  void sortsOneKeyOfTwentyMillionPairsIn512Megabytes(String engine) throws Exception {
    int pairs = 20_000_000;
    writePermutation(folder.resolve("in"), pairs);
    Outcome.of(
            folder,
            Map.of("KEYWISE_OPTS", "-Xmx512m"),
            LAUNCHER,
            "sort",
            "in",
            "out",
            "--engine",
            engine)
        .succeeded();
    try (var sorted = Files.newBufferedReader(folder.resolve("out/part-r-00000"))) {
      int second = 0;
      String line = sorted.readLine();
      while (("7\t" + second).equals(line)) {
        second++;
        line = sorted.readLine();
      }
      assertThat(line).as("the line after %d in order", second).isNull();
      assertThat(second).isEqualTo(pairs);
    }
  }

  private static void writePermutation(Path file, int size) throws IOException {
    long prime = 15_485_863;
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < size; i++) {
        out.write("7 " + i * prime % size + "\n");
      }
    }
  }
}
