package io.keywise.hive.internal.aggregate;

import static java.util.Objects.requireNonNull;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableLongObjectInspector;

import io.keywise.hive.internal.function.ArgumentReader;
import io.keywise.hive.internal.function.FunctionCall;
import io.keywise.hive.internal.function.ReportFunction;
import io.keywise.hive.internal.task.HiveTask;
import io.keywise.internal.KeywiseException;
import io.keywise.internal.bridge.BoundReport;
import io.keywise.internal.bridge.GroupShape;
import io.keywise.internal.bridge.Receiver;
import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.RecordCodec;
import io.keywise.internal.row.Row;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/**
 * Collects the rows that meet a step, as the core's records, and runs kw_funnel on them in order.
 */
@SuppressWarnings("deprecation") // AggregationBuffer is in Hive's own signatures.
final class FunnelEvaluator extends GroupEvaluator {
  private static final long serialVersionUID = 1L;

  private final FunctionCall call;
  private transient @Nullable Receiver driver;
  private transient @Nullable RecordCodec codec;
  private transient @Nullable ArgumentReader reader;
  private transient @Nullable ByteSink scratch;

  FunnelEvaluator(FunctionCall call) {
    super(
        new GroupShape(
            ReportFunction.KW_FUNNEL_LEVEL.toString(),
            GroupShape.UNLIMITED,
            /* keepsLast= */ false,
            /* distinct= */ false,
            "Use the report kw_funnel, which has no such limit"));
    this.call = call;
  }

  @Override
  void openInput(ObjectInspector[] arguments) {
    reader = new ArgumentReader(call, arguments);
  }

  @Override
  ObjectInspector openResult() {
    open();
    return writableLongObjectInspector;
  }

  private Receiver open() {
    if (driver == null) {
      BoundReport report = call.bind();
      driver = report.newReceiver(HiveTask.current());
      codec = report.codec();
      scratch = new ByteSink();
    }
    return driver;
  }

  @Override
  public void iterate(AggregationBuffer buffer, Object[] arguments) {
    Receiver funnel = open();
    Row row = funnel.row();
    if (requireNonNull(reader).read(arguments, row) && meetsAStep(row, arguments.length - 2)) {
      ByteSink record = requireNonNull(scratch);
      record.clear();
      try {
        requireNonNull(codec).writeOrder(row, record);
      } catch (KeywiseException e) {
        throw call.explain(e);
      }
      requireNonNull(codec).writePayload(row, record);
      // The report reads the order too, so the whole record is the value.
      group(buffer).add(record.bytes(), 0, record.length());
    }
  }

  /** The steps follow the time. */
  private static boolean meetsAStep(Row row, int steps) {
    for (int step = 1; step <= steps; step++) {
      if (row.get(step).isTrue()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Object terminate(AggregationBuffer buffer) {
    Receiver funnel = open();
    List<ByteSink> records = group(buffer).values(this::copied);
    try {
      records.forEach(record -> funnel.acceptRecord(record.bytes(), record.length()));
      funnel.finish();
    } catch (KeywiseException e) {
      throw call.explain(e);
    }
    return new LongWritable(records.isEmpty() ? 0 : funnel.ready().next().get(0).asLong());
  }

  private ByteSink copied(byte[] bytes, int start, int length) {
    ByteSink record = requireNonNull(scratch);
    record.clear();
    record.put(bytes, start, length);
    return record;
  }
}
