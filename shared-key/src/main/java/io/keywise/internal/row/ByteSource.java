package io.keywise.internal.row;

/** Reads what a {@link ByteSink} wrote. */
public final class ByteSource {
  public static final int LONGEST_NUMBER = 9;

  private byte[] bytes = {};
  private int position;
  private int mask;

  public ByteSource reset(byte[] source, int start) {
    bytes = source;
    position = start;
    return this;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int position() {
    return position;
  }

  public void skip(int count) {
    position += count;
  }

  public int getByte() {
    return (bytes[position++] ^ mask) & 0xFF;
  }

  public long getNumber() {
    int first = getByte();
    if (first > ByteSink.LARGEST_SMALL) {
      return extend(0, first - ByteSink.LARGEST_SMALL);
    }
    return first >= ByteSink.ZERO ? first - ByteSink.ZERO : extend(-1, ByteSink.MINUS_ONE - first);
  }

  public int getInt() {
    return (int) getNumber();
  }

  public long getFixed(int width) {
    return extend(0, width);
  }

  /** Steps over a NULL if one comes next. */
  boolean skipNull() {
    byte first = bytes[position];
    if (first != 0 && first != -1) {
      return false;
    }
    position++;
    return true;
  }

  /** Starts or stops undoing {@link ByteSink#invertFrom}. */
  void invert() {
    mask = ~mask;
  }

  private long extend(long high, int width) {
    long value = high;
    for (int i = 0; i < width; i++) {
      value = value << 8 | getByte();
    }
    return value;
  }
}
