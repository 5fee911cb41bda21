package io.keywise.internal.report;

import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Steps;
import io.keywise.internal.plan.Time;
import io.keywise.internal.plan.Timeline;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** kw_streaks: cuts where a step of time holds no row. */
final class Streaks implements Cutter {
  private final Time time;
  private final ToLongFunction<Value> stepOf;
  private final Value length = new Value();
  private long firstStep;
  private long lastStep;

  private Streaks(Binder binder, Time time) {
    Timeline line = time.line();
    this.time = time;
    stepOf =
        binder
            .options()
            .required(
                "step", line.type().kind().isNumber() ? "1" : "1d", size -> Steps.read(size, line));
  }

  static void bind(Binder binder) {
    Segments segments = new Segments(binder, "streak_number");
    Streaks streaks = new Streaks(binder, segments.time());
    segments.cutBy(
        streaks, totals -> totals.fixed("streak_length", Type.BIGINT, new Kept(streaks.length)));
  }

  @Override
  public boolean opens(Row row) {
    long step = stepOf.applyAsLong(time.of(row));
    if (step != lastStep && step - 1 != lastStep) {
      return true;
    }
    lastStep = step;
    return false;
  }

  @Override
  public void add(Row row, boolean opensSegment) {
    if (opensSegment) {
      firstStep = stepOf.applyAsLong(time.of(row));
      lastStep = firstStep;
    }
  }

  @Override
  public void close(@Nullable Row following) {
    length.setLong(lastStep - firstStep + 1);
  }
}
