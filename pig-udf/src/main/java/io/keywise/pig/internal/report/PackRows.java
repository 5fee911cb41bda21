package io.keywise.pig.internal.report;

import static java.util.Objects.requireNonNull;

import io.keywise.internal.bridge.BoundReport;
import io.keywise.internal.bridge.Sender;
import io.keywise.internal.row.Lookahead;
import io.keywise.internal.row.Piece;
import io.keywise.pig.internal.Bags;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * The map side of the macros: rows become (bucket, position, data, shape).
 *
 * <p>A macro has one plan, so without packing each row goes out at once, as its own position and
 * with no data, and Pig sorts the rows. {@code shape} is always NULL: its schema is the input's,
 * which {@link MergeRows} has no other way to learn.
 */
public class PackRows extends EvalFunc<DataBag> {
  static final int BUCKET = 0;
  static final int POSITION = 1;
  static final int DATA = 2;
  static final int SHAPE = 3;

  /** Pig holds 20,000 of them at a time for an accumulator. */
  protected static final int PIECE_BYTES = 2 << 10;

  private static final int UNPACKED_BUCKETS = 1 << 13;

  private final PigCall call;
  private @Nullable Sender sender;
  private @Nullable TupleReader reader;

  public PackRows(String report, String key, String order, String options) {
    this(new PigCall(report, key, order, options));
  }

  protected PackRows(PigCall call) {
    this.call = call;
  }

  @Override
  public Schema outputSchema(@Nullable Schema arguments) {
    Schema input = rowOf(arguments);
    call.bindForSchema(input);
    return piecesOf(input);
  }

  static Schema piecesOf(@Nullable Schema input) {
    return new Schema(
        PigTypes.bag(
            "pieces",
            Arrays.asList(
                new FieldSchema("bucket", DataType.INTEGER),
                new FieldSchema("position", DataType.BYTEARRAY),
                new FieldSchema("data", DataType.BYTEARRAY),
                PigTypes.nested("shape", DataType.TUPLE, input))));
  }

  /** The schema of the report's input, given that of the arguments. */
  protected @Nullable Schema rowOf(@Nullable Schema arguments) {
    return arguments;
  }

  /** Unpacked rows gain nothing from large buckets, which a reducer would have to spill. */
  protected Sender open(BoundReport plan, boolean packs) {
    return packs
        ? plan.newPacker(new PigTask(this), FlushRows.reducers(), PIECE_BYTES)
        : plan.newEncoder(UNPACKED_BUCKETS);
  }

  @Override
  public DataBag exec(Tuple row) throws IOException {
    if (sender != null) {
      requireNonNull(reader).read(row, sender.row());
      return sender.add() ? pieces(sender) : Bags.EMPTY;
    }
    BoundReport plan = call.bind(rowOf(getInputSchema()));
    boolean packs = FlushRows.mayHoldRows();
    Sender opened = open(plan, packs);
    reader = new TupleReader(plan);
    sender = opened;
    List<Tuple> tuples = new ArrayList<>();
    if (packs) {
      tuples.add(FlushRows.offer(() -> pieces(opened)));
    }
    exec(row).forEach(tuples::add);
    return Bags.lazy(tuples);
  }

  private static DataBag pieces(Sender from) {
    return Bags.lazy(() -> Lookahead.map(from.flush(), PackRows::carry));
  }

  static Tuple carry(Piece piece) {
    return TupleFactory.getInstance()
        .newTuple(
            Arrays.<Object>asList(
                piece.bucket(),
                new DataByteArray(piece.position()),
                new DataByteArray(piece.data()),
                null));
  }
}
