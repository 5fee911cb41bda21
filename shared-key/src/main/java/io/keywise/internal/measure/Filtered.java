package io.keywise.internal.measure;

import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;
import java.util.function.Predicate;

/** A measure over the rows that meet a condition. */
final class Filtered implements Measure {
  private final Measure measure;
  private final Predicate<Row> condition;

  Filtered(Measure measure, Predicate<Row> condition) {
    this.measure = measure;
    this.condition = condition;
  }

  @Override
  public void reset() {
    measure.reset();
  }

  @Override
  public void add(Row row) {
    if (condition.test(row)) {
      measure.add(row);
    }
  }

  @Override
  public void result(Value out) {
    measure.result(out);
  }
}
