package io.keywise.internal.measure;

import io.keywise.internal.plan.Time;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;

/** How far back a moving frame reaches. */
interface Frame {
  /** The kind of what {@link #locate} writes. */
  Kind kind();

  /** Writes where a row stands, given how many came before it. */
  void locate(Row row, long number, Value position);

  /** Whether the frame of the row at {@code current} no longer holds the row at {@code earlier}. */
  boolean excludes(Value earlier, Value current);

  static Frame rows(long preceding) {
    return new Frame() {
      @Override
      public Kind kind() {
        return Kind.INTEGER;
      }

      @Override
      public void locate(Row row, long number, Value position) {
        position.setLong(number);
      }

      @Override
      public boolean excludes(Value earlier, Value current) {
        return current.asLong() - earlier.asLong() > preceding;
      }
    };
  }

  static Frame range(Time time, Value preceding) {
    return new Frame() {
      @Override
      public Kind kind() {
        return time.slot().kind();
      }

      @Override
      public void locate(Row row, long number, Value position) {
        position.set(time.of(row));
      }

      @Override
      public boolean excludes(Value earlier, Value current) {
        // As in SQL, rows with NULL time are in range of one another and of nothing else.
        return (earlier.isNull() || current.isNull())
            ? earlier.isNull() != current.isNull()
            : time.line().exceeds(earlier, current, preceding);
      }
    };
  }
}
