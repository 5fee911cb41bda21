package io.keywise.hive;

import static org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory.getStandardListObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableByteObjectInspector;

import io.keywise.hive.internal.ReducerToken;
import io.keywise.hive.internal.SessionClasses;
import io.keywise.hive.internal.cell.HiveTypes;
import io.keywise.internal.sort.Partitions;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.IntWritable;
import org.jspecify.annotations.Nullable;

/**
 * {@code kw_partition}: a token for DISTRIBUTE BY that Hive hashes to FirstPartitioner's reducer.
 *
 * <p>It is the reducer's number as a TINYINT where that fits, and otherwise an array of its digits.
 */
@Description(
    name = "kw_partition",
    value =
        "_FUNC_(first, n) - A token for DISTRIBUTE BY that sends the row to the reducer which"
            + " FirstPartitioner picks of n",
    extended =
        "first is an INT and n a constant. The token is valid when exactly n reducers run.\n"
            + "Example:\n"
            + "  > SET mapred.reduce.tasks=3;\n"
            + "  > SELECT first, second FROM pairs\n"
            + "    DISTRIBUTE BY _FUNC_(first, 3) SORT BY first, second;")
public final class KwPartition extends GenericUDF {
  static {
    SessionClasses.loadAll();
  }

  private final transient ByteWritable small = new ByteWritable();
  private transient @Nullable PrimitiveObjectInspector firstInspector;
  private transient int reducers;

  /** Creates the function, which Hive then initializes. */
  public KwPartition() {}

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    if (arguments.length != 2) {
      throw new UDFArgumentException("kw_partition takes two arguments: kw_partition(first, n).");
    }
    if (!arguments[0].getTypeName().matches("tinyint|smallint|int|void")) {
      throw new UDFArgumentException(
          "kw_partition takes an INT as first, not " + arguments[0].getTypeName() + ".");
    }
    Object n = HiveTypes.constantOf(arguments[1]);
    reducers = n instanceof IntWritable ? ((IntWritable) n).get() : 0;
    if (reducers < 1) {
      throw new UDFArgumentException(
          "kw_partition takes the number of reducers as n: a constant INT of 1 or more.");
    }
    firstInspector = (PrimitiveObjectInspector) arguments[0];
    return fitsTinyint()
        ? writableByteObjectInspector
        : getStandardListObjectInspector(writableByteObjectInspector);
  }

  @Override
  public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    Object first = arguments[0].get();
    if (first == null) {
      return null;
    }
    int reducer =
        Partitions.reducerOf(PrimitiveObjectInspectorUtils.getInt(first, firstInspector), reducers);
    if (fitsTinyint()) {
      small.set((byte) reducer);
      return small;
    }
    return ReducerToken.of(reducer);
  }

  private boolean fitsTinyint() {
    return reducers - 1 <= Byte.MAX_VALUE;
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return "kw_partition(" + String.join(", ", arguments) + ")";
  }
}
