package io.keywise.internal.funnel;

import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.Value;
import java.util.stream.Stream;

/**
 * A key's attempts that may still go on. Of those that have reached a step, only the one that did
 * so last is kept. It has also taken every earlier step last, so it has the most time left under
 * any limit.
 */
final class Attempts {
  private final FunnelRules rules;

  /** By their last step. {@link #openSteps} has a bit for each that exists. */
  private final Attempt[] open;

  private long openSteps;

  /** Under increasing=true, those whose last step was just now. They open when time moves on. */
  private final Attempt[] waiting;

  private long waitingSteps;
  private final Value now = new Value();
  private final ByteSink furthest = new ByteSink();
  private int level;

  Attempts(FunnelRules rules) {
    this.rules = rules;
    open = Stream.generate(Attempt::new).limit(rules.steps.size()).toArray(Attempt[]::new);
    waiting = Stream.generate(Attempt::new).limit(rules.steps.size()).toArray(Attempt[]::new);
  }

  void reset() {
    openSteps = 0;
    waitingSteps = 0;
    level = 0;
  }

  /** The most steps that any attempt has taken. */
  int level() {
    return level;
  }

  /** The rows of the first attempt that reached the level. */
  ByteSink furthest() {
    return furthest;
  }

  /** Sets the time of the rows that are taken next. */
  void moveTo(Value time) {
    if (waitingSteps != 0 && rules.time.line().compare(time, now) > 0) {
      for (long left = waitingSteps; left != 0; left &= left - 1) {
        int step = Long.numberOfTrailingZeros(left);
        Attempt replaced = open[step];
        open[step] = waiting[step];
        waiting[step] = replaced;
      }
      openSteps |= waitingSteps;
      waitingSteps = 0;
    }
    now.set(time);
  }

  /**
   * Takes a row that meets some steps, a bit each. It goes from the last step to the first, so that
   * the row serves an attempt only once.
   */
  void take(long met, boolean endsOthers, ByteSink row) {
    long taken = 0;
    for (long left = met & (openSteps << 1 | 1); left != 0; left ^= Long.highestOneBit(left)) {
      int step = Long.SIZE - 1 - Long.numberOfLeadingZeros(left);
      if (step == 0 || rules.allows(open[step - 1], step, now)) {
        reach(step, row);
        taken |= 1L << step;
      }
    }
    if (endsOthers) {
      openSteps = 0;
      waitingSteps = 0;
    }
    if (rules.increasing) {
      waitingSteps |= taken;
    } else {
      openSteps |= taken;
    }
  }

  private void reach(int step, ByteSink row) {
    Attempt attempt = (rules.increasing ? waiting : open)[step];
    if (step == 0) {
      attempt.start(now, row);
    } else {
      attempt.extend(open[step - 1], now, row);
    }
    if (step == level) {
      level++;
      furthest.clear();
      furthest.put(attempt.rows.bytes(), 0, attempt.rows.length());
    }
  }
}
