package io.keywise.hivequeries;

import io.keywise.hivequeries.Relation.Field;
import io.keywise.testing.Engines;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tables that hold the rows of an input or of a call. Each is written once, by a plain query. */
final class StoredRows {
  private final Map<String, Relation> tables = new HashMap<>();

  Relation ofCall(String call, String input) {
    boolean isTable = !input.startsWith("(");
    return of(call.formatted(isTable ? input : of(input).sql()));
  }

  private Relation of(String from) {
    return tables.computeIfAbsent(from, this::store);
  }

  private Relation store(String from) {
    String table = "gen_stored" + tables.size();
    // Hive 3's vectorized map join fails on a list.
    String script =
        "SET hive.vectorized.execution.enabled=false;"
            + "CREATE TABLE %1$s STORED AS ORC AS SELECT * FROM %2$s r; DESCRIBE %1$s";
    List<Field> fields =
        Engines.hive().rows(script.formatted(table, from)).stream()
            .map(line -> line.split("\\s+"))
            .map(words -> new Field(words[0], words[1]))
            .toList();
    return new Relation(table, fields);
  }
}
