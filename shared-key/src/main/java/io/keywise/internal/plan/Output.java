package io.keywise.internal.plan;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.spill.RowQueue;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a running report has ready, each with the plan's output columns. It goes on after
 * its end, if more have become ready.
 */
public final class Output implements Iterator<Row> {
  private final RowQueue ready;
  private final @Nullable Expansion expansion;
  private final RowQueue unexpanded;
  private long expanded;

  Output(List<Column> columns, StageContext context, @Nullable Expansion expansion) {
    this.expansion = expansion;
    ready =
        new RowQueue(
            context.workspace(),
            Column.kinds(columns),
            columns.stream().mapToInt(Column::index).toArray());
    unexpanded = context.newQueue();
  }

  @Override
  public boolean hasNext() {
    while (expansion != null && ready.isEmpty() && !unexpanded.isEmpty()) {
      Row row = expansion.expand(unexpanded.peek(), expanded++);
      if (row == null) {
        unexpanded.remove();
        expanded = 0;
      } else {
        ready.add(row);
      }
    }
    return !ready.isEmpty();
  }

  /** Takes the next row, which is the caller's until the report or its output is next used. */
  @Override
  public Row next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.remove();
  }

  public void clear() {
    ready.clear();
    unexpanded.clear();
    expanded = 0;
  }

  /** The stage that ends the pipeline. */
  Stage collector() {
    return Stage.of((expansion == null ? ready : unexpanded)::add);
  }
}
