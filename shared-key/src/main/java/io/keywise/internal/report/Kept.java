package io.keywise.internal.report;

import io.keywise.internal.measure.Measure;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;

/** An output column whose value the report works out itself. */
final class Kept implements Measure {
  private final Value value;

  Kept(Value value) {
    this.value = value;
  }

  @Override
  public void reset() {}

  @Override
  public void add(Row row) {}

  @Override
  public void result(Value out) {
    out.set(value);
  }
}
