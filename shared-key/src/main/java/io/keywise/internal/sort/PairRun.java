package io.keywise.internal.sort;

import java.nio.ByteBuffer;

/**
 * Ascending codes of pairs that are bound for one reducer, shuffled as one record. The first code,
 * its head, is the record's key. The others, its tail, are the value.
 */
public final class PairRun {
  public final int reducer;
  public final long head;
  public final byte[] tail;

  /** How many bytes of the tail are written. */
  private int filled;

  PairRun(int reducer, long head, int pairs) {
    this.reducer = reducer;
    this.head = head;
    this.tail = new byte[(pairs - 1) * Long.BYTES];
  }

  void add(long code) {
    ByteBuffer.wrap(tail).putLong(filled, code);
    filled += Long.BYTES;
  }

  boolean isFull() {
    return filled == tail.length;
  }
}
