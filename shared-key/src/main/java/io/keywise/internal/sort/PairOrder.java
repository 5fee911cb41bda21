package io.keywise.internal.sort;

import io.keywise.internal.PackSettings;
import org.apache.hadoop.conf.Configuration;

/**
 * The direction of {@code second}. It turns a pair into a code: one long that sorts as it should.
 */
public enum PairOrder {
  ASCENDING(Integer.MIN_VALUE),
  DESCENDING(Integer.MAX_VALUE);

  private final int flippedBits;

  PairOrder(int flippedBits) {
    this.flippedBits = flippedBits;
  }

  public static PairOrder of(Configuration job) {
    return PackSettings.flag(job::get, "keywise.descending", false) ? DESCENDING : ASCENDING;
  }

  public long code(int first, int second) {
    return ((long) first << 32) | Integer.toUnsignedLong(second ^ flippedBits);
  }

  public static int first(long code) {
    return (int) (code >> 32);
  }

  public int second(long code) {
    return (int) code ^ flippedBits;
  }
}
