package io.keywise.internal.condition;

import static java.util.Objects.requireNonNull;

import io.keywise.internal.options.Token;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import io.keywise.internal.row.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Comparisons and connectives, with SQL's three truth values. */
final class Logic {
  private static final Map<String, IntPredicate> COMPARISONS = new HashMap<>();

  static {
    COMPARISONS.put("=", order -> order == 0);
    COMPARISONS.put("==", order -> order == 0);
    COMPARISONS.put("<>", order -> order != 0);
    COMPARISONS.put("!=", order -> order != 0);
    COMPARISONS.put("<", order -> order < 0);
    COMPARISONS.put("<=", order -> order <= 0);
    COMPARISONS.put(">", order -> order > 0);
    COMPARISONS.put(">=", order -> order >= 0);
  }

  private Logic() {}

  static boolean isComparison(Token token) {
    return token.category() == Token.Category.SYMBOL && COMPARISONS.containsKey(token.text());
  }

  static Expression compare(Expression left, String comparison, Expression right, Token at) {
    if (left.isNullConstant() || right.isNullConstant()) {
      return Expression.NULL;
    }
    IntPredicate holds = requireNonNull(COMPARISONS.get(comparison));
    Type type = Casts.common(left, right, at);
    Kind kind = type.kind();
    Expression castLeft = Casts.to(type, left, at);
    Expression castRight = Casts.to(type, right, at);
    Value out = new Value();
    return Expression.of(
        Type.BOOLEAN,
        row -> {
          Value a = castLeft.evaluate(row);
          Value b = castRight.evaluate(row);
          return a.isNull() || b.isNull()
              ? out.setNull()
              : out.setBoolean(holds.test(Values.compare(kind, a, b)));
        });
  }

  /** The left side is evaluated once, or nested INs would take exponential time. */
  static Expression in(Expression left, List<Expression> choices, Token at) {
    Value held = new Value();
    Expression operand = left.isConstant() ? left : Expression.of(left.type(), row -> held);
    Expression anyEqual =
        any(
            choices.stream()
                .map(choice -> compare(operand, "=", choice, at))
                .collect(Collectors.toList()));
    return Expression.of(
        Type.BOOLEAN,
        row -> {
          held.set(left.evaluate(row));
          return anyEqual.evaluate(row);
        });
  }

  static Expression isNull(Expression operand) {
    Value out = new Value();
    return Expression.of(Type.BOOLEAN, row -> out.setBoolean(operand.evaluate(row).isNull()));
  }

  static Expression not(Expression operand) {
    return operand.map(Type.BOOLEAN, (value, out) -> out.setBoolean(!value.isTrue()));
  }

  static Expression any(List<Expression> operands) {
    return decidedBy(true, operands);
  }

  static Expression all(List<Expression> operands) {
    return decidedBy(false, operands);
  }

  private static Expression decidedBy(boolean decisive, List<Expression> operands) {
    Expression[] parts = operands.toArray(new Expression[0]);
    Value out = new Value();
    return Expression.of(
        Type.BOOLEAN,
        row -> {
          boolean unknown = false;
          for (Expression part : parts) {
            Value value = part.evaluate(row);
            if (value.isNull()) {
              unknown = true;
            } else if (value.isTrue() == decisive) {
              return out.setBoolean(decisive);
            }
          }
          return unknown ? out.setNull() : out.setBoolean(!decisive);
        });
  }
}
