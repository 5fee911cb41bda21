package io.keywise.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.internal.engine.HiveEngine;
import io.keywise.internal.engine.PigEngine;
import io.keywise.pairs.Sorter.Sort;
import io.keywise.testing.Engines;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One key with 20 million pairs sorts under a heap of 512 MB. */
@Tag("large")
class LargeKeyIT {
  private static final int PAIRS = 20_000_000;

  @TempDir static Path input;
  @TempDir Path folder;

  @BeforeAll
  static void writeAPermutation() throws IOException {
    try (Writer out = Files.newBufferedWriter(input.resolve("pairs"))) {
      for (long i = 0; i < PAIRS; i++) {
        out.write("7 " + i * 7_654_321 % PAIRS + "\n");
      }
    }
  }

  @Test
  void inMapReduce() {
    try (PigEngine engine = Engines.smallHeapPig()) {
      engine.runSortJob(sort().jobArguments());
    }
  }

  @Test
  void inPig() {
    try (PigEngine engine = Engines.smallHeapPig()) {
      engine.run(sort().pigScript());
    }
  }

  @Test
  void inHive() {
    try (HiveEngine engine = Engines.smallHeapHive()) {
      engine.run(sort().hiveScript());
    }
  }

  @AfterEach
  void assertSorted() throws IOException {
    try (BufferedReader in = Files.newBufferedReader(Parts.files(folder.resolve("out")).get(0))) {
      int inOrder = 0;
      String line = in.readLine();
      while (("7\t" + inOrder).equals(line)) {
        inOrder++;
        line = in.readLine();
      }
      assertThat(line).isNull();
      assertThat(inOrder).isEqualTo(PAIRS);
    }
  }

  private Sort sort() {
    return new Sort(input, folder.resolve("out"));
  }
}
