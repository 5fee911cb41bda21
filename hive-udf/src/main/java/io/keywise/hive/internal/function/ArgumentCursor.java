package io.keywise.hive.internal.function;

import io.keywise.hive.internal.cell.HiveTypes;
import io.keywise.internal.KeywiseException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * Takes a call's arguments from left to right. An expression becomes a column of the report's
 * input, and a constant becomes text of its options.
 */
final class ArgumentCursor {
  private final ObjectInspector[] inspectors;
  private final FunctionCall call;
  private final String hiddenConstantRemedy;
  private int next;

  ArgumentCursor(ObjectInspector[] inspectors, FunctionCall call, String hiddenConstantRemedy) {
    this.inspectors = inspectors;
    this.call = call;
    this.hiddenConstantRemedy = hiddenConstantRemedy;
  }

  boolean hasMore() {
    return next < inspectors.length;
  }

  /** Returns the column as the options name it. */
  String column(String name) {
    call.addColumn(name, peek(name).getTypeName(), next++);
    return "`" + name + "`";
  }

  ArgumentCursor time(String name) {
    call.orderByNextColumn();
    column(name);
    return this;
  }

  String condition(String name) {
    String type = peek(name).getTypeName();
    if (!type.equals("boolean")) {
      throw new KeywiseException(
          name + " must be a condition, such as page = 'home', but its type is " + type + ".");
    }
    return column(name);
  }

  /** Takes all the remaining arguments, numbered from 1. */
  String oneOrMore(String name, UnaryOperator<String> take) {
    List<String> taken = new ArrayList<>();
    do {
      taken.add(take.apply(name + (taken.size() + 1)));
    } while (hasMore());
    return String.join(", ", taken);
  }

  /** A number, or a number and a unit. Nothing else may reach the options. */
  String constant(String name) {
    String text = String.valueOf(HiveTypes.constantOf(peek(name))).trim();
    next++;
    if (text.matches("\\d+(\\.\\d+)?E[-+]?\\d{1,3}")) {
      return new BigDecimal(text).toPlainString();
    }
    if (!text.matches("\\d+(\\.\\d+)? ?[a-zA-Z]*")) {
      throw new KeywiseException(
          name
              + " must be a constant that is not negative: "
              + (name.equals("alpha")
                  ? "a number such as 0.1"
                  : "a string such as '30m' for calendar times, or a number for numbers")
              + hiddenConstantRemedy
              + ".");
    }
    return text;
  }

  /** Passes over the next argument if it is NULL. */
  boolean skipNull() {
    boolean isNull =
        hasMore()
            && (inspectors[next].getTypeName().equals("void")
                || (inspectors[next] instanceof ConstantObjectInspector
                    && HiveTypes.constantOf(inspectors[next]) == null));
    next += isNull ? 1 : 0;
    return isNull;
  }

  private ObjectInspector peek(String name) {
    if (!hasMore()) {
      throw new KeywiseException("The argument " + name + " is missing.");
    }
    return inspectors[next];
  }
}
