package io.keywise.key;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.MIN_VALUE;
import static java.lang.Integer.signum;
import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntPairTest {
  private static final int[] EDGES = {MIN_VALUE, -256, -1, 0, 1, 127, 128, 65_536, MAX_VALUE};
  private static final Comparator<IntPair> BY_FIRST = comparingInt(IntPair::getFirst);
  private static final Comparator<IntPair> BY_SECOND = comparingInt(IntPair::getSecond);

  @ParameterizedTest
  @CsvSource({
    "0, 0, 8000000080000000",
    "1, -1, 800000017fffffff",
    "-2147483648, 2147483647, 00000000ffffffff",
    "16909060, -16909060, 810203047efdfcfc"
  })
  void keepsItsBytes(int first, int second, String hex) throws IOException {
    assertThat(WritableUtils.toByteArray(new IntPair(first, second)))
        .startsWith(HexFormat.of().parseHex(hex));
    DataInputBuffer in = new DataInputBuffer();
    in.reset(HexFormat.of().parseHex(hex), 8);
    IntPair read = new IntPair();
    read.readFields(in);
    assertThat(List.of(read.getFirst(), read.getSecond())).containsExactly(first, second);
  }

  @Test
  void keepsItsHashCode() {
    assertThat(new IntPair(3, -2).hashCode()).isEqualTo(469);
  }

  @Test
  void registersItsRawComparator() {
    assertThat(WritableComparator.get(IntPair.class)).isInstanceOf(IntPair.Comparator.class);
  }

  @Test
  @SuppressWarnings("unchecked") // WritableComparator is a raw RawComparator.
  void comparatorsAgreeOnBytesAndObjects() {
    assertOrder(new IntPair.Comparator(), BY_FIRST.thenComparing(BY_SECOND));
    assertOrder(new FirstGroupingComparator(), BY_FIRST);
    assertOrder(new SecondDescendingComparator(), BY_FIRST.thenComparing(BY_SECOND.reversed()));
  }

  @ParameterizedTest
  @CsvSource({"5, 7, 5", "-5, 7, 5", "2147483647, 7, 1", "20000000, 11, 5", "-2147483648, 7, 2"})
  void partitionsIn32BitArithmetic(int first, int reducers, int expected) {
    assertThat(new FirstPartitioner<String>().getPartition(new IntPair(first, 9), "", reducers))
        .isEqualTo(expected);
  }

  private static void assertOrder(RawComparator<IntPair> actual, Comparator<IntPair> expected) {
    List<IntPair> pairs = new ArrayList<>();
    for (int first : EDGES) {
      for (int second : EDGES) {
        pairs.add(new IntPair(first, second));
      }
    }
    for (IntPair a : pairs) {
      for (IntPair b : pairs) {
        byte[] bytes = WritableUtils.toByteArray(new IntPair(), a, b);
        int sign = signum(expected.compare(a, b));
        assertThat(signum(actual.compare(a, b))).isEqualTo(sign);
        assertThat(signum(actual.compare(bytes, 8, 8, bytes, 16, 8))).isEqualTo(sign);
      }
    }
  }
}
