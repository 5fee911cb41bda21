package io.keywise.internal.plan;

import io.keywise.internal.expression.Expression;
import io.keywise.internal.row.Type;
import io.keywise.internal.spill.Workspace;
import java.util.function.Function;

/** A value that each row gets from the rows around it, as a plan holds it. */
public interface Window {
  Type type();

  WindowFunction open(Workspace workspace);

  /** Whether it needs stores for the values of other rows. */
  default boolean keepsRows() {
    return false;
  }

  /** Whether it may hold a row back. */
  default boolean needsLaterRows() {
    return false;
  }

  static Window of(Type type, Function<Workspace, WindowFunction> factory) {
    return of(type, true, factory);
  }

  static Window of(Type type, boolean needsLaterRows, Function<Workspace, WindowFunction> factory) {
    return new Window() {
      @Override
      public boolean keepsRows() {
        return true;
      }

      @Override
      public boolean needsLaterRows() {
        return needsLaterRows;
      }

      @Override
      public Type type() {
        return type;
      }

      @Override
      public WindowFunction open(Workspace workspace) {
        return factory.apply(workspace);
      }
    };
  }

  /** SQL's lag if {@code rows} is negative, else its lead. */
  static Window shift(Expression value, long rows, Expression fallback) {
    return of(
        value.type(),
        rows > 0,
        workspace ->
            rows < 0
                ? new Lag(value, -rows, fallback, workspace)
                : new Lead(value, rows, fallback, workspace));
  }
}
