package io.keywise.internal.funnel;

import io.keywise.internal.expression.Evaluator;
import io.keywise.internal.expression.Expression;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Forwarding;
import io.keywise.internal.plan.NamedExpression;
import io.keywise.internal.plan.Stage;
import io.keywise.internal.plan.StageContext;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;
import io.keywise.internal.time.Time;
import java.util.List;

/** kw_funnel: one row for each key, with its level and the columns of its furthest attempt. */
public final class FunnelStage extends Forwarding {
  private final FunnelRules rules;
  private final Time time;
  private final Evaluator[] steps;
  private final Evaluator unless;
  private final StepColumns columns;
  private final Attempts attempts;
  private final TiedRows tied;
  private final Row out;

  // The current tie: its number, and its time as the user spells it.
  private long tiedGroup;
  private final Value tiedAt = new Value();

  private FunnelStage(FunnelRules rules, StepColumns columns, StageContext context, Stage next) {
    super(next);
    this.rules = rules;
    this.columns = columns;
    time = rules.time;
    steps = rules.steps.stream().map(Expression::open).toArray(Evaluator[]::new);
    unless = rules.unless.open();
    attempts = new Attempts(rules);
    tied = new TiedRows(columns, context.workspace());
    out = context.newRow();
  }

  public static void bind(Binder binder) {
    FunnelRules rules = new FunnelRules(binder);
    StepScope scope = new StepScope(binder, rules.steps.size());
    List<NamedExpression> outputs = scope.readOutputs();
    binder.outputs().key();
    StepColumns columns = scope.columns();
    binder.outputs().fixed("level", rules.level);
    binder.outputs().fixed("reached_at", rules.reachedAt);
    binder.then((context, next) -> new FunnelStage(rules, columns, context, next));
    binder.thenOutput(outputs);
  }

  @Override
  public void start(Row first) {
    for (Column column : rules.key) {
      column.in(out).set(column.in(first));
    }
    attempts.reset();
    tiedGroup = -1;
    rules.reachedAt.in(out).setNull();
    next.start(first);
  }

  @Override
  public void accept(Row row) {
    if (attempts.level() == steps.length) {
      return;
    }
    long met = stepsMetBy(row);
    boolean endsOthers = unless.test(row);
    if (met == 0 && !endsOthers) {
      return;
    }
    if (rules.peerGroup.in(row).asLong() != tiedGroup) {
      takeTied();
      tiedGroup = rules.peerGroup.in(row).asLong();
      tiedAt.set(time.column().in(row));
      attempts.moveTo(time.of(row));
    }
    tied.add(met, endsOthers, row);
  }

  @Override
  public void finish() {
    takeTied();
    rules.level.in(out).setLong(attempts.level());
    if (!columns.isEmpty()) {
      columns.fill(attempts.furthest(), attempts.level(), out);
    }
    next.accept(out);
    next.finish();
  }

  private long stepsMetBy(Row row) {
    long met = 0;
    for (int step = 0; step < steps.length; step++) {
      met |= steps[step].test(row) ? 1L << step : 0;
    }
    return met;
  }

  private void takeTied() {
    int before = attempts.level();
    tied.drainTo(attempts);
    if (attempts.level() > before) {
      rules.reachedAt.in(out).set(tiedAt);
    }
  }
}
