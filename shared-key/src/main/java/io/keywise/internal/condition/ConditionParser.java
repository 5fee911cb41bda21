package io.keywise.internal.condition;

import io.keywise.internal.options.Token;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Reads a condition with SQL's precedence, and checks its types as it goes. It recurses only into
 * parentheses, whose depth the lexer limits.
 */
public final class ConditionParser {
  private final Tokens tokens;
  private final Scope scope;

  private ConditionParser(Tokens tokens, Scope scope) {
    this.tokens = tokens;
    this.scope = scope;
  }

  /** Reads as far as the condition goes. Only TRUE meets it. */
  public static Predicate<Row> parse(Tokens tokens, Scope scope) {
    Token start = tokens.peek();
    Expression condition = truthValue(new ConditionParser(tokens, scope).or(), start);
    return row -> condition.evaluate(row).isTrue();
  }

  private Expression or() {
    return connected("OR", this::and, Logic::any);
  }

  private Expression and() {
    return connected("AND", this::not, Logic::all);
  }

  private Expression connected(
      String connective,
      Supplier<Expression> operand,
      Function<List<Expression>, Expression> combine) {
    Token start = tokens.peek();
    Expression first = operand.get();
    if (!tokens.peek().is(connective)) {
      return first;
    }
    List<Expression> operands = new ArrayList<>();
    operands.add(truthValue(first, start));
    while (tokens.skip(connective)) {
      start = tokens.peek();
      operands.add(truthValue(operand.get(), start));
    }
    return combine.apply(operands);
  }

  private Expression not() {
    int count = 0;
    while (tokens.skip("NOT")) {
      count++;
    }
    Token start = tokens.peek();
    Expression operand = nullTest();
    return count == 0 ? operand : negatedIf(count % 2 == 1, truthValue(operand, start));
  }

  private Expression nullTest() {
    Expression operand = comparison();
    if (!tokens.skip("IS")) {
      return operand;
    }
    boolean negated = tokens.skip("NOT");
    tokens.expect("NULL");
    return negatedIf(negated, Logic.isNull(operand));
  }

  private Expression comparison() {
    Expression left = sum();
    Token operator = tokens.peek();
    if (Logic.isComparison(operator)) {
      return Logic.compare(left, tokens.next().text(), sum(), operator);
    }
    if (operator.is("IN") || (operator.is("NOT") && tokens.peek(1).is("IN"))) {
      boolean negated = tokens.skip("NOT");
      tokens.expect("IN");
      tokens.expect("(");
      List<Expression> choices = tokens.list(ignored -> sum());
      tokens.expect(")");
      return negatedIf(negated, Logic.in(left, choices, operator));
    }
    if (operator.is("LIKE") || operator.is("BETWEEN") || operator.is("MATCHES")) {
      throw operator.error(
          "Conditions have no "
              + operator.text()
              + ". They have = <> < <= > >=, IN and IS NULL;"
              + " compute anything else beforehand, as a boolean column.");
    }
    return left;
  }

  private Expression sum() {
    return chain("+", "-", () -> chain("*", "/", this::signed));
  }

  private Expression chain(String operator, String inverse, Supplier<Expression> operand) {
    Arithmetic chain = new Arithmetic(operand.get());
    while (tokens.peek().is(operator) || tokens.peek().is(inverse)) {
      chain.apply(tokens.next(), operand.get());
    }
    return chain.result();
  }

  private Expression signed() {
    Token sign = tokens.peek();
    boolean negative = false;
    while (tokens.peek().is("-") || tokens.peek().is("+")) {
      negative ^= tokens.next().is("-");
    }
    Expression operand = primary();
    if (sign.is("-") || sign.is("+")) {
      Arithmetic.checkNumber(operand, sign);
    }
    return negative ? Arithmetic.negate(operand) : operand;
  }

  private Expression primary() {
    Token token = tokens.peek();
    if (tokens.skip("(")) {
      Expression inner = or();
      tokens.expect(")");
      return inner;
    }
    if (tokens.skip("NULL")) {
      return Expression.NULL;
    }
    if (tokens.skip("TRUE") || tokens.skip("FALSE")) {
      return Expression.constant(Type.BOOLEAN, new Value().setBoolean(token.is("TRUE")));
    }
    if (token.category() == Token.Category.TEXT) {
      return Expression.constant(Type.STRING, new Value().setString(tokens.next().text()));
    }
    if (!token.isName()) {
      return number(tokens.number("a column, a number, text in quotes, TRUE or FALSE"));
    }
    return Expression.of(tokens.peek(1).is("(") ? neighbour() : scope.column(tokens));
  }

  private Column neighbour() {
    Token function = tokens.next();
    if (!function.is("prev") && !function.is("next")) {
      throw function.error(
          "Unknown function "
              + function.text()
              + ". Conditions have prev(column, n) and"
              + " next(column, n); compute anything else beforehand.");
    }
    tokens.expect("(");
    Column column = scope.column(tokens);
    long rows = tokens.skip(",") ? tokens.wholeNumber(0) : 1;
    tokens.expect(")");
    return scope.shifted(column, function.is("prev") ? -rows : rows);
  }

  private static Expression number(BigDecimal number) {
    return number.scale() == 0 && number.unscaledValue().bitLength() < Long.SIZE
        ? Expression.constant(Type.BIGINT, new Value().setLong(number.longValue()))
        : Expression.constant(Type.DECIMAL, new Value().setDecimal(number));
  }

  private static Expression negatedIf(boolean negated, Expression operand) {
    return negated ? Logic.not(operand) : operand;
  }

  private static Expression truthValue(Expression expression, Token start) {
    if (expression.kind() != Kind.BOOLEAN) {
      throw start.error(
          "Expected a condition, not a value of type "
              + expression.type()
              + ". Compare it with something.");
    }
    return expression;
  }
}
