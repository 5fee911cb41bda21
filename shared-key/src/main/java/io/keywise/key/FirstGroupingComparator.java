package io.keywise.key;

import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.WritableComparator;

/** Compares {@code first} alone, so that one call of a reducer sees all its pairs. */
public class FirstGroupingComparator implements RawComparator<IntPair> {
  /** Creates the comparator. */
  public FirstGroupingComparator() {}

  @Override
  public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
    return WritableComparator.compareBytes(a, aStart, Integer.BYTES, b, bStart, Integer.BYTES);
  }

  @Override
  public int compare(IntPair a, IntPair b) {
    return Integer.compare(a.getFirst(), b.getFirst());
  }
}
