package io.keywise.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** How a command ended. */
public record Outcome(int status, String out, String err) {
  /** Runs a program in a folder. */
  public static Outcome of(Path folder, Map<String, String> environment, String... command)
      throws IOException, InterruptedException {
    Path out = Files.createTempFile("out", null);
    Path err = Files.createTempFile("err", null);
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().putAll(environment);
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("ended in time").isTrue();
      return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroy();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** What a command printed, which must have succeeded. */
  public String succeeded() {
    assertThat(status).as("%s%s", err, out).isZero();
    return out;
  }

  /** The lines on standard error, without progress reports. */
  public List<String> messages() {
    return err.lines().filter(line -> !line.matches("keywise: \\w+, \\d+ s: .*")).toList();
  }

  /** The only message of a command, which must have failed with status 1 and printed no row. */
  public String failed() {
    assertThat(status).as(err).isEqualTo(1);
    assertThat(out).isEmpty();
    assertThat(messages()).hasSize(1);
    return messages().get(0);
  }
}
