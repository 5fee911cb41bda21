package io.keywise.internal.report;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.options.Options;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Time;
import io.keywise.internal.plan.Timeline;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import io.keywise.internal.row.Values;

/** kw_intervals: merges ranges that overlap, or lie within a gap of one another. */
final class Intervals implements Cutter {
  private final Time time;
  private final Timeline line;
  private final Column until;
  private final Timeline untilLine;
  private final Value gap;

  /** The current row's end on the timeline. NULL is never, here and in the next two. */
  private final Value end = new Value();

  private final Value latestEnd = new Value();
  private final Value lastAt = new Value();

  private Intervals(Binder binder, Time time) {
    Options options = binder.options();
    this.time = time;
    line = time.line();
    until = options.required("until", "ended_at", binder::column);
    untilLine = new Timeline(until);
    if (untilLine.type().kind() != line.type().kind()) {
      throw new KeywiseException(
          "A range cannot run from "
              + time.column()
              + " until "
              + until
              + ". Cast them to one type beforehand.");
    }
    gap = options.optional("gap", line::duration).orElseGet(() -> line.duration(Tokens.of("0")));
  }

  static void bind(Binder binder) {
    Segments segments = new Segments(binder, "interval_number");
    Intervals intervals = new Intervals(binder, segments.time());
    boolean closed = binder.options().choice("ends", Ends.OPEN) == Ends.CLOSED;
    segments.cutBy(
        intervals,
        intervals.until.type(),
        new Kept(intervals.lastAt),
        totals ->
            totals.fixed(
                "peak",
                Type.BIGINT,
                new Peak(binder.workspace(), intervals.time, intervals.end, closed)));
  }

  @Override
  public boolean opens(Row row) {
    return !latestEnd.isNull() && line.exceeds(latestEnd, time.of(row), gap);
  }

  @Override
  public void add(Row row, boolean opensSegment) {
    if (untilLine.read(row, end).isNull()) {
      latestEnd.setNull();
      lastAt.setNull();
    } else if (line.compare(end, time.of(row)) < 0) {
      throw new KeywiseException(
          "A range ends before it starts: "
              + describe(time.column(), row)
              + ", "
              + describe(until, row)
              + ". Mend such rows, or filter them out beforehand.");
    } else if (opensSegment || (!latestEnd.isNull() && line.compare(end, latestEnd) > 0)) {
      latestEnd.set(end);
      lastAt.set(until.in(row));
    }
  }

  private static String describe(Column column, Row row) {
    return column.name() + "=" + Values.describe(column.kind(), column.in(row));
  }

  private enum Ends {
    OPEN,
    CLOSED
  }
}
