package io.keywise.hive.internal.report;

import io.keywise.hive.internal.LeadLag;
import io.keywise.hive.internal.PortableGetters;
import io.keywise.hive.internal.cell.HiveTypes;
import io.keywise.internal.KeywiseException;
import io.keywise.internal.bridge.ReportCall;
import io.keywise.internal.row.TextOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.parse.PTFInvocationSpec.NullOrder;
import org.apache.hadoop.hive.ql.parse.PTFInvocationSpec.Order;
import org.apache.hadoop.hive.ql.parse.RowResolver;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDescUtils;
import org.apache.hadoop.hive.ql.plan.ptf.OrderExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.PartitionedTableFunctionDef;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reads a call out of what Hive's compiler made of it. */
final class CallReader {
  /** The syntax tree of {@code name} or {@code alias.name}. */
  private static final Pattern COLUMN = Pattern.compile("(?i)(\\(\\. )?\\(TOK_TABLE_OR_COL .*");

  /** What Hive selects after a table's own columns, when it applies a row filter or a mask. */
  private static final Pattern VIRTUAL_COLUMNS =
      Pattern.compile(
          "(?i)block__offset__inside__file,input__file__name,(row__offset__inside__block,)?"
              + "row__id(,row__is__deleted)?");

  private CallReader() {}

  static HiveCall read(String report, PartitionedTableFunctionDef def) {
    HiveCall call = new HiveCall(new ReportCall(report, options(def.getArgs()), TextOrder.UTF_8));
    int keys = 0;
    RowResolver resolver = def.getInput().getOutputShape().getRr();
    for (ColumnInfo column : inputColumns(resolver)) {
      call.names.add(nameOf(column, resolver));
      call.fieldNames.add(column.getInternalName());
      call.typeNames.add(column.getType().getTypeName());
    }
    Map<String, Integer> computed = new HashMap<>();
    for (PTFExpressionDef key : def.getPartition().getExpressions()) {
      if (!isLiteral(key)) {
        call.report.partitionBy(columnOf(key, "key" + ++keys, call, computed));
      }
    }
    List<OrderExpressionDef> order = def.getOrder().getExpressions();
    for (OrderExpressionDef sort :
        order == null ? Collections.<OrderExpressionDef>emptyList() : order) {
      if (!isLiteral(sort)) {
        refusePosition(sort, computed);
        call.report.orderBy(
            columnOf(sort, spelling(sort.getExprNode(), call), call, computed),
            sort.getOrder() == Order.DESC,
            sort.getNullOrder() == NullOrder.NULLS_FIRST);
      }
    }
    return call;
  }

  private static List<ColumnInfo> inputColumns(RowResolver resolver) {
    List<ColumnInfo> columns = new ArrayList<>(PortableGetters.columns(resolver));
    columns.removeIf(column -> column.isHiddenVirtualCol() || Carrier.isCarrier(resolver, column));
    List<String> names = new ArrayList<>();
    columns.forEach(column -> names.add(nameOf(column, resolver)));
    for (int own = 1; own < names.size(); own++) {
      if (VIRTUAL_COLUMNS.matcher(String.join(",", names.subList(own, names.size()))).matches()) {
        return columns.subList(0, own);
      }
    }
    return columns;
  }

  private static String nameOf(ColumnInfo column, RowResolver resolver) {
    return resolver.reverseLookup(column.getInternalName())[1];
  }

  private static String options(@Nullable List<PTFExpressionDef> arguments) {
    if (arguments == null || arguments.isEmpty()) {
      return "";
    }
    ObjectInspector inspector = arguments.get(0).getOI();
    Object text = HiveTypes.constantOf(inspector);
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

  private static void refusePosition(PTFExpressionDef sort, Map<String, Integer> keys) {
    String text = sort.getExpressionTreeString();
    if (text.matches("\\d+") && !keys.containsKey(text)) {
      throw new KeywiseException(
          "In a call, ORDER BY " + text + " would sort by a constant. Write the column's name.");
    }
  }

  /** An expression that is no plain column becomes one, called {@code name}. */
  private static int columnOf(
      PTFExpressionDef expression, String name, HiveCall call, Map<String, Integer> computed) {
    ExprNodeDesc node = expression.getExprNode();
    String field = null;
    if (node instanceof ExprNodeColumnDesc) {
      field = ((ExprNodeColumnDesc) node).getColumn();
    } else if (node instanceof ExprNodeConstantDesc) {
      // A subquery's constant column arrives as its value, and on Hive 2 without its origin.
      field = ((ExprNodeConstantDesc) node).getFoldedFromCol();
      String written = expression.getExpressionTreeString().replaceAll(".* |\\)", "");
      for (int i = 0; field == null && i < call.inputWidth(); i++) {
        if (call.names.get(i).equalsIgnoreCase(written)) {
          field = call.fieldNames.get(i);
        }
      }
    }
    int index = call.fieldNames.indexOf(field);
    // The two compilations must agree, and only the first folds constant columns.
    if (index >= 0 && COLUMN.matcher(expression.getExpressionTreeString()).matches()) {
      return index;
    }
    LeadLag.refuseIn(node, "A key or an order");
    if (!ExprNodeDescUtils.isDeterministic(node)) {
      throw new KeywiseException(
          spelling(node, call)
              + " would have another value if a task ran again."
              + " Store it in a table first, and use that column.");
    }
    return computed.computeIfAbsent(
        expression.getExpressionTreeString(),
        text -> {
          call.computed.add(node);
          call.names.add(name);
          call.typeNames.add(node.getTypeInfo().getTypeName());
          return call.names.size() - 1;
        });
  }

  /** With the user's names for columns, in place of Hive's. */
  private static String spelling(ExprNodeDesc node, HiveCall call) {
    String text = node.getExprString();
    for (int i = 0; i < call.inputWidth(); i++) {
      text =
          text.replaceAll(
              "\\b" + Pattern.quote(call.fieldNames.get(i)) + "\\b",
              Matcher.quoteReplacement(call.names.get(i)));
    }
    return text;
  }
}
