package io.keywise.cases;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A typed table in memory. */
public record Table(String name, List<Column> columns, List<List<Object>> rows) {
  /** An empty table with a header such as {@code k string | t bigint | price decimal(9,2)}. */
  public static Table of(String name, String header) {
    List<Column> columns = new ArrayList<>();
    for (String field : Cells.split(header)) {
      int blank = field.lastIndexOf(' ');
      String type = field.substring(blank + 1);
      columns.add(
          Column.input(columns.size(), field.substring(0, blank).strip(), kind(type), type));
    }
    return new Table(name, columns, new ArrayList<>());
  }

  private static Kind kind(String type) {
    return switch (type.replaceAll("\\(.*", "")) {
      case "boolean" -> Kind.BOOLEAN;
      case "int", "bigint" -> Kind.INTEGER;
      case "float", "double" -> Kind.DOUBLE;
      case "decimal" -> Kind.DECIMAL;
      case "string" -> Kind.TEXT;
      case "date" -> Kind.DATE;
      case "timestamp" -> Kind.TIMESTAMP;
      case "bytearray" -> Kind.UNTYPED;
      case "map" -> Kind.NESTED;
      default -> throw new IllegalArgumentException("Unknown type " + type);
    };
  }

  /** Adds a row. A cell is null, or anything whose text reads as the column's type. */
  public Table add(Object... cells) {
    rows.add(
        Cells.parseRow(
            columns,
            Stream.of(cells).map(cell -> cell == null ? "NULL" : cell.toString()).toList()));
    return this;
  }

  /** The rows in an order that is arbitrary, but the same every time. */
  public List<List<Object>> shuffled() {
    List<List<Object>> copy = new ArrayList<>(rows);
    Collections.shuffle(copy, new Random(rows.size()));
    return copy;
  }

  @Override
  public String toString() {
    return name;
  }
}
