package io.keywise.internal.plan;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.spill.RowQueue;

/** Holds each row back until the row some distance after it has come. */
final class Lead extends Forwarding {
  private final Column source;
  private final Column target;
  private final long distance;
  private final RowQueue waiting;

  Lead(RowQueue waiting, Column source, Column target, long distance, Stage next) {
    super(next);
    this.waiting = waiting;
    this.source = source;
    this.target = target;
    this.distance = distance;
  }

  @Override
  public void accept(Row row) {
    if (waiting.size() == distance) {
      Row oldest = waiting.remove();
      target.in(oldest).set(source.in(row));
      next.accept(oldest);
    }
    waiting.add(row);
  }

  @Override
  public void finish() {
    while (!waiting.isEmpty()) {
      Row row = waiting.remove();
      target.in(row).setNull();
      next.accept(row);
    }
    next.finish();
  }
}
