package io.keywise.hive.internal.report;

import io.keywise.hive.internal.PortableGetters;
import io.keywise.internal.KeywiseException;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.parse.PTFInvocationSpec.NullOrder;
import org.apache.hadoop.hive.ql.parse.PTFInvocationSpec.Order;
import org.apache.hadoop.hive.ql.parse.RowResolver;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ptf.OrderExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.PartitionedTableFunctionDef;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reads a call out of what Hive's compiler made of it. */
final class CallReader {
  private CallReader() {}

  static HiveCall read(String report, PartitionedTableFunctionDef def) {
    HiveCall call = new HiveCall();
    call.report = report;
    call.options = options(def.getArgs());
    RowResolver resolver = def.getInput().getOutputShape().getRr();
    for (ColumnInfo column : PortableGetters.columns(resolver)) {
      if (!column.isHiddenVirtualCol() && !Carrier.isCarrier(resolver, column)) {
        call.names.add(resolver.reverseLookup(column.getInternalName())[1]);
        call.fieldNames.add(column.getInternalName());
        call.typeNames.add(column.getType().getTypeName());
      }
    }
    for (PTFExpressionDef key : def.getPartition().getExpressions()) {
      if (!isLiteral(key)) {
        call.key.add(columnOf(key, call));
      }
    }
    List<OrderExpressionDef> order = def.getOrder().getExpressions();
    for (OrderExpressionDef sort :
        order == null ? Collections.<OrderExpressionDef>emptyList() : order) {
      if (!isLiteral(sort)) {
        call.order.add(columnOf(sort, call));
        call.descending.add(sort.getOrder() == Order.DESC);
        call.nullsFirst.add(sort.getNullOrder() == NullOrder.NULLS_FIRST);
      }
    }
    return call;
  }

  private static String options(@Nullable List<PTFExpressionDef> arguments) {
    if (arguments == null || arguments.isEmpty()) {
      return "";
    }
    ObjectInspector inspector = arguments.get(0).getOI();
    Object text =
        inspector instanceof ConstantObjectInspector
            ? ((ConstantObjectInspector) inspector).getWritableConstantValue()
            : null;
    if (arguments.size() > 1 || text == null || !(inspector instanceof StringObjectInspector)) {
      throw new KeywiseException(
          "The only argument is one constant string, as in options('gap=30m, count() AS n').");
    }
    return text.toString();
  }

  /** Hive partitions a call without a key by the literal 0. */
  private static boolean isLiteral(PTFExpressionDef expression) {
    return expression.getExpressionTreeString().equals("0");
  }

  private static int columnOf(PTFExpressionDef expression, HiveCall call) {
    ExprNodeDesc node = expression.getExprNode();
    String field = null;
    if (node instanceof ExprNodeColumnDesc) {
      field = ((ExprNodeColumnDesc) node).getColumn();
    } else if (node instanceof ExprNodeConstantDesc) {
      // A subquery's constant column arrives as its value.
      field = ((ExprNodeConstantDesc) node).getFoldedFromCol();
    }
    int index = call.fieldNames.indexOf(field);
    if (index < 0) {
      throw new KeywiseException(
          "The key and the order are plain columns, and "
              + node.getExprString()
              + " is not. Compute it beforehand: ON (SELECT *, expression AS name FROM ...) t.");
    }
    return index;
  }
}
