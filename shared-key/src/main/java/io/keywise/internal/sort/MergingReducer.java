package io.keywise.internal.sort;

import io.keywise.key.IntPair;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Merges the runs of {@link PackingMapper} into one stream of pairs. */
public final class MergingReducer extends Reducer<IntPair, BytesWritable, IntPair, NullWritable> {
  private final PairMerge merge = new PairMerge();
  private final IntPair pair = new IntPair();
  private PairOrder order = PairOrder.ASCENDING;

  @Override
  protected void setup(Context context) {
    order = PairOrder.of(context.getConfiguration());
  }

  @Override
  protected void reduce(IntPair key, Iterable<BytesWritable> tails, Context context)
      throws IOException, InterruptedException {
    for (BytesWritable tail : tails) {
      // Within a group, Hadoop reads each value's own key into the same object.
      long head = order.code(key.getFirst(), key.getSecond());
      writeUpTo(head, context);
      merge.open(head, tail.copyBytes());
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    writeUpTo(Long.MAX_VALUE, context);
  }

  private void writeUpTo(long limit, Context context) throws IOException, InterruptedException {
    while (merge.hasUpTo(limit)) {
      long code = merge.take();
      pair.set(PairOrder.first(code), order.second(code));
      context.write(pair, NullWritable.get());
    }
  }
}
