package io.keywise.hive.internal.task;

import io.keywise.hive.internal.cell.RowWriter;
import io.keywise.internal.bridge.Receiver;
import io.keywise.internal.row.Row;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** After the shuffle: gives Hive's rows to the report, and its rows to Hive. */
public final class Receiving implements Phase {
  private final Receiver receiver;
  private final RowWriter writer;
  private final Consumer<Object> feed;
  private final boolean merges;
  private final Iterator<Row> ready;

  /**
   * @param merges whether each partition is one bucket's pieces, so that the report runs at its end
   * @param feed gives one of Hive's rows to the receiver
   */
  public Receiving(Receiver receiver, RowWriter writer, boolean merges, Consumer<Object> feed) {
    this.receiver = receiver;
    this.writer = writer;
    this.merges = merges;
    this.feed = feed;
    ready = receiver.ready();
  }

  @Override
  public @Nullable List<Object> process(Object hiveRow) {
    feed.accept(hiveRow);
    return ready.hasNext() ? new LazyRows<>(ready, writer::write) : null;
  }

  @Override
  public List<Object> finish() {
    receiver.finish();
    return new LazyRows<>(merges ? receiver.merge() : ready, writer::write);
  }
}
