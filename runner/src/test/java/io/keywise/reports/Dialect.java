package io.keywise.reports;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.cases.Cells;
import io.keywise.cases.Query;
import io.keywise.cases.Table;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Type;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Says calls of reports in one engine's language, and runs many of them as one script. */
abstract class Dialect {
  private static final int FILES = 2;

  /** Holds a folder of tab-separated files for each table. */
  final Path folder;

  Dialect(Path folder) {
    this.folder = folder;
  }

  /**
   * Each query's rows as {@linkplain Cells#line lines}.
   *
   * @param where a condition on the output that both languages read alike, or the empty string
   */
  abstract List<List<String>> run(List<Query> queries, Map<String, String> settings, String where);

  /** A cell as this engine reads it from a file. */
  abstract String field(Object cell);

  /** The folder of a table's files, which are written unless it exists. */
  final Path files(Table table) {
    Path files = folder.resolve(table.name());
    try {
      if (!Files.exists(files)) {
        Files.createDirectories(files);
        List<List<Object>> rows = table.shuffled();
        for (int part = 0; part < FILES; part++) {
          Files.write(
              files.resolve("part-" + part),
              rows.subList(part * rows.size() / FILES, (part + 1) * rows.size() / FILES).stream()
                  .map(row -> row.stream().map(this::field).collect(joining("\t")))
                  .toList());
        }
      }
      return files;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sorts lines of the form {@code number|field|field} to the queries with those numbers. */
  final List<List<String>> split(List<Query> queries, List<String> lines) {
    List<List<String>> results = new ArrayList<>();
    for (int i = 0; i < queries.size(); i++) {
      List<Column> columns = queries.get(i).bind().outputColumns();
      String prefix = i + "|";
      results.add(
          lines.stream()
              .filter(line -> line.startsWith(prefix))
              .map(line -> line(columns, Cells.split(line.substring(prefix.length()))))
              .toList());
    }
    return results;
  }

  /** A field of the engine's output as a cell. */
  abstract Object cell(Type type, String field);

  private String line(List<Column> columns, List<String> fields) {
    assertThat(fields).hasSameSizeAs(columns);
    return Cells.line(
        IntStream.range(0, fields.size())
            .mapToObj(i -> cell(columns.get(i).type(), fields.get(i)))
            .toList());
  }
}
