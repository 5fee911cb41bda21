package io.keywise.hive.internal.report;

import static java.util.Objects.requireNonNull;

import io.keywise.hive.internal.ReadOnlyListInspector;
import io.keywise.hive.internal.cell.BatchReader;
import io.keywise.hive.internal.cell.HiveTypes;
import io.keywise.hive.internal.cell.RowReader;
import io.keywise.hive.internal.cell.RowWriter;
import io.keywise.hive.internal.task.BatchSending;
import io.keywise.hive.internal.task.HiveTask;
import io.keywise.hive.internal.task.Phase;
import io.keywise.hive.internal.task.Receiving;
import io.keywise.hive.internal.task.RunningOperator;
import io.keywise.hive.internal.task.Sending;
import io.keywise.hive.internal.task.StageFiles;
import io.keywise.internal.bridge.BoundReport;
import io.keywise.internal.bridge.Receiver;
import io.keywise.internal.bridge.Sender;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Piece;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.PTFPartition;
import org.apache.hadoop.hive.ql.exec.PTFPartition.PTFPartitionIterator;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.udf.ptf.TableFunctionEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/**
 * The part of a report that travels inside Hive's plan, and streams rows in a task. The JDK's
 * interfaces are for the hook, whose {@code PlannedReport} explains them.
 */
public final class ReportEvaluator extends TableFunctionEvaluator
    implements LongSupplier, Function<Set<String>, List<ExprNodeDesc>>, Consumer<Set<String>> {
  private static final int PIECE_BYTES = 16 << 10;

  /** More than any job has reducers. Without packing, a bucket costs nothing. */
  private static final int UNPACKED_BUCKETS = 1 << 19;

  @SuppressWarnings("NullAway.Init") // The resolver sets it before Hive asks for anything.
  HiveCall call;

  long callId;
  boolean packs;
  private final Set<String> unusedOutputs = new HashSet<>();

  /** The internal names of the {@link Carrier}'s columns; none if the shuffle is another's. */
  final List<String> carrierFields = new ArrayList<>();

  transient @Nullable Runnable whenLastInChain;
  private transient @Nullable Receiver receiver;
  private transient @Nullable Phase phase;
  private transient @Nullable RunningOperator operator;

  /** Set while a partition has been started, and all its rows were taken without a failure. */
  private transient boolean healthy;

  @Override
  public long getAsLong() {
    return callId;
  }

  @Override
  public List<ExprNodeDesc> apply(Set<String> unused) {
    return call.bindWithout(unused).needed().stream()
        .map(call::expression)
        .collect(Collectors.toList());
  }

  @Override
  public void accept(Set<String> unused) {
    unusedOutputs.addAll(unused);
  }

  @Override
  public StructObjectInspector getRawInputOI() {
    return Carrier.inspector(call, carrierFields);
  }

  @Override
  public StructObjectInspector getOutputOI() {
    BoundReport bound = call.bind();
    return (StructObjectInspector)
        ReadOnlyListInspector.within(
            HiveTypes.struct(HiveCall.outputFieldNames(bound), call.outputTypes(bound)));
  }

  /**
   * The compiler asks this of the last function in a chain alone, and nothing else tells which is.
   * The answer has Hive keep the inspector of {@link #getOutputOI}, and is otherwise unused.
   */
  @Override
  public boolean canIterateOutput() {
    Runnable once = whenLastInChain;
    whenLastInChain = null;
    if (once != null) {
      once.run();
    }
    return true;
  }

  /**
   * Rows come in the form of this inspector (lazy, ORC and so on), not that of the input's shape.
   */
  @Override
  public void initializeStreaming(
      Configuration job, StructObjectInspector input, boolean isMapSide) {
    canAcceptInputAsStream = true;
    BoundReport plan = call.bindWithout(unusedOutputs);
    operator = new RunningOperator(job, getQueryDef());
    if (isMapSide) {
      HiveTask task = new HiveTask(job);
      Sender sender =
          packs
              ? plan.newPacker(task, operator.reducers(), PIECE_BYTES)
              : plan.newEncoder(UNPACKED_BUCKETS);
      phase = sending(sender, plan.needed(), input);
    } else {
      operator.mend(new StageFiles(HiveCall.outputFieldNames(plan), call.outputTypes(plan)));
      receiver = plan.newReceiver(new HiveTask(job));
      RowWriter writer = new RowWriter(plan.outputColumns(), call.outputTypes(plan));
      boolean merges = packs && !carrierFields.isEmpty();
      phase = new Receiving(receiver, writer, merges, feed(receiver, plan, input));
    }
  }

  private Phase sending(Sender sender, List<Column> needed, StructObjectInspector input) {
    Function<Piece, Object> carry = new Carrier(call)::carry;
    return BatchReader.reads(input)
        ? new BatchSending(sender, new BatchReader(needed, call.inputTypes(), sender.row()), carry)
        : new Sending(sender, new RowReader(input, needed, call::expression), carry);
  }

  private Consumer<Object> feed(Receiver into, BoundReport plan, StructObjectInspector input) {
    if (carrierFields.isEmpty()) {
      // The shuffle is shared with another table function, and brings the input's own rows.
      RowReader reader = new RowReader(input, plan.needed(), call::expression);
      return row -> {
        reader.read(row, into.row());
        into.acceptRow();
      };
    }
    Function<Object, BytesWritable> position =
        Carrier.bytes(input, carrierFields.get(Carrier.POSITION));
    if (!packs) {
      // Hive has sorted the records.
      return row -> {
        BytesWritable record = position.apply(row);
        into.acceptRecord(record.getBytes(), record.getLength());
      };
    }
    Function<Object, BytesWritable> data = Carrier.bytes(input, carrierFields.get(Carrier.DATA));
    return row -> {
      BytesWritable bytes = data.apply(row);
      into.addPiece(position.apply(row).getBytes(), bytes.getBytes(), bytes.getLength());
    };
  }

  @Override
  public void startPartition() {
    healthy = true;
  }

  @Override
  public @Nullable List<Object> processRow(Object row) {
    healthy = false;
    List<Object> rows = requireNonNull(phase).process(row);
    healthy = true;
    return rows;
  }

  /**
   * Hive also calls this when a task got no row, when it has failed, and when a LIMIT has stopped
   * it in the middle of a partition.
   */
  @Override
  public @Nullable List<Object> finishPartition() {
    boolean isWanted = healthy && !requireNonNull(operator).isDone();
    healthy = false;
    return isWanted ? requireNonNull(phase).finish() : null;
  }

  @Override
  public void close() {
    if (receiver != null) {
      receiver.close();
    }
    // Hive caches plans, and with them this object.
    receiver = null;
    phase = null;
    operator = null;
  }

  @Override
  protected void execute(PTFPartitionIterator<Object> rows, PTFPartition output) {
    throw new UnsupportedOperationException("Reports only stream.");
  }
}
