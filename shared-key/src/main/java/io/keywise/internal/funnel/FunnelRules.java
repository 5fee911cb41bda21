package io.keywise.internal.funnel;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.expression.Expression;
import io.keywise.internal.options.Options;
import io.keywise.internal.options.Token;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Untimed;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import io.keywise.internal.time.Time;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A funnel's settings: its steps, the limits that an attempt must keep, and its slots. */
final class FunnelRules {
  /** A set of steps is a long, with room left for what {@link TiedRows} sorts by. */
  static final int MAX_STEPS = 50;

  final Time time;
  final List<Expression> steps;
  final Expression unless;
  final boolean increasing;
  final List<Column> key;
  final Column peerGroup;
  final Column level;
  final Column reachedAt;
  private final @Nullable Value within;

  /** For each step after the first, the most time since the step before. */
  private final @Nullable List<Value> stepWithin;

  FunnelRules(Binder binder) {
    Options options = binder.options();
    time = binder.requireTime(Untimed.DROPPED);
    steps =
        options.required(
            "steps", "(event = \"view\", event = \"buy\")", all -> all.list(binder::condition));
    if (steps.size() > MAX_STEPS) {
      throw new KeywiseException(
          "There are " + steps.size() + " steps, more than the limit of " + MAX_STEPS + ".");
    }
    within = options.optional("within", time.line()::duration).orElse(null);
    stepWithin = options.optional("step_within", this::stepLimits).orElse(null);
    increasing = options.flag("increasing");
    unless = options.optional("unless", binder::condition).orElse(Expression.FALSE);
    key = binder.call().key();
    peerGroup = binder.peerGroup();
    level = binder.newSlot(Type.BIGINT);
    reachedAt = binder.newSlot(time.column().type());
  }

  /** Whether an attempt may take its next step, counted from 0, at a time. */
  boolean allows(Attempt attempt, int step, Value at) {
    return (within == null || !time.line().exceeds(attempt.startedAt, at, within))
        && (stepWithin == null
            || !time.line().exceeds(attempt.lastAt, at, stepWithin.get(step - 1)));
  }

  private List<Value> stepLimits(Tokens tokens) {
    Token start = tokens.peek();
    List<Value> limits = tokens.list(time.line()::duration);
    int gaps = steps.size() - 1;
    if (limits.size() == 1) {
      return Collections.nCopies(gaps, limits.get(0));
    }
    if (limits.size() != gaps) {
      throw start.error(
          "step_within has "
              + limits.size()
              + " durations. Give one for all steps, or one for each step after the first: here "
              + gaps
              + ".");
    }
    return limits;
  }
}
