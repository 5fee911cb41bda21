package io.keywise.internal.plan;

import io.keywise.internal.row.Row;

/** A stage that passes on whatever its subclass does not override. */
public abstract class Forwarding implements Stage {
  protected final Stage next;

  protected Forwarding(Stage next) {
    this.next = next;
  }

  @Override
  public void start(Row first) {
    next.start(first);
  }

  @Override
  public void accept(Row row) {
    next.accept(row);
  }

  @Override
  public void finish() {
    next.finish();
  }
}
