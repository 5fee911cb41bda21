package io.keywise.internal.options;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.SortColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the columns that a user names. */
public final class ColumnNames {
  private final List<Column> columns;

  public ColumnNames(List<Column> columns) {
    this.columns = columns;
  }

  /** Reads a column's name. */
  public Column column(Tokens tokens) {
    Token name = tokens.name("a column name");
    List<Column> found = matching(name.text());
    if (found.isEmpty()) {
      throw name.error(
          "Unknown column " + name.text() + ". The columns are: " + Column.names(columns) + ".");
    }
    if (found.size() > 1) {
      throw name.error(
          "The name " + name.text() + " is ambiguous. It fits: " + Column.names(found) + ".");
    }
    return found.get(0);
  }

  /** The columns of exactly this name, or else those that differ in case or by Pig's alias::. */
  public List<Column> matching(String name) {
    List<Column> exact = where(candidate -> candidate.equals(name));
    if (!exact.isEmpty()) {
      return exact;
    }
    String suffix = "::" + name.toLowerCase(Locale.ROOT);
    return where(candidate -> ("::" + candidate.toLowerCase(Locale.ROOT)).endsWith(suffix));
  }

  /** Reads a key such as {@code country, city}, which may be empty. */
  public List<Column> key(String source) {
    return listed(source, this::column);
  }

  /** Reads an order such as {@code day DESC NULLS LAST, id}. By default NULL is the smallest. */
  public List<SortColumn> order(String source) {
    return listed(source, this::sortColumn);
  }

  private SortColumn sortColumn(Tokens tokens) {
    Column column = column(tokens);
    boolean descending = !tokens.skip("ASC") && tokens.skip("DESC");
    boolean nullsFirst =
        tokens.skip("NULLS") ? tokens.choice(Nulls.class) == Nulls.FIRST : !descending;
    return new SortColumn(column, descending, nullsFirst);
  }

  private static <T> List<T> listed(String source, Function<Tokens, T> item) {
    Tokens tokens = Tokens.of(source).unwrapped();
    return tokens.atEnd() ? new ArrayList<>() : tokens.whole(all -> all.list(item));
  }

  private List<Column> where(Predicate<String> name) {
    return columns.stream().filter(column -> name.test(column.name())).collect(Collectors.toList());
  }

  private enum Nulls {
    FIRST,
    LAST
  }
}
