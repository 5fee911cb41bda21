package io.keywise.internal.bridge;

import io.keywise.internal.plan.Driver;
import io.keywise.internal.plan.Output;
import io.keywise.internal.plan.Plan;
import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.Lookahead;
import io.keywise.internal.row.Row;
import io.keywise.internal.shuffle.Merger;
import io.keywise.internal.spill.RunStore;
import io.keywise.internal.spill.Workspace;
import java.io.Closeable;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A report's side after the shuffle. It takes one bucket's pieces and then merges them, or streams
 * rows or records that the engine has sorted. A row that it gives is good until it is next used.
 */
public final class Receiver implements Closeable {
  /** Counts the rows that a report passed over because their time is NULL. */
  public static final String UNTIMED_COUNTER = "NULL_TIMES";

  private final Task task;
  private final Driver driver;
  private final Output output;
  private final Merger merger;

  public Receiver(Plan plan, Workspace workspace, Task task) {
    this.task = task;
    driver = plan.open(workspace);
    output = driver.output();
    merger = new Merger(workspace);
  }

  /** Takes the bucket's next piece, in the order of their positions. */
  public void addPiece(byte[] position, byte[] data, int length) {
    merger.addPiece(position, data, length);
  }

  /**
   * The report's rows for the pieces since the last merge. It runs only as far as they are read.
   */
  public Iterator<Row> merge() {
    RunStore records = merger.open();
    return new Lookahead<Row>() {
      private boolean ended;
      private int slice;

      @Override
      protected @Nullable Row produce() {
        while (!output.hasNext() && !ended) {
          ByteSink record = records.next();
          if (record == null) {
            ended = true;
            finish();
            merger.clear();
          } else {
            // Keys ascend only within a slice.
            if (records.slice() != slice) {
              slice = records.slice();
              driver.finish();
            }
            driver.acceptRecord(record.bytes(), record.length());
          }
        }
        return output.hasNext() ? output.next() : null;
      }
    };
  }

  /** The row whose needed columns a bridge fills before each {@link #acceptRow}. */
  public Row row() {
    return driver.row();
  }

  public void acceptRow() {
    driver.acceptRow();
  }

  /** Takes the position of a piece that an encoder made. */
  public void acceptRecord(byte[] record, int length) {
    driver.acceptRecord(record, length);
  }

  /** Ends the current key. Any key may come next. */
  public void finish() {
    driver.finish();
    long untimed = driver.takeUntimedRows();
    if (untimed > 0) {
      task.count(UNTIMED_COUNTER, untimed);
    }
  }

  /** Takes the rows that are ready. It goes on after its end, if more have become ready. */
  public Iterator<Row> ready() {
    return output;
  }

  /** Forgets a key or a bucket that was not read to its end, as after a LIMIT. */
  public void restart() {
    driver.finish();
    output.clear();
    merger.clear();
  }

  /** Gives back all memory and files. */
  @Override
  public void close() {
    driver.workspace().close();
  }
}
