package io.keywise.internal.condition;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** A typed part of a condition. Its result is good until it is evaluated again. */
final class Expression {
  /** The NULL that a user wrote, which takes the type of whatever it meets. */
  static final Expression NULL = constant(Type.BOOLEAN, new Value());

  private final Type type;
  private final boolean isConstant;
  private final Function<Row, Value> evaluator;

  private Expression(Type type, boolean isConstant, Function<Row, Value> evaluator) {
    this.type = type;
    this.isConstant = isConstant;
    this.evaluator = evaluator;
  }

  static Expression of(Type type, Function<Row, Value> evaluator) {
    return new Expression(type, false, evaluator);
  }

  static Expression of(Column column) {
    return of(column.type(), column::in);
  }

  static Expression constant(Type type, Value value) {
    return new Expression(type, true, row -> value);
  }

  Value evaluate(Row row) {
    return evaluator.apply(row);
  }

  Type type() {
    return type;
  }

  Kind kind() {
    return type.kind();
  }

  boolean isConstant() {
    return isConstant;
  }

  Value constantValue() {
    return evaluate(new Row(0));
  }

  boolean isNullConstant() {
    return isConstant && constantValue().isNull();
  }

  /** Applies {@code function}, which writes into its second argument, to all but NULL. */
  Expression map(Type resultType, BinaryOperator<Value> function) {
    Value result = new Value();
    Function<Row, Value> mapped =
        row -> {
          Value value = evaluate(row);
          return value.isNull() ? value : function.apply(value, result);
        };
    return isConstant ? constant(resultType, mapped.apply(new Row(0))) : of(resultType, mapped);
  }
}
