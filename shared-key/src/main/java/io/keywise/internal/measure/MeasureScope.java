package io.keywise.internal.measure;

import io.keywise.internal.expression.Expression;
import io.keywise.internal.expression.ExpressionParser;
import io.keywise.internal.expression.Scope;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.NamedExpression;
import io.keywise.internal.plan.RowScope;
import io.keywise.internal.plan.Window;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The scope of expressions over measures. Each measure that is called gets a slot. */
public final class MeasureScope implements Scope {
  private final Binder binder;
  private final Place place;
  private final Variables variables;
  private final Scope others;
  private final Layers running;
  private final Map<Column, Aggregate> totals = new LinkedHashMap<>();

  // The input columns that the current output reads, and the last layer that it reads.
  private final List<Column> read = new ArrayList<>();
  private int layer;

  /** A scope that also has the current row: its columns, and prev() and next(). */
  public MeasureScope(Binder binder, Place place, Variables variables) {
    this(binder, place, variables, null);
  }

  /** {@code others} reads the columns, and prev() and next(), that stand outside any measure. */
  public MeasureScope(Binder binder, Place place, Variables variables, @Nullable Scope others) {
    this.binder = binder;
    this.place = place;
    this.variables = variables;
    this.others = others == null ? new RowScope(binder, this::column) : others;
    running = new Layers(binder);
  }

  /** Adds the user's outputs to every row: their stages, and their output columns. */
  public static void bindRunning(Binder binder, Variables variables) {
    MeasureScope scope = new MeasureScope(binder, Place.RUNNING, variables);
    List<NamedExpression> outputs = scope.readOutputs();
    binder.then(scope.running.stages());
    binder.thenOutput(outputs);
  }

  /** Reads every {@code expression AS name} of the options. */
  public List<NamedExpression> readOutputs() {
    List<NamedExpression> outputs = new ArrayList<>();
    for (Tokens tokens : binder.options().measures()) {
      read.clear();
      layer = 0;
      Expression value = ExpressionParser.value(tokens, this);
      if (place == Place.RUNNING && value.column() == null) {
        value = Expression.of(running.add(new Computed(value), layer));
      }
      NamedExpression output = new NamedExpression(value, tokens, read);
      binder.outputs().declare(output);
      outputs.add(output);
    }
    return outputs;
  }

  /** Adds a total, and returns the slot of its result. */
  public Column add(Aggregate total) {
    Column slot = binder.newSlot(total.type());
    totals.put(slot, total);
    return slot;
  }

  /** The running measures so far. Those that stand inside a total must be run before it. */
  public Layers running() {
    return running;
  }

  /** The totals so far, by their slots. */
  public Map<Column, Aggregate> aggregates() {
    return new LinkedHashMap<>(totals);
  }

  /** As in SQL, {@code A.price} is short for {@code last(A.price)}. */
  @Override
  public Expression name(Tokens tokens) {
    if (tokens.peek(1).is(".")) {
      Expression rows = variables.rowsOf(tokens.next());
      tokens.expect(".");
      return use(add(Pick.last(column(tokens)).where(rows), 0));
    }
    Column earlier = binder.earlierOutput(tokens);
    return earlier == null ? others.name(tokens) : use(earlier);
  }

  @Override
  public void measuresTime(Type type) {
    binder.measuresTime(type);
  }

  @Override
  public Expression call(Tokens tokens) {
    if (RowScope.isNeighbour(tokens.peek())) {
      return others.call(tokens);
    }
    MeasureCall call = new MeasureCall(binder, variables, this::column, running, place);
    Window measure = call.read(tokens, place);
    return use(add(measure, call.layer()));
  }

  /** Where the place is not running, every measure is an aggregate. */
  private Column add(Window measure, int firstLayer) {
    return place == Place.RUNNING ? running.add(measure, firstLayer) : add((Aggregate) measure);
  }

  private Expression use(Column slot) {
    layer = Math.max(layer, running.layerOf(slot));
    return Expression.of(slot);
  }

  private Column column(Tokens tokens) {
    Column column = binder.column(tokens);
    read.add(column);
    return column;
  }
}
