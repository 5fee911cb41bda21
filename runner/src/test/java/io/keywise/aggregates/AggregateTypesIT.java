package io.keywise.aggregates;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.internal.engine.HiveEngine;
import io.keywise.testing.Engines;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every type as a value and as an order, from text and from ORC, whose objects differ. */
@Tag("every-hive")
class AggregateTypesIT {
  /** A low and a high value of each type. The last type has no order. */
  private static final List<List<String>> VALUES =
      List.of(
          List.of("false", "true"),
          List.of("-1Y", "1Y"),
          List.of("-300S", "2S"),
          List.of("-9000000000L", "5L"),
          List.of("cast(-1.5 AS FLOAT)", "cast(0.25 AS FLOAT)"),
          List.of("cast(9.50 AS DECIMAL(30,2))", "cast(10.01 AS DECIMAL(30,2))"),
          List.of("''", "'a'"),
          List.of("cast('a' AS CHAR(3))", "cast('ab' AS CHAR(3))"),
          List.of("cast('B' AS VARCHAR(3))", "cast('a' AS VARCHAR(3))"),
          List.of("cast('ab' AS BINARY)", "cast('b' AS BINARY)"),
          List.of("DATE '1969-12-31'", "DATE '2024-02-29'"),
          List.of("TIMESTAMP '2024-03-01 10:00:00.000000001'", "TIMESTAMP '2024-03-01 10:00:00.1'"),
          List.of("array(1, 2)", "array(1, 2, 0)"),
          List.of("named_struct('a', 1, 'b', array('z'))", "named_struct('a', 2, 'b', array('a'))"),
          List.of("map('k', array(1))", "map('l', array(2, 3))"));

  @ParameterizedTest
  @ValueSource(strings = {"TEXTFILE", "ORC"})
  void valuesPassUnchangedAndSortByTheirType(String format) {
    HiveEngine hive = Engines.hive();
    int types = VALUES.size();
    hive.run(
        "CREATE TABLE agg_types STORED AS %s AS SELECT n, %s FROM (SELECT explode(array(1, 2, 0)) n) t"
            .formatted(
                format,
                each(
                    types,
                    i ->
                        "CASE n WHEN 0 THEN %s WHEN 1 THEN %s END AS c%d"
                            .formatted(VALUES.get(i).get(0), VALUES.get(i).get(1), i))));
    try {
      assertThat(hive.rows(select(each(types - 1, i -> "kw_list(n, c" + i + ")"))))
          .containsExactly(each(types - 1, i -> "[0,1,2]").replace(", ", "\t"));

      assertThat(hive.rows(select(each(types, i -> "kw_list(c" + i + ", n)"))))
          .isEqualTo(
              hive.rows(
                  "SELECT "
                      + each(types, i -> "array(" + String.join(", ", VALUES.get(i)) + ", NULL)")));
      assertThat(hive.rows(select(each(types, i -> "kw_first(c" + i + ", n)"))))
          .isEqualTo(hive.rows(select(each(types, i -> "c" + i)) + " WHERE n = 0"));
    } finally {
      hive.run("DROP TABLE agg_types");
    }
  }

  private static String select(String columns) {
    return "SELECT " + columns + " FROM agg_types";
  }

  private static String each(int types, IntFunction<String> expression) {
    return IntStream.range(0, types).mapToObj(expression).collect(joining(", "));
  }
}
