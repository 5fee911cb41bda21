package io.keywise.internal.sort;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Sorts pairs on the map side and cuts them into runs, because a shuffle costs far more for a
 * record than for its bytes. A run may span many keys, so near-unique keys pack as well as any.
 */
public final class PairPacker {
  /** A reducer holds one run of each flush at a time, so runs are short. */
  static final int RUN_PAIRS = 256;

  /** A pair is in the buffer and, during a flush, in a run. */
  private static final int BYTES_PER_PAIR = 2 * Long.BYTES;

  private final int reducers;
  private final int capacity;
  private long[] codes = new long[RUN_PAIRS];
  private int count;

  /** With a budget of 0, each pair is passed on at once as a run of its own. */
  public PairPacker(int reducers, long budgetBytes) {
    this.reducers = reducers;
    this.capacity = (int) (budgetBytes / BYTES_PER_PAIR);
  }

  /** Takes a pair, and returns the runs that must be passed on now: mostly none. */
  public List<PairRun> add(long code) {
    if (capacity == 0) {
      return Collections.singletonList(new PairRun(reducer(code), code, 1));
    }
    if (count == codes.length) {
      codes = Arrays.copyOf(codes, Math.min(capacity, 2 * count));
    }
    codes[count++] = code;
    return count < capacity ? Collections.emptyList() : flush();
  }

  /** Gives up all the pairs that are held. */
  public List<PairRun> flush() {
    Arrays.sort(codes, 0, count);
    int[] unplaced = new int[reducers];
    for (int i = 0; i < count; i++) {
      unplaced[reducer(codes[i])]++;
    }
    List<PairRun> runs = new ArrayList<>();
    PairRun[] filling = new PairRun[reducers];
    for (int i = 0; i < count; i++) {
      int reducer = reducer(codes[i]);
      if (filling[reducer] == null || filling[reducer].isFull()) {
        int pairs = Math.min(RUN_PAIRS, unplaced[reducer]);
        unplaced[reducer] -= pairs;
        filling[reducer] = new PairRun(reducer, codes[i], pairs);
        runs.add(filling[reducer]);
      } else {
        filling[reducer].add(codes[i]);
      }
    }
    count = 0;
    return runs;
  }

  private int reducer(long code) {
    return Partitions.of(PairOrder.first(code), reducers);
  }
}
