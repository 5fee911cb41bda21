package io.keywise.internal.sort;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.keywise.key.IntPair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairMergeTest {
  private static final int PAIRS = 20_000;
  private static final int REDUCERS = 3;

  /** A spread of 0 stands for all ints, and one of 1 makes every value the same. */
  @ParameterizedTest
  @CsvSource({
    "ASCENDING, 0, 0, 50000",
    "DESCENDING, 40, 0, 50000",
    "ASCENDING, 1, 0, 50000",
    "DESCENDING, 1, 1, 50000",
    "ASCENDING, 5, 5, 1000",
    "DESCENDING, 5, 5, 0"
  })
  void sortsWithOneOpenRunForEachFlush(PairOrder order, int firsts, int seconds, long budget) {
    Random random = new Random(1);
    PairPacker packer = new PairPacker(REDUCERS, budget);
    List<IntPair> expected = new ArrayList<>();
    List<PairRun> runs = new ArrayList<>();
    int flushes = 1;
    for (int i = 0; i < PAIRS; i++) {
      IntPair pair = new IntPair(draw(random, firsts), draw(random, seconds));
      expected.add(pair);
      flushes += runs.addAll(packer.add(order.code(pair.getFirst(), pair.getSecond()))) ? 1 : 0;
    }
    runs.addAll(packer.flush());
    runs.sort(comparingLong(run -> run.head));

    List<IntPair> merged = new ArrayList<>();
    for (int reducer = 0; reducer < REDUCERS; reducer++) {
      PairMerge merge = new PairMerge();
      for (PairRun run : runs) {
        if (run.reducer == reducer) {
          take(merge, run.head, order, merged);
          merge.open(run.head, run.tail);
          assertThat(merge.openRuns()).isLessThanOrEqualTo(flushes);
        }
      }
      take(merge, Long.MAX_VALUE, order, merged);
    }

    Comparator<IntPair> bySecond = comparingInt(IntPair::getSecond);
    expected.sort(
        comparingInt((IntPair pair) -> Math.abs(pair.getFirst() * 127) % REDUCERS)
            .thenComparingInt(IntPair::getFirst)
            .thenComparing(order == PairOrder.ASCENDING ? bySecond : bySecond.reversed()));
    assertThat(merged).isEqualTo(expected);
  }

  @Test
  void refusesRunsOutOfOrder() {
    PairMerge merge = new PairMerge();
    merge.open(2, new byte[0]);
    assertThatIllegalStateException().isThrownBy(() -> merge.open(1, new byte[0]));
  }

  private static int draw(Random random, int spread) {
    return spread == 0 ? random.nextInt() : random.nextInt(spread) - spread / 2;
  }

  private static void take(PairMerge merge, long limit, PairOrder order, List<IntPair> into) {
    while (merge.hasUpTo(limit)) {
      long code = merge.take();
      into.add(new IntPair(PairOrder.first(code), order.second(code)));
    }
  }
}
