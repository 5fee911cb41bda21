package io.keywise.internal.measure;

import io.keywise.internal.expression.Evaluator;
import io.keywise.internal.expression.Expression;
import io.keywise.internal.plan.Window;
import io.keywise.internal.plan.WindowFunction;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import io.keywise.internal.spill.Workspace;

/** An output of a running report, computed among its measures so that later ones can read it. */
final class Computed implements Window {
  private final Expression value;

  Computed(Expression value) {
    this.value = value;
  }

  @Override
  public Type type() {
    return value.type();
  }

  @Override
  public WindowFunction open(Workspace workspace) {
    Evaluator values = value.open();
    return new WindowFunction() {
      @Override
      public void reset() {}

      @Override
      public void compute(Row row, Value out) {
        out.set(values.evaluate(row));
      }
    };
  }
}
