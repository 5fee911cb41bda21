package io.keywise.hive.internal.aggregate;

import io.keywise.hive.internal.cell.HiveTypes;
import io.keywise.internal.bridge.GroupShape;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** A call's arguments, checked. It travels in the plan, because a reducer sees only bytes. */
final class AggregateCall implements Serializable {
  private static final long serialVersionUID = 1L;

  final OrderedFunction function;
  final TypeInfo valueType;
  private final int limit;
  final OrderTerm[] order;
  final boolean mayHideDirections;

  AggregateCall(OrderedFunction function, ObjectInspector[] arguments, CallSite site)
      throws UDFArgumentException {
    this.function = function;
    if (arguments.length <= function.orderStart()) {
      throw mistake("an order is missing");
    }
    valueType = TypeInfoUtils.getTypeInfoFromObjectInspector(arguments[0]);
    if (function == OrderedFunction.KW_LIST_TOP) {
      limit = limit(String.valueOf(HiveTypes.constantOf(arguments[1])));
    } else {
      limit = function.returnsList() ? GroupShape.UNLIMITED : 1;
    }
    order = order(arguments, site.mayHaveFoldedColumns()).toArray(new OrderTerm[0]);
    mayHideDirections = site.mayHideDirections(function.toString());
  }

  GroupShape shape() {
    boolean distinct = function == OrderedFunction.KW_COLLECT_SET;
    String remedy =
        "Keep fewer values with " + (distinct ? "a WHERE" : "kw_list_top(value, n, order...)");
    return new GroupShape(
        function.toString(), limit, function == OrderedFunction.KW_LAST, distinct, remedy);
  }

  private int limit(String n) throws UDFArgumentException {
    if (!n.matches("[1-9]\\d{0,8}")) {
      throw mistake(
          "n must be a constant whole number from 1 to 999999999"
              + CallSite.hiddenConstantRemedy());
    }
    return Integer.parseInt(n);
  }

  /** With {@code folded}, a constant in the order may be a column whose value Hive worked out. */
  private List<OrderTerm> order(ObjectInspector[] arguments, boolean folded)
      throws UDFArgumentException {
    List<OrderTerm> terms = new ArrayList<>();
    OrderTerm undirected = null;
    for (int i = function.orderStart(); i < arguments.length; i++) {
      if (arguments[i] instanceof ConstantObjectInspector) {
        String text = String.valueOf(HiveTypes.constantOf(arguments[i]));
        if (undirected != null && undirected.direct(text)) {
          undirected = null;
          continue;
        }
        if (!folded) {
          throw mistake(
              "argument "
                  + (i + 1)
                  + " is the constant '"
                  + text
                  + "'. The order is one or more"
                  + " expressions, each optionally followed by one constant such as 'asc', 'desc'"
                  + " or 'desc nulls first'");
        }
      }
      if (!ObjectInspectorUtils.compareSupported(arguments[i])) {
        throw mistake(
            "argument " + (i + 1) + " is a " + arguments[i].getTypeName() + ", which has no order");
      }
      undirected = new OrderTerm(i);
      terms.add(undirected);
    }
    return terms;
  }

  private UDFArgumentException mistake(String cause) {
    return new UDFArgumentException(function.syntax() + ": " + cause + ".");
  }
}
