package io.keywise.internal.measure;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Value;

/** The number of values that are not NULL. */
final class Count extends Fold {
  Count(Column column) {
    super(column);
  }

  @Override
  void include(Value value) {}

  @Override
  void combine(Value value) {}

  @Override
  public void result(Value out) {
    out.setLong(count.asLong());
  }
}
