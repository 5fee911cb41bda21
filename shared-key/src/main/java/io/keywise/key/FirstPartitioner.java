package io.keywise.key;

import io.keywise.internal.sort.Partitions;
import org.apache.hadoop.mapreduce.Partitioner;

/**
 * Sends all pairs with the same {@code first} to one reducer: {@code abs(first * 127) % reducers},
 * as Hadoop's SecondarySort example does. {@code Integer.MIN_VALUE}, for which that example goes
 * negative, is sent to 2^31 {@code % reducers}.
 *
 * @param <V> the type of the values, which are not looked at
 */
public class FirstPartitioner<V> extends Partitioner<IntPair, V> {
  /** Creates the partitioner. */
  public FirstPartitioner() {}

  @Override
  public int getPartition(IntPair key, V value, int reducers) {
    return Partitions.reducerOf(key.getFirst(), reducers);
  }
}
