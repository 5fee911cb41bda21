package io.keywise.internal.report;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.combine.Cohesion;
import io.keywise.internal.combine.Combining;
import io.keywise.internal.measure.Count;
import io.keywise.internal.measure.MeasureScope;
import io.keywise.internal.measure.Pick;
import io.keywise.internal.measure.ShownRow;
import io.keywise.internal.measure.Totals;
import io.keywise.internal.measure.Variables;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.StageContext;
import io.keywise.internal.plan.Untimed;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Type;
import io.keywise.internal.time.Time;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the reports that cut a key's rows into segments share: numbers, spans, measures, per=row.
 */
final class SegmentOutputs {
  private final Binder binder;
  private final String numberName;
  private final boolean perRow;
  private final Column number;
  private @Nullable Cohesion cohesion;
  private @Nullable ShownRow shown;

  SegmentOutputs(Binder binder, String numberName) {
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

  /** Has time read, and the rows without one dropped or, under per=row, passed by. */
  Time requireTime() {
    return binder.requireTime(perRow ? Untimed.OUTPUT : Untimed.DROPPED);
  }

  /** Lets mappers combine the rows that cohere, if nothing else needs them. It precedes cutBy. */
  void combine(Cohesion rows) {
    cohesion = perRow ? null : rows;
  }

  /** Has a whole row of each segment output in place of the key. It precedes cutBy. */
  void show(ShownRow row) {
    if (perRow) {
      throw new KeywiseException(
          "The setting row picks one row of each run, and per=row gives them all. Leave one of them out.");
    }
    shown = row;
  }

  /** Binds a report whose segments follow one another and hold every timed row. */
  void cutBy(Function<StageContext, Segmenter> segmenters, Consumer<Totals> columnsAfterSpan) {
    cutBy(segmenters, requireTime().column(), columnsAfterSpan);
  }

  /** The same, with {@code last_at} taken from a slot of the segment's last row. */
  void cutBy(
      Function<StageContext, Segmenter> segmenters,
      Column lastAt,
      Consumer<Totals> columnsAfterSpan) {
    Column slot = number;
    Function<StageContext, Segmenter> cutting =
        cohesion == null ? segmenters : unbroken(segmenters, binder.marks());
    binder.then((context, next) -> new SegmentStage(cutting.apply(context), slot, next));
    if (perRow) {
      outputRows();
      MeasureScope.bindRunning(binder, Variables.NONE);
    } else {
      outputSegments(lastAt, columnsAfterSpan, Variables.NONE);
    }
  }

  /** Begins the output of per=row. */
  void outputRows() {
    binder.outputs().input();
    binder.outputs().fixed(numberName, number);
  }

  /** Binds one output row for each segment that the stages so far start and finish. */
  void outputSegments(Column lastAt, Consumer<Totals> columnsAfterSpan, Variables variables) {
    Totals totals = new Totals(binder, variables, shown);
    totals.fixed(numberName, Pick.first(number));
    totals.fixed("first_at", Pick.first(binder.readTime().column()));
    totals.fixed("last_at", Pick.last(lastAt));
    totals.fixed("row_count", Count.rows());
    columnsAfterSpan.accept(totals);
    Combining.thenOutput(binder, totals, cohesion);
  }

  private static Function<StageContext, Segmenter> unbroken(
      Function<StageContext, Segmenter> segmenters, Column marks) {
    return segmenters.andThen(segmenter -> new Unbroken(segmenter, marks));
  }

  private enum Per {
    SEGMENT,
    ROW
  }
}
