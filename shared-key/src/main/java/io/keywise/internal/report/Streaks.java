package io.keywise.internal.report;

import io.keywise.internal.combine.Cohesion;
import io.keywise.internal.measure.Pick;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.time.StepCounter;
import io.keywise.internal.time.Steps;
import io.keywise.internal.time.Time;
import io.keywise.internal.time.Timeline;

/** kw_streaks: cuts where a step of time holds no row. */
final class Streaks implements Segmenter {
  private final Time time;
  private final StepCounter steps;
  private final Column length;
  private long firstStep;
  private long lastStep;

  private Streaks(Time time, StepCounter steps, Column length) {
    this.time = time;
    this.steps = steps;
    this.length = length;
  }

  static void bind(Binder binder) {
    SegmentOutputs segments = new SegmentOutputs(binder, "streak_number");
    Time time = segments.requireTime();
    Timeline line = time.line();
    Steps steps =
        binder
            .options()
            .required("step", line.isCalendar() ? "1d" : "1", size -> Steps.read(size, line));
    Column length = binder.newSlot(Type.BIGINT);
    segments.combine(Cohesion.withinStep(time, steps));
    segments.cutBy(
        context -> new Streaks(time, steps.newCounter(), length),
        totals -> totals.fixed("streak_length", Pick.last(length)));
  }

  @Override
  public void startKey() {
    steps.restart();
  }

  @Override
  public boolean opens(Row row) {
    long step = steps.number(time.of(row));
    if (step != lastStep && step - 1 != lastStep) {
      return true;
    }
    lastStep = step;
    return false;
  }

  @Override
  public void add(Row row, boolean opensSegment) {
    if (opensSegment) {
      firstStep = steps.number(time.of(row));
      lastStep = firstStep;
    }
    length.in(row).setLong(lastStep - firstStep + 1);
  }
}
