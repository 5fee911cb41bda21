package io.keywise.internal.measure;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;

/** The value of the first or the last row, or of the first or last in which it is not NULL. */
public final class Pick implements Measure {
  private final Column column;
  private final boolean last;
  private final boolean skipsNulls;
  private final Value picked = new Value();
  private boolean found;

  Pick(Column column, boolean last, boolean skipsNulls) {
    this.column = column;
    this.last = last;
    this.skipsNulls = skipsNulls;
  }

  public static Measure first(Column column) {
    return new Pick(column, false, false);
  }

  public static Measure last(Column column) {
    return new Pick(column, true, false);
  }

  @Override
  public void reset() {
    found = false;
    picked.setNull();
  }

  @Override
  public void add(Row row) {
    if ((last || !found) && !(skipsNulls && column.in(row).isNull())) {
      found = true;
      picked.set(column.in(row));
    }
  }

  @Override
  public void result(Value out) {
    out.set(picked);
  }
}
