package io.keywise.internal.combine;

import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;
import io.keywise.internal.time.Steps;
import io.keywise.internal.time.Time;

/**
 * Tells which rows of a key lie in one segment, whatever other rows there are. By default, times
 * are whole numbers, and rows of equal times do.
 */
public interface Cohesion {
  /** For a report that does not cut its keys. */
  Cohesion WHOLE_KEY = (row, out) -> out.setLong(0);

  /** Rows of one step are in one streak. The number of its step serves as a row's time. */
  static Cohesion withinStep(Time time, Steps steps) {
    return (row, out) -> {
      Value now = time.ofEncoded(row);
      return now.isNull() ? now : steps.cell(now, out);
    };
  }

  /** The row's time, which may be put in {@code out}. If it is NULL, the row is not combined. */
  Value timeOf(Row row, Value out);

  default Kind timeKind() {
    return Kind.INTEGER;
  }

  /**
   * Whether no segment can begin between two times. A new row is compared with the first row of a
   * part if it comes before that, and else with the last, so {@code later} may be the earlier one.
   */
  default boolean joins(Value earlier, Value later) {
    return earlier.asLong() == later.asLong();
  }

  /** A number that only times close enough to join share. Speed depends on it, and no answer. */
  default long cellOf(Value time) {
    return time.asLong();
  }
}
