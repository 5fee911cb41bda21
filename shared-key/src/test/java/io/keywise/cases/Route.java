package io.keywise.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.keywise.internal.plan.Call;
import io.keywise.internal.plan.Driver;
import io.keywise.internal.plan.Plan;
import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.SortColumn;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import io.keywise.internal.time.Timeline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways in which rows reach a report, without an engine. */
public enum Route {
  /** Sorted here, and fed to the driver one by one. */
  PLAIN {
    @Override
    void run(Query query, Consumer<String> lines) {
      List<List<Object>> rows = query.table().shuffled();
      Plan plan = query.bind();
      rows.sort(rowOrder(plan));
      feed(plan.open(Workspaces.ofHeap()), rows, lines);
    }
  },
  /** One mapper with room for everything. */
  PACKED {
    @Override
    void run(Query query, Consumer<String> lines) {
      new PackedJob(1, 4 << 20, 32 << 10, 8 << 20).run(query, lines);
    }
  },
  /** Several mappers, and so little memory that runs are many, records split and stores spill. */
  CRAMPED {
    @Override
    void run(Query query, Consumer<String> lines) {
      new PackedJob(3, 1500, 37, 48).run(query, lines);
    }
  };

  abstract void run(Query query, Consumer<String> lines);

  /** The output as {@linkplain Cells#line lines}, in the order in which it came. */
  public List<String> rows(Query query) {
    List<String> lines = new ArrayList<>();
    run(query, lines::add);
    return lines;
  }

  /** Feeds rows to a plan as they stand, without sorting them. */
  public static void feed(Driver driver, Iterable<List<Object>> rows, Consumer<String> lines) {
    for (List<Object> cells : rows) {
      fill(driver.plan(), cells, driver.row());
      driver.acceptRow();
      drain(driver, lines);
    }
    driver.finish();
    drain(driver, lines);
    driver.workspace().close();
  }

  static Row fill(Plan plan, List<Object> cells, Row row) {
    plan.needed()
        .forEach(column -> Cells.write(column.kind(), cells.get(column.index()), column.in(row)));
    return row;
  }

  static String line(Plan plan, Row row) {
    List<Column> columns = plan.outputColumns();
    return Cells.line(
        IntStream.range(0, columns.size())
            .mapToObj(i -> Cells.read(columns.get(i).type(), row.get(i)))
            .toList());
  }

  private static void drain(Driver driver, Consumer<String> lines) {
    driver.output().forEachRemaining(row -> lines.accept(line(driver.plan(), row)));
  }

  private static Comparator<List<Object>> rowOrder(Plan plan) {
    Call call = plan.call();
    return Stream.concat(call.key().stream().map(SortColumn::ascending), call.order().stream())
        .map(
            sort ->
                Comparator.comparing(
                    (List<Object> row) -> sortedValue(plan, sort.column(), row), order(sort)))
        .reduce(Comparator::thenComparing)
        .orElseThrow();
  }

  private static Object sortedValue(Plan plan, Column column, List<Object> row) {
    Object cell = row.get(column.index());
    if (column.type().spelling() == null || column != plan.call().order().get(0).column()) {
      return cell;
    }
    Row parsed = fill(plan, row, plan.newRow());
    // Fails as the report does, if the cell is no time.
    plan.codec().writeOrder(parsed, new ByteSink());
    return Cells.read(Type.TIMESTAMP, new Timeline(column).read(parsed, new Value()));
  }

  /** Java's own order of cells, with text by its UTF-8 bytes. */
  @SuppressWarnings("unchecked") // The cells of one column have one class.
  public static Comparator<Object> order(SortColumn sort) {
    Comparator<Object> ascending =
        (a, b) ->
            a instanceof String text
                ? Arrays.compareUnsigned(text.getBytes(UTF_8), ((String) b).getBytes(UTF_8))
                : ((Comparable<Object>) a).compareTo(b);
    Comparator<Object> directed = sort.descending() ? ascending.reversed() : ascending;
    return sort.nullsFirst() ? Comparator.nullsFirst(directed) : Comparator.nullsLast(directed);
  }
}
