package io.keywise.compat;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.testing.Engines;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class InstallScriptsIT {
  @Test
  void thePermanentFunctionsAreTheTemporaryOnes() throws IOException {
    assertThat(statements("install-permanent.sql"))
        .isNotEmpty()
        .isEqualTo(
            statements("install.sql").stream()
                .map(line -> line.replace(" TEMPORARY", ""))
                .map(line -> line.replace(";", " USING JAR '${hivevar:keywise_jar}';"))
                .toList());
  }

  private static List<String> statements(String script) throws IOException {
    return Files.readAllLines(Engines.ROOT.resolve("sql").resolve(script)).stream()
        .filter(line -> line.startsWith("CREATE"))
        .toList();
  }
}
