package io.keywise.internal.report;

import io.keywise.internal.match.MatchRules;
import io.keywise.internal.measure.MeasureScope;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Untimed;
import io.keywise.internal.time.Time;

/** kw_match: the stretches of a key's rows that fit a pattern. */
final class Match {
  private Match() {}

  static void bind(Binder binder) {
    Time time = binder.requireTime(Untimed.DROPPED);
    SegmentOutputs segments = new SegmentOutputs(binder, "match_number");
    MatchRules rules = new MatchRules(binder, time, segments.number());
    boolean perRow = segments.perRow();
    binder.then((context, next) -> rules.open(perRow, context, next));
    if (perRow) {
      segments.outputRows();
      binder.outputs().fixed("classifier", rules.classifier());
      MeasureScope.bindRunning(binder, rules::rowsOf);
    } else {
      segments.outputSegments(time.column(), totals -> {}, rules::rowsOf);
    }
  }
}
