package io.keywise.internal.row;

/** Unsigned comparison of byte strings, which Java 8 lacks. */
public final class Bytes {
  private Bytes() {}

  /** How many leading bytes are equal, up to {@code limit}. */
  public static int shared(byte[] a, int aStart, byte[] b, int bStart, int limit) {
    int count = 0;
    while (count < limit && a[aStart + count] == b[bStart + count]) {
      count++;
    }
    return count;
  }

  public static int compare(byte[] a, int aLength, byte[] b, int bLength) {
    int limit = Math.min(aLength, bLength);
    int at = shared(a, 0, b, 0, limit);
    return at == limit ? aLength - bLength : (a[at] & 0xFF) - (b[at] & 0xFF);
  }
}
