package io.keywise.internal.measure;

import io.keywise.internal.options.Tokens;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Forwarding;
import io.keywise.internal.plan.Stage;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives one output row for each key or segment. Its columns are the key, then whatever the report
 * adds here, then the user's measures.
 */
public final class Totals {
  private final Binder binder;
  private final Measures measures = new Measures();
  private final List<Column> carried;

  public Totals(Binder binder) {
    this.binder = binder;
    carried = new ArrayList<>(binder.call().key());
    binder.outputs().key();
  }

  /** Adds one of the report's own columns. */
  public void fixed(String name, Type type, Measure measure) {
    Column slot = binder.newSlot(type);
    measures.put(measure, slot);
    binder.outputs().fixed(name, slot);
  }

  /** Adds an input column, as the segment's first row has it. */
  public void carry(Column column) {
    carried.add(column);
    binder.outputs().add(column);
  }

  /** Adds the user's measures. */
  public void measures(Place place, Variables variables) {
    for (Tokens tokens : binder.options().measures()) {
      MeasureCall call = new MeasureCall(tokens, binder, place, variables);
      binder
          .outputs()
          .measure(call.name, new MeasureFactory(call, binder).addTo(measures), call.column);
    }
  }

  /** Adds the stage that computes all this. */
  public void then() {
    binder.then(Totalling::new);
  }

  private final class Totalling extends Forwarding {
    private final Row out = binder.newRow();
    private final Column[] copied = carried.toArray(new Column[0]);

    Totalling(Stage next) {
      super(next);
    }

    @Override
    public void start(Row first) {
      for (Column column : copied) {
        column.in(out).set(column.in(first));
      }
      measures.reset();
      next.start(first);
    }

    @Override
    public void accept(Row row) {
      measures.add(row);
    }

    @Override
    public void finish() {
      measures.results(out);
      next.accept(out);
      next.finish();
    }
  }
}
