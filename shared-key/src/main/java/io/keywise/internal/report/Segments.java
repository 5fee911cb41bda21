package io.keywise.internal.report;

import io.keywise.internal.measure.Measure;
import io.keywise.internal.measure.Pick;
import io.keywise.internal.measure.Place;
import io.keywise.internal.measure.Rank;
import io.keywise.internal.measure.RunningMeasures;
import io.keywise.internal.measure.Totals;
import io.keywise.internal.measure.Variables;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Binder.Untimed;
import io.keywise.internal.plan.Time;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Type;
import java.util.function.Consumer;

/**
 * What the reports that cut a key's rows into segments share: numbers, spans, measures, per=row.
 */
final class Segments {
  private final Binder binder;
  private final String numberName;
  private final boolean perRow;
  private final Column number;

  Segments(Binder binder, String numberName) {
    this.binder = binder;
    this.numberName = numberName;
    perRow = binder.options().choice("per", Per.SEGMENT) == Per.ROW;
    number = binder.newSlot(Type.BIGINT);
  }

  boolean perRow() {
    return perRow;
  }

  /** The slot that the cutting stage gives the segment's number. */
  Column number() {
    return number;
  }

  Time time() {
    return binder.time(perRow ? Untimed.OUTPUT : Untimed.DROPPED);
  }

  /** Binds a report whose segments follow one another and hold every timed row. */
  void cutBy(Cutter cutter, Consumer<Totals> columnsAfterSpan) {
    Column time = time().column();
    cutBy(cutter, time.type(), Pick.last(time), columnsAfterSpan);
  }

  void cutBy(Cutter cutter, Type lastAtType, Measure lastAt, Consumer<Totals> columnsAfterSpan) {
    binder.then(next -> new Cutting(cutter, number, next));
    if (perRow) {
      outputRows();
      RunningMeasures.bind(binder, Place.RUNNING_IN_SEGMENT, Variables.NONE);
    } else {
      outputSegments(lastAtType, lastAt, columnsAfterSpan, Variables.NONE);
    }
  }

  /** Begins the output of per=row. */
  void outputRows() {
    binder.outputs().input();
    binder.outputs().fixed(numberName, number);
  }

  /** Binds one output row for each segment that the stages so far start and finish. */
  void outputSegments(
      Type lastAtType, Measure lastAt, Consumer<Totals> columnsAfterSpan, Variables variables) {
    Column time = binder.time().column();
    Totals totals = new Totals(binder);
    totals.fixed(numberName, Type.BIGINT, Pick.first(number));
    totals.fixed("first_at", time.type(), Pick.first(time));
    totals.fixed("last_at", lastAtType, lastAt);
    totals.fixed("row_count", Type.BIGINT, Rank.rowCount(binder));
    columnsAfterSpan.accept(totals);
    totals.measures(Place.SEGMENT, variables);
    totals.then();
  }

  private enum Per {
    SEGMENT,
    ROW
  }
}
