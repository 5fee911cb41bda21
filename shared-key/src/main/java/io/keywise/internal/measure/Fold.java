package io.keywise.internal.measure;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;

/**
 * An aggregate that skips NULLs and whose state is a small row. States can be stored and merged,
 * which is what a moving frame needs.
 */
abstract class Fold implements Measure {
  static final int COUNT = 0;
  static final int TOTAL = 1;
  static final int CARRY = 2;

  final Column column;
  final Row state = new Row(3);
  final Value count = state.get(COUNT).setLong(0);
  final Value total = state.get(TOTAL);

  Fold(Column column) {
    this.column = column;
  }

  /** Takes one value, or the total of another state, into the total, which is not NULL. */
  abstract void combine(Value value);

  final Kind[] stateKinds() {
    return new Kind[] {Kind.INTEGER, column.kind(), Kind.INTEGER};
  }

  @Override
  public void reset() {
    count.setLong(0);
    total.setNull();
  }

  @Override
  public final void add(Row row) {
    add(column.in(row));
  }

  final void add(Value value) {
    if (!value.isNull()) {
      count.setLong(count.asLong() + 1);
      include(value);
    }
  }

  void merge(Row other) {
    count.setLong(count.asLong() + other.get(COUNT).asLong());
    if (!other.get(TOTAL).isNull()) {
      include(other.get(TOTAL));
    }
  }

  void include(Value value) {
    if (total.isNull()) {
      total.set(value);
    } else {
      combine(value);
    }
  }
}
