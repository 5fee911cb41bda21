package io.keywise.pig.internal;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.sort.PairOrder;
import io.keywise.internal.sort.PairPacker;
import io.keywise.internal.sort.PairRun;
import io.keywise.key.IntPair;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The map side of {@code kw_secondary_sort}: pairs to runs of (reducer, head, tail). */
public final class PackPairs extends FlushingFunc {
  private static final DataBag NOTHING = Bags.lazy(Collections.emptyList());

  private final int reducers;
  private final PairOrder order;
  private final IntPair pair = new IntPair();
  private @Nullable PairPacker packer;

  public PackPairs(String reducers, String direction) {
    if (!reducers.matches("0*[1-9]\\d{0,5}")) {
      throw new KeywiseException(
          "kw_secondary_sort takes from 1 to 999999 reducers, not '" + reducers + "'.");
    }
    this.reducers = Integer.parseInt(reducers);
    this.order = order(direction);
  }

  static PairOrder order(String direction) {
    if (!direction.matches("(?i)asc|desc")) {
      throw new KeywiseException(
          "kw_secondary_sort takes the order 'asc' or 'desc', not '" + direction + "'.");
    }
    return direction.equalsIgnoreCase("asc") ? PairOrder.ASCENDING : PairOrder.DESCENDING;
  }

  @Override
  protected DataBag accept(Tuple row) throws IOException {
    if (packer == null) {
      packer = new PairPacker(reducers, budgetBytes());
    }
    PairTuples.read(row, pair);
    return bag(packer.add(order.code(pair.getFirst(), pair.getSecond())));
  }

  @Override
  protected DataBag flush() {
    return packer == null ? NOTHING : bag(packer.flush());
  }

  private static DataBag bag(List<PairRun> runs) {
    return runs.isEmpty()
        ? NOTHING
        : Bags.lazy(() -> runs.stream().map(PackPairs::tuple).iterator());
  }

  private static Tuple tuple(PairRun run) {
    return TupleFactory.getInstance()
        .newTuple(Arrays.<Object>asList(run.reducer, run.head, new DataByteArray(run.tail)));
  }

  @Override
  public Schema outputSchema(Schema input) {
    PairTuples.checkSchema("kw_secondary_sort", input);
    return Bags.schemaOf(
        new Schema(
            Arrays.asList(
                new FieldSchema("reducer", DataType.INTEGER),
                new FieldSchema("head", DataType.LONG),
                new FieldSchema("tail", DataType.BYTEARRAY))));
  }
}
