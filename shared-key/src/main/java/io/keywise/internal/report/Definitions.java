package io.keywise.internal.report;

import io.keywise.internal.condition.ConditionParser;
import io.keywise.internal.condition.Scope;
import io.keywise.internal.options.Token;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.pattern.Automaton;
import io.keywise.internal.pattern.Labels;
import io.keywise.internal.pattern.VariableNames;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The conditions under which a row can be each of a pattern's variables. */
final class Definitions {
  private final Binder binder;
  private final VariableNames variables;
  private final List<Predicate<Row>> conditions;
  private final BitSet defined = new BitSet();
  private final Labels labels;

  Definitions(Binder binder, Automaton automaton) {
    this.binder = binder;
    variables = automaton.variables();
    conditions = new ArrayList<>(Collections.nCopies(variables.all().size(), row -> true));
    labels = new Labels(automaton);
    binder.options().optional("define", all -> all.list(this::define));
  }

  /** The variables that a row can be, good until the next call. */
  Labels of(Row row) {
    labels.clear();
    for (int variable = 0; variable < conditions.size(); variable++) {
      if (conditions.get(variable).test(row)) {
        labels.add(variable);
      }
    }
    return labels;
  }

  private Token define(Tokens tokens) {
    Token name = tokens.name("a variable, as in define=(UP AS price > prev(price))");
    int variable = variables.numberOf(name);
    if (defined.get(variable)) {
      throw name.error("The variable " + name.text() + " is defined twice.");
    }
    defined.set(variable);
    tokens.expect("AS");
    conditions.set(variable, ConditionParser.parse(tokens, new OwnRow(variable)));
    return name;
  }

  /** Lets the definition of UP say {@code UP.price} for {@code price}, as SQL does. */
  private final class OwnRow implements Scope {
    private final int variable;

    OwnRow(int variable) {
      this.variable = variable;
    }

    @Override
    public Column column(Tokens tokens) {
      if (tokens.peek().isName() && tokens.peek(1).is(".")) {
        Token name = tokens.next();
        if (variables.numberOf(name) != variable) {
          throw name.error(
              "A definition sees no other variable. Reach other rows with prev() and next().");
        }
        tokens.expect(".");
      }
      return binder.column(tokens);
    }

    @Override
    public Column shifted(Column column, long rows) {
      return binder.shifted(column, rows);
    }
  }
}
