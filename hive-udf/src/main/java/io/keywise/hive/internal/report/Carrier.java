package io.keywise.hive.internal.report;

import io.keywise.hive.internal.PortableGetters;
import io.keywise.hive.internal.ReducerToken;
import io.keywise.hive.internal.cell.HiveTypes;
import io.keywise.internal.row.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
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
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/**
 * The rows that cross Hive's shuffle: the input's columns, all NULL, then a bucket, a position and
 * data. Hive compiles the call a second time over these rows, so the input's columns must still
 * resolve, under their own aliases. They also bring the input's statistics across.
 */
final class Carrier {
  private static final List<String> NAMES =
      Arrays.asList("_keywise_bucket", "_keywise_position", "_keywise_data");
  private static final List<TypeInfo> TYPES =
      Arrays.asList(
          TypeInfoFactory.getListTypeInfo(TypeInfoFactory.byteTypeInfo),
          TypeInfoFactory.binaryTypeInfo,
          TypeInfoFactory.binaryTypeInfo);
  private static final String TABLE = "_keywise_call";
  static final int BUCKET = 0;
  static final int POSITION = 1;
  static final int DATA = 2;

  private final @Nullable Object[] cells;

  /** A maker of such rows, which it reuses. */
  Carrier(HiveCall call) {
    cells = new Object[call.inputWidth() + NAMES.size()];
  }

  Object carry(Piece piece) {
    int first = cells.length - NAMES.size();
    cells[first + BUCKET] = ReducerToken.of(piece.bucket());
    cells[first + POSITION] = new BytesWritable(piece.position());
    cells[first + DATA] = piece.data().length == 0 ? null : new BytesWritable(piece.data());
    return cells;
  }

  /** Reads a binary column of such rows, as a reducer gets them. */
  static Function<Object, BytesWritable> bytes(StructObjectInspector rows, String fieldName) {
    StructField field = rows.getStructFieldRef(fieldName);
    BinaryObjectInspector cells = (BinaryObjectInspector) field.getFieldObjectInspector();
    return row -> cells.getPrimitiveWritableObject(rows.getStructFieldData(row, field));
  }

  static boolean isCarrier(RowResolver resolver, ColumnInfo column) {
    return NAMES.contains(resolver.reverseLookup(column.getInternalName())[1]);
  }

  /** The last three columns if these rows are a carrier's, or none. */
  static List<ColumnInfo> columnsIn(RowResolver resolver) {
    return PortableGetters.columns(resolver).stream()
        .filter(column -> isCarrier(resolver, column))
        .collect(Collectors.toList());
  }

  /**
   * The internal names. Hive's pruner applies one list of names to a function's input and output.
   * So an input column that is not read gets a new name, and all of these can be on the list.
   */
  static List<String> fieldNames(HiveCall call, Collection<String> read) {
    List<String> names = new ArrayList<>();
    for (String field : call.fieldNames) {
      names.add(read.contains(field) ? field : "_keywise_unread" + names.size());
    }
    names.addAll(NAMES);
    return names;
  }

  static StructObjectInspector inspector(HiveCall call, List<String> fieldNames) {
    List<TypeInfo> types = new ArrayList<>(call.inputTypes().subList(0, call.inputWidth()));
    types.addAll(TYPES);
    return HiveTypes.struct(fieldNames, types);
  }

  static ShapeDetails shape(
      HiveCall call, List<String> fieldNames, RowResolver input, long callId) {
    RowResolver resolver = new RowResolver();
    List<TypeInfo> types = call.inputTypes();
    for (int i = 0; i < call.inputWidth(); i++) {
      String[] name = input.reverseLookup(call.fieldNames.get(i));
      resolver.put(
          name[0], name[1], new ColumnInfo(fieldNames.get(i), types.get(i), name[0], false));
    }
    for (int i = 0; i < NAMES.size(); i++) {
      String table = TABLE + callId;
      resolver.put(table, NAMES.get(i), new ColumnInfo(NAMES.get(i), TYPES.get(i), table, false));
    }
    ShapeDetails shape = new ShapeDetails();
    shape.setRr(resolver);
    shape.setOI(inspector(call, fieldNames));
    shape.setSerdeClassName(LazyBinarySerDe.class.getName());
    return shape;
  }

  /** The number of the call, which the second compilation learns from a column's table alias. */
  static long callId(RowResolver resolver, ColumnInfo carrier) {
    return Long.parseLong(
        resolver.reverseLookup(carrier.getInternalName())[0].substring(TABLE.length()));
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
