package io.keywise.internal.report;

import io.keywise.internal.options.Options;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Time;
import io.keywise.internal.plan.Timeline;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** kw_sessions: cuts after a pause, at a length, or where a row says so. */
final class Sessions implements Cutter {
  private final Time time;
  private final Timeline line;
  private final Value gap;
  private final @Nullable Value maxLength;
  private final @Nullable Predicate<Row> start;
  private final Value first = new Value();
  private final Value previous = new Value();

  private Sessions(Binder binder, Time time) {
    Options options = binder.options();
    this.time = time;
    line = time.line();
    gap = options.required("gap", line.type().kind().isNumber() ? "1800" : "30m", line::duration);
    maxLength = options.optional("max_length", line::duration).orElse(null);
    start = options.optional("start", binder::condition).orElse(null);
  }

  static void bind(Binder binder) {
    Segments segments = new Segments(binder, "session_number");
    segments.cutBy(new Sessions(binder, segments.time()), totals -> {});
  }

  @Override
  public boolean opens(Row row) {
    Value now = time.of(row);
    return line.exceeds(previous, now, gap)
        || (maxLength != null && line.exceeds(first, now, maxLength))
        || (start != null && start.test(row));
  }

  @Override
  public void add(Row row, boolean opensSegment) {
    previous.set(time.of(row));
    if (opensSegment) {
      first.set(previous);
    }
  }
}
