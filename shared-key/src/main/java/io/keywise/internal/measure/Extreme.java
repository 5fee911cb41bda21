package io.keywise.internal.measure;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Value;
import io.keywise.internal.row.Values;

/** The least or the greatest value. */
final class Extreme extends Fold {
  private final boolean greatest;

  Extreme(Column column, boolean greatest) {
    super(column);
    this.greatest = greatest;
  }

  @Override
  void combine(Value value) {
    int order = Values.compare(column.kind(), value, total);
    if (greatest ? order > 0 : order < 0) {
      total.set(value);
    }
  }

  @Override
  public void result(Value out) {
    out.set(total);
  }
}
