package io.keywise.pig.internal;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.bridge.BoundReport;
import io.keywise.internal.bridge.Sender;
import io.keywise.internal.sort.Partitions;
import io.keywise.pig.internal.report.PackRows;
import io.keywise.pig.internal.report.PigCall;
import io.keywise.pig.internal.report.PigTask;
import io.keywise.pig.internal.report.TypeCheck;
import java.io.IOException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The map side of {@code kw_secondary_sort}. It takes two int columns of any names. */
public final class PackPairs extends PackRows {
  private final Partitions partitions;

  public PackPairs(String reducers, String direction) {
    super(call(direction));
    partitions = partitions(reducers);
  }

  /** {@code kw_running} without measures gives its input, in order. */
  private static PigCall call(String direction) {
    if (!direction.matches("(?i)asc|desc")) {
      throw new KeywiseException(
          "kw_secondary_sort takes the order 'asc' or 'desc', not '" + direction + "'.");
    }
    return new PigCall("kw_running", "first", "second " + direction, "");
  }

  private static Partitions partitions(String reducers) {
    if (!reducers.matches("\\d{1,9}")) {
      throw new KeywiseException(
          "kw_secondary_sort takes a number of reducers, not '" + reducers + "'.");
    }
    return new Partitions(Integer.parseInt(reducers));
  }

  @Override
  protected Sender open(BoundReport plan, boolean packs) {
    return packs
        ? plan.newPacker(new PigTask(this), partitions, PIECE_BYTES)
        : plan.newEncoder(partitions);
  }

  @Override
  protected Schema rowOf(@Nullable Schema row) {
    if (row == null || row.size() != 2 || TypeCheck.isDone()) {
      PairTuples.checkSchema("kw_secondary_sort", row);
    }
    return PairTuples.schema();
  }

  @Override
  public DataBag exec(Tuple row) throws IOException {
    // Refuses a NULL, which no reducer is defined for.
    PairTuples.number(row, 0);
    PairTuples.number(row, 1);
    return super.exec(row);
  }
}
