package io.keywise.internal.plan;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.RecordCodec;
import io.keywise.internal.row.Row;
import io.keywise.internal.spill.RowQueue;
import io.keywise.internal.spill.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call that was checked: what it reads, what it gives, and its stages, for one thread. */
public final class Plan {
  public static final String COUNTER_GROUP = "Keywise";
  public static final String UNTIMED_COUNTER = "NULL_TIMES";

  private final String name;
  private final Binder binder;
  private final List<Column> needed;
  private final RecordCodec codec;
  private final RowQueue output;
  private final Stage first;
  private long untimedRows;

  Plan(String name, Binder binder) {
    this.name = name;
    this.binder = binder;
    Call call = binder.call();
    List<Column> columns = binder.outputs().columns();
    needed = binder.needed();
    codec = new RecordCodec(call.key(), call.order(), needed, call.textOrder());
    output =
        new RowQueue(
            binder.workspace(),
            Column.kinds(columns),
            columns.stream().mapToInt(Column::index).toArray());
    first = binder.build(new Collect(output), () -> untimedRows++);
  }

  public String name() {
    return name;
  }

  public Call call() {
    return binder.call();
  }

  public Workspace workspace() {
    return binder.workspace();
  }

  /** The input columns that a bridge has to read. */
  public List<Column> needed() {
    return needed;
  }

  /** The output's names and types, in order. */
  public List<Column> outputColumns() {
    return binder.outputs().columns();
  }

  public RecordCodec codec() {
    return codec;
  }

  public @Nullable Cutoff cutoff() {
    return binder.cutoff();
  }

  /** A row whose first positions are the input's columns. */
  public Row newRow() {
    return binder.newRow();
  }

  /** The rows that are ready and not yet taken. */
  public RowQueue output() {
    return output;
  }

  /** How many rows with NULL time were set aside since the last call. */
  public long takeUntimedRows() {
    long count = untimedRows;
    untimedRows = 0;
    return count;
  }

  Stage firstStage() {
    return first;
  }

  Column peerGroup() {
    return binder.peerGroup();
  }

  private static final class Collect implements Stage {
    private final RowQueue queue;

    Collect(RowQueue queue) {
      this.queue = queue;
    }

    @Override
    public void start(Row first) {}

    @Override
    public void accept(Row row) {
      queue.add(row);
    }

    @Override
    public void finish() {}
  }
}
