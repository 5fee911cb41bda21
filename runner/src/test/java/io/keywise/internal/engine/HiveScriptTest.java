package io.keywise.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiveScriptTest {
  @Test
  void splitsOutsideQuotesAndComments() {
    assertThat(
            HiveScript.statements(
                """
                -- don't; stop
                SELECT 'a;\\'--', "b;", `c;`;;
                /* it's; not */ SELECT /*+ MAPJOIN(t) */ 1 -- one;
                ; dfs -ls data/*/x; dfs -ls /*/y/*/z
                """))
        .containsExactly(
            "SELECT 'a;\\'--', \"b;\", `c;`",
            "SELECT /*+ MAPJOIN(t) */ 1",
            "dfs -ls data/*/x",
            "dfs -ls /*/y/*/z");
  }

  @Test
  void takesAHugeLiteral() {
    String statement = "SELECT '" + "a\\n;".repeat(200_000) + "'";
    assertThat(HiveScript.statements(statement + ";")).containsExactly(statement);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TABLE t (n INT COMMENT 'x') location '<p>' TBLPROPERTIES ('a'='b')",
        "LOAD DATA LOCAL INPATH \"<p>\" INTO TABLE t",
        "INSERT OVERWRITE DIRECTORY '<p>' SELECT 'x'",
        "CREATE FUNCTION f AS 'c' USING JAR '<p>', FILE '<q>'",
        "EXPORT TABLE t TO '<p>'",
        "IMPORT TABLE t FROM '<p>' LOCATION '<q>'",
        "ADD JARS <p> <q>",
        "SELECT \"location 'x'\", location = 'y', file, 'z' FROM t"
      })
  void findsPathsAndNothingElse(String marked) {
    assertThat(HiveScript.mapPaths(marked.replaceAll("[<>]", ""), path -> "<" + path + ">"))
        .isEqualTo(marked);
  }
}
