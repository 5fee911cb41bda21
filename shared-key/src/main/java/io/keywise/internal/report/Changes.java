package io.keywise.internal.report;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Time;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;
import io.keywise.internal.row.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** kw_changes: cuts where any of some columns takes another value. */
final class Changes implements Cutter {
  private final Column time;
  private final List<Column> watched;
  private final Row current;
  private final Value nextAt = new Value();

  private Changes(Binder binder, Time time) {
    this.time = time.column();
    watched = binder.options().required("of", "(plan, city)", binder::columns);
    current = new Row(watched.size());
    for (Column column : watched) {
      // Equal maps and bags can differ in their bytes, which is all that the core sees of them.
      if (!column.kind().isOrdered()) {
        throw new KeywiseException(
            "The setting of cannot compare "
                + column
                + ". Cast it to a number, a time or a string beforehand.");
      }
    }
  }

  static void bind(Binder binder) {
    Segments segments = new Segments(binder, "change_number");
    Changes changes = new Changes(binder, segments.time());
    segments.cutBy(
        changes,
        totals -> {
          totals.fixed("next_at", changes.time.type(), new Kept(changes.nextAt));
          changes.watched.forEach(totals::carry);
        });
  }

  @Override
  public boolean opens(Row row) {
    for (int i = 0; i < current.width(); i++) {
      Column column = watched.get(i);
      if (!Values.same(column.kind(), column.in(row), current.get(i))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void add(Row row, boolean opensSegment) {
    for (int i = 0; opensSegment && i < current.width(); i++) {
      current.get(i).set(watched.get(i).in(row));
    }
  }

  @Override
  public void close(@Nullable Row following) {
    if (following == null) {
      nextAt.setNull();
    } else {
      nextAt.set(time.in(following));
    }
  }
}
