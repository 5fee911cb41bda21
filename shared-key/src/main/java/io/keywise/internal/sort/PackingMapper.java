package io.keywise.internal.sort;

import io.keywise.internal.PackSettings;
import io.keywise.key.IntPair;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes sorted runs of pairs, each under its first pair as the key. */
public final class PackingMapper extends Mapper<IntPair, NullWritable, IntPair, BytesWritable> {
  private final IntPair head = new IntPair();

  @Override
  public void run(Context context) throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    PairOrder order = PairOrder.of(conf);
    PairPacker packer =
        new PairPacker(context.getNumReduceTasks(), PackSettings.budgetBytes(conf::get));
    while (context.nextKeyValue()) {
      IntPair pair = context.getCurrentKey();
      write(packer.add(order.code(pair.getFirst(), pair.getSecond())), order, context);
    }
    write(packer.flush(), order, context);
  }

  private void write(List<PairRun> runs, PairOrder order, Context context)
      throws IOException, InterruptedException {
    for (PairRun run : runs) {
      head.set(PairOrder.first(run.head), order.second(run.head));
      context.write(head, new BytesWritable(run.tail));
    }
  }
}
