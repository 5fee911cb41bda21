package io.keywise.internal.funnel;

import io.keywise.internal.expression.Expression;
import io.keywise.internal.expression.Functions;
import io.keywise.internal.expression.Scope;
import io.keywise.internal.options.Token;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.NamedExpression;
import io.keywise.internal.row.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The scope of a funnel's outputs: the key, and the columns of each step, as in step2.ts. */
final class StepScope implements Scope {
  private final Binder binder;
  private final Set<Column> read = new LinkedHashSet<>();
  private final List<Map<Column, Column>> slots = new ArrayList<>();

  StepScope(Binder binder, int steps) {
    this.binder = binder;
    while (slots.size() < steps) {
      slots.add(new HashMap<>());
    }
  }

  List<NamedExpression> readOutputs() {
    List<NamedExpression> outputs = new ArrayList<>();
    for (Tokens tokens : binder.options().measures()) {
      NamedExpression output = NamedExpression.read(tokens, this);
      binder.outputs().declare(output);
      outputs.add(output);
    }
    return outputs;
  }

  /** What the outputs so far have read. */
  StepColumns columns() {
    return new StepColumns(read, slots);
  }

  @Override
  public Expression name(Tokens tokens) {
    if (!tokens.peek(1).is(".")) {
      Column earlier = binder.earlierOutput(tokens);
      return earlier == null ? keyColumn(tokens) : Expression.of(earlier);
    }
    Map<Column, Column> ofStep = slots.get(step(tokens.next()));
    tokens.expect(".");
    Column column = binder.column(tokens);
    read.add(column);
    return Expression.of(ofStep.computeIfAbsent(column, input -> binder.newSlot(input.type())));
  }

  @Override
  public Expression call(Tokens tokens) {
    throw tokens
        .peek()
        .error(
            "A funnel takes no measures, and its outputs have no function "
                + tokens.peek().text()
                + ". Compute it beforehand with kw_running, and output it as step1.column."
                + Functions.OTHERS);
  }

  private Expression keyColumn(Tokens tokens) {
    Token name = tokens.peek();
    Column column = binder.column(tokens);
    if (!binder.call().key().contains(column)) {
      throw name.error("Say which step's row is meant, as in step1." + name.text() + ".");
    }
    return Expression.of(column);
  }

  private int step(Token name) {
    for (int step = 0; step < slots.size(); step++) {
      if (name.lowerCase().equals("step" + (step + 1))) {
        return step;
      }
    }
    throw name.error(
        "The funnel has no " + name.text() + ". Its steps are step1 to step" + slots.size() + ".");
  }
}
