package io.keywise.key;

import static org.apache.hadoop.io.WritableComparator.compareBytes;

import org.apache.hadoop.io.RawComparator;

/** Orders pairs by ascending {@code first} and then by descending {@code second}. */
public class SecondDescendingComparator implements RawComparator<IntPair> {
  private static final int HALF = Integer.BYTES;

  /** Creates the comparator. */
  public SecondDescendingComparator() {}

  @Override
  public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
    int byFirst = compareBytes(a, aStart, HALF, b, bStart, HALF);
    return byFirst != 0 ? byFirst : compareBytes(b, bStart + HALF, HALF, a, aStart + HALF, HALF);
  }

  @Override
  public int compare(IntPair a, IntPair b) {
    return a.getFirst() != b.getFirst()
        ? Integer.compare(a.getFirst(), b.getFirst())
        : Integer.compare(b.getSecond(), a.getSecond());
  }
}
