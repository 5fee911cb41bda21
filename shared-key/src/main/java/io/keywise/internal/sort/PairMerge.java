package io.keywise.internal.sort;

import java.nio.ByteBuffer;
import java.util.PriorityQueue;

/**
 * Merges runs that arrive in the order of their heads.
 *
 * <p>Before it opens a run, the caller takes every pair up to that run's head. The runs of one
 * flush do not overlap, so at most one of them is open at a time, however large a key is.
 */
public final class PairMerge {
  private final PriorityQueue<Cursor> open =
      new PriorityQueue<>((a, b) -> Long.compare(a.code, b.code));
  private long lastHead = Long.MIN_VALUE;

  /** Keeps {@code tail} until its pairs are taken. */
  public void open(long head, byte[] tail) {
    if (head < lastHead) {
      throw new IllegalStateException("The shuffle delivered runs of pairs out of order.");
    }
    lastHead = head;
    open.add(new Cursor(head, ByteBuffer.wrap(tail)));
  }

  public boolean hasUpTo(long code) {
    return !open.isEmpty() && open.element().code <= code;
  }

  /** Removes the least code. */
  public long take() {
    Cursor least = open.remove();
    long code = least.code;
    if (least.rest.hasRemaining()) {
      least.code = least.rest.getLong();
      open.add(least);
    }
    return code;
  }

  int openRuns() {
    return open.size();
  }

  private static final class Cursor {
    long code;
    final ByteBuffer rest;

    Cursor(long code, ByteBuffer rest) {
      this.code = code;
      this.rest = rest;
    }
  }
}
