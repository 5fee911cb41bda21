package io.keywise.hive.internal.report;

import io.keywise.hive.internal.PortableGetters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.parse.PTFInvocationSpec.NullOrder;
import org.apache.hadoop.hive.ql.parse.PTFInvocationSpec.Order;
import org.apache.hadoop.hive.ql.parse.RowResolver;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ptf.OrderDef;
import org.apache.hadoop.hive.ql.plan.ptf.OrderExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.PartitionDef;
import org.apache.hadoop.hive.ql.plan.ptf.PartitionedTableFunctionDef;
import org.apache.hadoop.hive.ql.plan.ptf.ShapeDetails;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/**
 * The rows that carry pieces through Hive's shuffle: the input's columns, all NULL, then a piece's
 * bucket, position and data. Hive compiles the call a second time over these rows, so the input's
 * columns must still resolve, under their own aliases. Its column pruner drops them afterwards.
 */
final class Carrier {
  private static final List<String> NAMES =
      Arrays.asList("_keywise_bucket", "_keywise_position", "_keywise_data");
  private static final List<TypeInfo> TYPES =
      Arrays.asList(
          TypeInfoFactory.intTypeInfo,
          TypeInfoFactory.binaryTypeInfo,
          TypeInfoFactory.binaryTypeInfo);
  static final int BUCKET = 0;
  static final int POSITION = 1;
  static final int DATA = 2;

  private Carrier() {}

  static boolean isCarrier(RowResolver resolver, ColumnInfo column) {
    return NAMES.contains(resolver.reverseLookup(column.getInternalName())[1]);
  }

  /** The piece's three columns among these, or none. */
  static List<ColumnInfo> columnsIn(RowResolver resolver) {
    return PortableGetters.columns(resolver).stream()
        .filter(column -> isCarrier(resolver, column))
        .collect(Collectors.toList());
  }

  static StructObjectInspector inspector(HiveCall call) {
    List<String> names = new ArrayList<>(call.fieldNames);
    List<TypeInfo> types = new ArrayList<>(call.inputTypes());
    names.addAll(NAMES);
    types.addAll(TYPES);
    return HiveCall.struct(names, types);
  }

  static ShapeDetails shape(HiveCall call, RowResolver input) {
    RowResolver resolver = new RowResolver();
    List<TypeInfo> types = call.inputTypes();
    for (int i = 0; i < types.size(); i++) {
      String field = call.fieldNames.get(i);
      String[] name = input.reverseLookup(field);
      resolver.put(name[0], name[1], new ColumnInfo(field, types.get(i), name[0], false));
    }
    for (int i = 0; i < NAMES.size(); i++) {
      resolver.put(null, NAMES.get(i), new ColumnInfo(NAMES.get(i), TYPES.get(i), null, false));
    }
    ShapeDetails shape = new ShapeDetails();
    shape.setRr(resolver);
    shape.setOI(inspector(call));
    shape.setSerdeClassName(LazyBinarySerDe.class.getName());
    return shape;
  }

  /** Has Hive partition by bucket and sort by position, instead of by the user's key and order. */
  static void shuffleBy(List<ColumnInfo> carrier, PartitionedTableFunctionDef def) {
    PartitionDef partition = new PartitionDef();
    partition.addExpression(reading(carrier.get(BUCKET), new PTFExpressionDef()));
    OrderExpressionDef position = reading(carrier.get(POSITION), new OrderExpressionDef());
    position.setOrder(Order.ASC);
    position.setNullOrder(NullOrder.NULLS_FIRST);
    OrderDef order = new OrderDef();
    order.addExpression(position);
    def.setPartition(partition);
    def.setOrder(order);
  }

  private static <T extends PTFExpressionDef> T reading(ColumnInfo column, T expression) {
    expression.setExprNode(new ExprNodeColumnDesc(column));
    expression.setExpressionTreeString(column.getInternalName());
    return expression;
  }
}
