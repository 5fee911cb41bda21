package io.keywise.key;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.jspecify.annotations.Nullable;

/**
 * The composite key of a secondary sort, ordered by {@code first} and then by {@code second}.
 *
 * <p>It is written as eight bytes: each int big-endian with its sign bit flipped, so that the order
 * of the bytes is the order of the numbers.
 */
public class IntPair implements WritableComparable<IntPair> {
  private static final long SIGN_BITS = 0x8000_0000_8000_0000L;

  static {
    WritableComparator.define(IntPair.class, new Comparator());
  }

  private int first;
  private int second;

  /** Creates the pair (0, 0). */
  public IntPair() {}

  /** Creates the given pair. */
  public IntPair(int first, int second) {
    this.first = first;
    this.second = second;
  }

  /** Replaces both numbers. */
  public void set(int first, int second) {
    this.first = first;
    this.second = second;
  }

  /** Returns the number that pairs are partitioned and grouped by. */
  public int getFirst() {
    return first;
  }

  /** Returns the number that orders the pairs of a group. */
  public int getSecond() {
    return second;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeLong((((long) first << 32) | Integer.toUnsignedLong(second)) ^ SIGN_BITS);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    long both = in.readLong() ^ SIGN_BITS;
    set((int) (both >> 32), (int) both);
  }

  @Override
  public int compareTo(IntPair other) {
    return first != other.first
        ? Integer.compare(first, other.first)
        : Integer.compare(second, other.second);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntPair && compareTo((IntPair) other) == 0;
  }

  @Override
  public int hashCode() {
    return first * 157 + second;
  }

  @Override
  public String toString() {
    return first + "\t" + second;
  }

  /** Orders written pairs without reading them into objects. Hadoop finds it by itself. */
  public static class Comparator extends WritableComparator {
    /** Creates the comparator. */
    public Comparator() {
      super(IntPair.class);
    }

    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return compareBytes(a, aStart, Long.BYTES, b, bStart, Long.BYTES);
    }
  }
}
