package io.keywise.cases;

import io.keywise.internal.row.Column;
import java.util.List;

/** A call and the rows that it must give, in any order. {@link CaseFiles} has the format. */
public record Case(String name, Query query, List<String> header, List<List<String>> rows) {
  /** The expected rows as {@linkplain Cells#line lines}. */
  public List<String> expected() {
    List<Column> columns = query.bind().outputColumns();
    return rows.stream().map(row -> Cells.line(Cells.parseRow(columns, row))).toList();
  }

  @Override
  public String toString() {
    return name;
  }
}
