package io.keywise.internal.measure;

import io.keywise.internal.options.Token;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import java.math.BigDecimal;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One measure as written: {@code function(arguments) FILTER (…) OVER (…) AS name}. */
final class MeasureCall {
  /** Which later rows belong to a row's frame. */
  enum Peers {
    NONE,
    OF_EQUAL_TIME,
    OF_EQUAL_ORDER
  }

  final Token start;
  final MeasureFunction function;
  final Token name;
  @Nullable Column column;
  boolean distinct;
  long count;
  BigDecimal fraction = new BigDecimal("0.5");
  @Nullable Predicate<Row> filter;
  @Nullable Frame frame;
  Peers peers = Peers.NONE;

  MeasureCall(Tokens tokens, Binder binder, Place place, Variables variables) {
    start = tokens.next();
    function = MeasureFunction.read(start, place);
    tokens.expect("(");
    if (function.takesColumn()) {
      readColumn(tokens, binder, place, variables);
      readParameter(tokens);
    }
    if (!tokens.skip(")")) {
      throw tokens.expected(
          ") here. A measure reads one plain column: compute an expression beforehand");
    }
    if (tokens.peek().is("FILTER")) {
      Token keyword = tokens.next();
      tokens.expect("(");
      tokens.expect("WHERE");
      addFilter(binder.condition(tokens), keyword);
      tokens.expect(")");
    }
    if (tokens.peek().is("OVER")) {
      readFrame(tokens, binder, place);
    }
    if (!tokens.skip("AS")) {
      throw tokens.expected("AS and a name for the measure");
    }
    name = tokens.name("a name for the measure");
    tokens.expectEnd();
  }

  private void readColumn(Tokens tokens, Binder binder, Place place, Variables variables) {
    if (tokens.peek().is("DISTINCT") && tokens.peek(1).isName()) {
      Token keyword = tokens.next();
      if (function != MeasureFunction.COUNT || place.isRunning()) {
        throw keyword.error("DISTINCT goes only in count, and not in kw_running or under per=row.");
      }
      distinct = true;
    }
    if (tokens.peek().isName() && tokens.peek(1).is(".")) {
      Token variable = tokens.next();
      tokens.expect(".");
      addFilter(variables.rowsOf(variable), variable);
    }
    boolean countsRows =
        function == MeasureFunction.COUNT
            && !distinct
            && (tokens.skip("*") || tokens.peek().is(")"));
    column = countsRows ? null : binder.column(tokens);
  }

  private void readParameter(Tokens tokens) {
    if (function == MeasureFunction.LIST) {
      count = tokens.skip(",") ? tokens.wholeNumber(1) : Long.MAX_VALUE;
    } else if (function == MeasureFunction.LAG || function == MeasureFunction.LEAD) {
      count = tokens.skip(",") ? tokens.wholeNumber(0) : 1;
    } else if (function == MeasureFunction.QUANTILE) {
      String wanted = "a fraction from 0 to 1, as in quantile(price, 0.9)";
      Token number = tokens.peek(1);
      if (!tokens.skip(",")) {
        throw tokens.expected(wanted);
      }
      fraction = tokens.number(wanted);
      if (fraction.compareTo(BigDecimal.ONE) > 0) {
        throw number.error("Expected " + wanted + ".");
      }
    }
  }

  private void addFilter(Predicate<Row> condition, Token at) {
    if (!function.takesFilter()) {
      throw at.error(
          function
              + " takes no FILTER or variable. Those go with count, sum, avg, min, max, first, last,"
              + " first_non_null, last_non_null and list.");
    }
    filter = filter == null ? condition : filter.and(condition);
  }

  private void readFrame(Tokens tokens, Binder binder, Place place) {
    Token keyword = tokens.next();
    if (place != Place.RUNNING || !function.takesFrame()) {
      throw keyword.error("OVER goes only in kw_running, after count, sum, avg, min or max.");
    }
    tokens.expect("(");
    boolean byRows = tokens.choice(Unit.class) == Unit.ROWS;
    boolean between = tokens.skip("BETWEEN");
    if (tokens.skip("UNBOUNDED")) {
      peers = byRows ? Peers.NONE : Peers.OF_EQUAL_ORDER;
    } else if (byRows) {
      frame = Frame.rows(tokens.wholeNumber(0));
    } else {
      frame = Frame.range(binder.time(), binder.time().line().duration(tokens));
      peers = Peers.OF_EQUAL_TIME;
    }
    tokens.expect("PRECEDING");
    if (between && !(tokens.skip("AND") && tokens.skip("CURRENT") && tokens.skip("ROW"))) {
      throw tokens.expected("AND CURRENT ROW, where every frame ends");
    }
    tokens.expect(")");
  }

  private enum Unit {
    ROWS,
    RANGE
  }
}
