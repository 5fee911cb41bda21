package io.keywise.internal.report;

import io.keywise.internal.measure.Pick;
import io.keywise.internal.measure.Place;
import io.keywise.internal.measure.RunningMeasures;
import io.keywise.internal.options.Options;
import io.keywise.internal.options.Token;
import io.keywise.internal.pattern.Automaton;
import io.keywise.internal.pattern.Labels;
import io.keywise.internal.pattern.Matcher;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Stage;
import io.keywise.internal.plan.Time;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import io.keywise.internal.spill.RowStore;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** kw_match: the stretches of a key's rows that fit a pattern. */
final class Match {
  private final Binder binder;
  private final Segments segments;
  private final Automaton automaton;
  private final Definitions definitions;
  private final boolean overlapping;
  private final @Nullable Deadlines deadlines;

  // The variable as which a row was matched: its number, and its name.
  private final Column variable;
  private final Column classifier;

  private Match(Binder binder, Time time) {
    Options options = binder.options();
    this.binder = binder;
    segments = new Segments(binder, "match_number");
    automaton = options.required("pattern", "(A DOWN+ UP+)", Automaton::new);
    definitions = new Definitions(binder, automaton);
    overlapping = options.choice("skip", Skip.PAST_LAST_ROW) == Skip.TO_NEXT_ROW;
    deadlines =
        options
            .optional("within", time.line()::duration)
            .map(within -> new Deadlines(time, within, binder.workspace()))
            .orElse(null);
    variable = binder.newSlot(Type.BIGINT);
    classifier = binder.newSlot(Type.STRING);
  }

  static void bind(Binder binder) {
    Time time = binder.time(Binder.Untimed.DROPPED);
    Match match = new Match(binder, time);
    binder.then(next -> match.new Matching(next));
    if (match.segments.perRow()) {
      match.segments.outputRows();
      binder.outputs().fixed("classifier", match.classifier);
      RunningMeasures.bind(binder, Place.RUNNING_IN_SEGMENT, match::rowsOf);
    } else {
      Column at = time.column();
      match.segments.outputSegments(at.type(), Pick.last(at), totals -> {}, match::rowsOf);
    }
  }

  private Predicate<Row> rowsOf(Token name) {
    int number = automaton.variables().numberOf(name);
    return row -> variable.in(row).asLong() == number;
  }

  /** Holds rows for the matcher, and starts and finishes the next stage once for each match. */
  private final class Matching implements Stage, Matcher.Rows {
    private final Stage next;
    private final RowStore held = binder.newStore();
    private final Row replayed = binder.newRow();
    private final Matcher matcher = new Matcher(automaton, overlapping, this, binder.workspace());
    private final Value[] names =
        automaton.variables().all().stream()
            .map(name -> new Value().setString(name))
            .toArray(Value[]::new);
    private long matches;

    Matching(Stage next) {
      this.next = next;
    }

    @Override
    public void start(Row first) {
      matches = 0;
    }

    @Override
    public void accept(Row row) {
      Labels labels = definitions.of(row);
      if (matcher.wants(labels)) {
        if (deadlines != null) {
          deadlines.add(row, held.end());
        }
        held.add(row);
        matcher.add(labels);
      }
    }

    @Override
    public void finish() {
      matcher.finish();
    }

    @Override
    public long limit(long start) {
      return deadlines == null ? Matcher.NO_LIMIT : deadlines.of(start);
    }

    @Override
    public void matched(long position, int matchedAs, boolean startsMatch) {
      binder.workspace().step();
      held.get(position, replayed);
      if (startsMatch) {
        matches++;
        next.start(replayed);
      }
      segments.number().in(replayed).setLong(matches);
      variable.in(replayed).setLong(matchedAs);
      if (segments.perRow()) {
        classifier.in(replayed).set(names[matchedAs]);
      }
      next.accept(replayed);
    }

    @Override
    public void endMatch() {
      next.finish();
    }

    @Override
    public void dropBefore(long position) {
      held.dropBefore(position);
      if (deadlines != null) {
        deadlines.dropBefore(position);
      }
    }

    @Override
    public void clear() {
      held.clear();
      if (deadlines != null) {
        deadlines.clear();
      }
    }
  }

  private enum Skip {
    PAST_LAST_ROW,
    TO_NEXT_ROW
  }
}
