package io.keywise.internal.measure;

import io.keywise.internal.expression.Expression;
import io.keywise.internal.expression.Scope;
import io.keywise.internal.options.Token;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.row.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Binds one output row for each key or segment. Its columns are the key, then whatever the report
 * adds here, then the user's outputs.
 */
public final class Totals {
  private final Binder binder;
  private final List<Column> carried;
  private final boolean carriesLast;
  private final MeasureScope scope;

  public Totals(Binder binder, Variables variables) {
    this(binder, variables, null);
  }

  /** If a row is shown, all its columns take the place of the key. */
  public Totals(Binder binder, Variables variables, @Nullable ShownRow shown) {
    this.binder = binder;
    carried = new ArrayList<>(binder.call().key());
    carriesLast = shown == ShownRow.LAST;
    scope = new MeasureScope(binder, Place.TOTAL, variables, new Carried());
    if (shown == null) {
      binder.outputs().key();
    } else {
      carried.addAll(binder.call().input());
      binder.outputs().input();
    }
  }

  /** Adds one of the report's own columns. */
  public void fixed(String name, Aggregate measure) {
    binder.outputs().fixed(name, scope.add(measure));
  }

  /** Adds an input column, as the segment's first row has it. */
  public void carry(Column column) {
    carried.add(column);
    binder.outputs().add(column);
  }

  /** It reads the user's outputs, before {@link #thenTotal} is called. */
  public MeasureScope scope() {
    return scope;
  }

  /**
   * Adds the stage that gives a row with the carried columns and every measure's slot. There are
   * marks if mappers may have combined rows.
   */
  public void thenTotal(@Nullable Column marks) {
    Column[] copied = carried.toArray(new Column[0]);
    Map<Column, Aggregate> aggregates = scope.aggregates();
    binder.then(scope.running().stages());
    binder.then(
        (context, next) ->
            new Totalling(
                copied,
                carriesLast,
                marks == null
                    ? new Measures(aggregates, context.workspace())
                    : new MergingMeasures(aggregates, marks, context.workspace()),
                context,
                next));
  }

  /** Outside a measure, only the columns that all the rows share have a value. */
  private final class Carried implements Scope {
    @Override
    public Expression name(Tokens tokens) {
      Token name = tokens.peek();
      if (binder.outputs().isFixed(name)) {
        String time = binder.call().order().get(0).column().name();
        throw name.error(
            String.format(
                "Unknown column %s. An output cannot read the columns that the report adds."
                    + " Use a measure, such as first(%s), last(%s) or count().",
                name.text(), time, time));
      }
      Column column = binder.column(tokens);
      if (!carried.contains(column)) {
        throw name.error(
            "One output row stands for many rows here, so "
                + name.text()
                + " must be inside a measure, as in last("
                + name.text()
                + ").");
      }
      return Expression.of(column);
    }

    @Override
    public Expression call(Tokens tokens) {
      throw tokens.peek().error("Here prev and next must be inside a measure.");
    }
  }
}
