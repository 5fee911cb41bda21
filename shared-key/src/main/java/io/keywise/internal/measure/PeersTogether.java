package io.keywise.internal.measure;

import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Forwarding;
import io.keywise.internal.plan.Stage;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Values;
import io.keywise.internal.spill.RowQueue;

/** Computes RANGE frames: rows that share a value wait for the last of them, and get one result. */
final class PeersTogether extends Forwarding {
  private final Measures measures;
  private final Column shared;
  private final RowQueue waiting;
  private final Row results;

  PeersTogether(Measures measures, Column shared, Binder binder, Stage next) {
    super(next);
    this.measures = measures;
    this.shared = shared;
    waiting = binder.newQueue();
    results = binder.newRow();
  }

  @Override
  public void start(Row first) {
    measures.reset();
    next.start(first);
  }

  @Override
  public void accept(Row row) {
    if (!waiting.isEmpty()
        && !Values.same(shared.kind(), shared.in(waiting.peek()), shared.in(row))) {
      release();
    }
    measures.add(row);
    waiting.add(row);
  }

  @Override
  public void finish() {
    release();
    next.finish();
  }

  private void release() {
    measures.results(results);
    while (!waiting.isEmpty()) {
      Row row = waiting.remove();
      measures.copyResults(results, row);
      next.accept(row);
    }
  }
}
