package io.keywise.pigscripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.keywise.internal.engine.Result;
import io.keywise.testing.Engines;
import io.keywise.testing.UserJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plans in which Pig would drop the rows that a macro holds until its task's input ends. */
@Tag("every-pig")
class HeldRowsIT {
  private static final String COUNT = "r = kw_summary(held, '', 'n', 'count() AS c'); DUMP r;";
  private static final String HOLD =
      """
      import org.apache.pig.data.*;

      public class Hold extends org.apache.pig.EvalFunc<DataBag> {
        private final DataBag rows = new NonSpillableDataBag();
        private boolean ended;

        public DataBag exec(Tuple row) {
          if (ended) return rows;
          rows.add(row);
          return new NonSpillableDataBag();
        }

        public boolean needEndOfAllInputProcessing() { return true; }

        public void setEndOfAllInput(boolean end) { ended = end; }
      }
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeRows() throws IOException {
    Files.writeString(folder.resolve("rows"), "1\n".repeat(100));
  }

  @Test
  void packsAgainOnceAStreamIsStored() {
    Result together = run("held = STREAM rows THROUGH `cat` AS (n:int);" + COUNT);
    Result apart =
        run(
            "s = STREAM rows THROUGH `cat`; STORE s INTO 's'; exec;\nheld = LOAD 's' AS (n:int);"
                + COUNT);
    assertThat(together.rows()).containsExactly("(100)").isEqualTo(apart.rows());
    assertThat(together.counter("REDUCE_INPUT_RECORDS")).isEqualTo(100);
    assertThat(apart.counter("REDUCE_INPUT_RECORDS")).isEqualTo(1);
  }

  @Test
  void aFunctionThatHoldsRowsNeedsPackingOff() throws IOException {
    UserJar.of(folder, "Hold", HOLD, Engines.classPath("pig"));
    String script =
        "REGISTER './Hold.jar'; held = FOREACH rows GENERATE FLATTEN(Hold(n)) AS (n:int);" + COUNT;
    assertThatThrownBy(() -> run(script)).hasMessageContaining("Add SET keywise.pack false;");
    assertThat(run("SET keywise.pack false;" + script).rows()).containsExactly("(100)");
  }

  @Test
  void flushesWhenPigCopiesTuplesBetweenSteps() {
    Result result = run("SET pig.schematuple true; held = FILTER rows BY n > 0;" + COUNT);
    assertThat(result.rows()).containsExactly("(100)");
    assertThat(result.counter("REDUCE_INPUT_RECORDS")).isEqualTo(1);
  }

  /** On MapReduce both groupings share a job, whose reducer runs a macro's first steps too. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "r = kw_top(held, 'n', 'c', '');",
        "r = kw_secondary_sort(held, 2, 'asc');",
        "more = FOREACH rows GENERATE n, 9 AS c; two = UNION held, more;"
            + " r = kw_top(two, 'n', 'c', '');"
      })
  void aReducerThatTwoGroupingsShareLosesNoRows(String macros) throws IOException {
    List<String> keys = IntStream.range(0, 100).mapToObj(Integer::toString).toList();
    Files.write(folder.resolve("rows"), keys);
    run(
        """
        held = FOREACH (GROUP rows BY n) GENERATE group AS n, (int) COUNT(rows) AS c;
        other = FOREACH (GROUP rows BY n %% 2) GENERATE group, COUNT(rows);
        STORE other INTO 'other';
        %s
        pairs = FOREACH r GENERATE $0, $1;
        STORE pairs INTO 'pairs';
        """
            .formatted(macros));
    assertThat(run("pairs = LOAD 'pairs'; DUMP pairs;").rows())
        .containsExactlyInAnyOrderElementsOf(keys.stream().map(n -> "(" + n + ",1)").toList());
  }

  private Result run(String script) {
    return Engines.pig()
        .in(folder)
        .run("IMPORT 'keywise.pig'; rows = LOAD 'rows' AS (n:int);" + script);
  }
}
