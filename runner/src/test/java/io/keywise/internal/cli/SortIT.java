package io.keywise.internal.cli;

import static io.keywise.internal.cli.InProcess.keywise;
import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.key.IntPair;
import io.keywise.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"hive", "pig", "mr"})
class SortIT {
  private static final String AWKWARD = "it's a \"b\", ${c} $d é[1]{x}*%20;#:\\";

  @Parameter String engine;
  @TempDir Path folder;

  @Test
  void sortsExtremesDescendingWhateverThePathsAre() throws IOException {
    write(AWKWARD + "/in " + AWKWARD + "/" + AWKWARD, "5 1\n-2147483648 1\n5 2147483647\n");
    write(AWKWARD + "/in " + AWKWARD + "/below/more", "5 -2147483648\n5 1\n-2147483648 2\n");
    write(AWKWARD + "/in " + AWKWARD + "/_logs/history", "not pairs\nat all\n1.5");
    Path here = folder.resolve(AWKWARD);
    String output = "new/" + AWKWARD;
    assertThat(
            keywise(here, "sort", "in " + AWKWARD, output, "--engine", engine, "--descending")
                .succeeded())
        .isEmpty();
    assertThat(here.resolve(output).resolve("part-r-00000"))
        .hasContent("-2147483648\t2\n-2147483648\t1\n5\t2147483647\n5\t1\n5\t1\n5\t-2147483648\n");
    assertThat(here.toFile().list()).containsExactlyInAnyOrder("in " + AWKWARD, "new");
  }

  @Test
  void printsThePartsInOrderAndSaysWhatItSkipped() throws IOException {
    write("_in.csv", "first,second\n1,9\n2,5\n1.5,3\n1\n");
    Outcome outcome =
        keywise(
            folder,
            "sort",
            "_in.csv",
            "--engine",
            engine,
            "--reducers",
            "2",
            "--options",
            "bad_lines=skip");
    assertThat(outcome.succeeded()).isEqualTo("2\t5\n1\t0\n1\t9\n");
    assertThat(outcome.messages())
        .containsExactly(
            "keywise: warning: bad lines skipped: 1",
            "keywise: warning: heading lines skipped: 1",
            "keywise: warning: lines with one number, whose second is taken as 0: 1");
  }

  @Test
  void aBadLineGivesOneMessageAndNoOutput() throws IOException {
    write("in/good", "1 2\n");
    write("in/my pairs.txt", "1 2\n3 x4\n");
    assertThat(keywise(folder, "sort", "in", "out/sorted", "--engine", engine).failed())
        .startsWith("keywise: in/my pairs.txt, line 2: ")
        .contains("3 x4", "bad_lines=skip");
    assertThat(folder.toFile().list()).containsExactly("in");
  }

  @Test
  void anEmptyInputGivesEmptyPartsThatHadoopReads() throws IOException {
    Files.createDirectory(folder.resolve("in"));
    keywise(
            folder,
            "sort",
            "in",
            "out",
            "--engine",
            engine,
            "--reducers",
            "2",
            "--options",
            "format=sequence")
        .succeeded();
    assertThat(folder.resolve("out").toFile().listFiles())
        .hasSize(2)
        .allSatisfy(
            part -> {
              var file = SequenceFile.Reader.file(new org.apache.hadoop.fs.Path(part.toURI()));
              try (var reader = new SequenceFile.Reader(new Configuration(), file)) {
                assertThat(reader.getKeyClass()).isEqualTo(IntPair.class);
                assertThat(reader.next(new IntPair())).isFalse();
              }
            });
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
