package io.keywise.internal.run;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Records in the order they came, each with its bucket, in pages. */
final class RecordPages {
  private static final int OFFSET_BITS = 18;
  private static final int LARGEST_PAGE = 1 << OFFSET_BITS;
  private static final int MOST_PAGES = 1 << (31 - OFFSET_BITS);
  private static final int LONG_RECORD = 0xFF;
  private static final int TYPICAL_RECORD = 24;

  /** The bucket, and a length of one byte, or of four more after {@link #LONG_RECORD}. */
  private static final int HEADER = 3;

  private final int pageSize;
  private final byte[][] pages = new byte[MOST_PAGES][];
  private final int[] pageEnds = new int[MOST_PAGES];
  private int pageCount;
  private int position = Integer.MAX_VALUE;
  private long bytes;

  @SuppressWarnings("unused") // Keeps the compiler from dropping the reads.
  private int prefetched;

  RecordPages(long budget) {
    // Just under a power of two, so that pages with their array headers fill a heap region.
    pageSize = (int) Math.max(1, Math.min(LARGEST_PAGE - 64, budget / 8));
  }

  /** The memory in use, or more than any budget if no page can be added. */
  long bytes() {
    return pageCount == MOST_PAGES ? Long.MAX_VALUE / 2 : bytes;
  }

  void add(int bucket, byte[] record, int length) {
    int size = HEADER + (length >= LONG_RECORD ? Integer.BYTES : 0) + length;
    if (size > pageSize - position) {
      addPage(size);
    }
    byte[] page = pages[pageCount - 1];
    page[position] = (byte) (bucket >>> 8);
    page[position + 1] = (byte) bucket;
    page[position + 2] = (byte) Math.min(length, LONG_RECORD);
    if (length >= LONG_RECORD) {
      ByteBuffer.wrap(page).putInt(position + HEADER, length);
    }
    position += size;
    System.arraycopy(record, 0, page, position - length, length);
    pageEnds[pageCount - 1] = position;
  }

  /** Writes each record's address at its bucket's next place, and moves that place on. */
  void distribute(int[] places, int[] addresses) {
    for (int number = 0; number < pageCount; number++) {
      byte[] page = pages[number];
      for (int at = 0; at < pageEnds[number]; ) {
        int address = number << OFFSET_BITS | at;
        addresses[places[(page[at] & 0xFF) << 8 | (page[at + 1] & 0xFF)]++] = address;
        at = start(page, address) + length(page, address);
      }
    }
  }

  /**
   * Brings records into the processor's cache. In a loop this plain it waits for many at once,
   * where the sort would wait for one after another.
   */
  void prefetch(int[] addresses, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      byte[] page = page(addresses[i]);
      int at = addresses[i] & (LARGEST_PAGE - 1);
      sum += page[at] + page[Math.min(at + TYPICAL_RECORD, page.length - 1)];
    }
    prefetched = sum;
  }

  byte[] page(int address) {
    return pages[address >>> OFFSET_BITS];
  }

  static int start(byte[] page, int address) {
    int at = address & (LARGEST_PAGE - 1);
    return at + HEADER + ((page[at + 2] & 0xFF) == LONG_RECORD ? Integer.BYTES : 0);
  }

  static int length(byte[] page, int address) {
    int at = address & (LARGEST_PAGE - 1);
    int length = page[at + 2] & 0xFF;
    return length == LONG_RECORD ? ByteBuffer.wrap(page).getInt(at + HEADER) : length;
  }

  /** Forgets the records. The next ones get new pages, so an idle packer holds no memory. */
  void clear() {
    Arrays.fill(pages, 0, pageCount, null);
    pageCount = 0;
    position = Integer.MAX_VALUE;
    bytes = 0;
  }

  private void addPage(int atLeast) {
    byte[] page = new byte[Math.max(pageSize, atLeast)];
    pages[pageCount++] = page;
    position = 0;
    bytes += page.length;
  }
}
