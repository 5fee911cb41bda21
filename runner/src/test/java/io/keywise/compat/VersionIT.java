package io.keywise.compat;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.testing.Engines;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The matrix runs the version that it reports. */
@Tag("compat")
class VersionIT {
  private static final String ENGINE = System.getProperty("compat.engine");

  @Test
  @Tag("every-hive")
  void hive() {
    assertThat("hive-" + Engines.hive().rows("SELECT version()").get(0)).startsWith(ENGINE + " ");
  }

  @Test
  @Tag("every-pig")
  void pig() {
    String script =
        """
        DEFINE minor InvokeForString('org.apache.pig.Main.getMinorVersion');
        one = LIMIT (LOAD 'LICENSE') 1;
        version = FOREACH one GENERATE CONCAT('pig-0.', minor(), '.0');
        DUMP version;
        """;
    assertThat(Engines.pig().rows(script)).containsExactly("(" + ENGINE + ")");
  }
}
