package io.keywise.internal.row;

import java.util.Arrays;

/** A growing byte array that is written from front to back. */
public final class ByteSink {
  // The first byte of a number. 0x00 and 0xFF are left for NULL, inverted or not.
  static final int MINUS_ONE = 0x09;
  static final int ZERO = 0x0A;
  static final int LARGEST_SMALL = 0xF5;

  private byte[] bytes = new byte[64];
  private int length;

  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  public void clear() {
    length = 0;
  }

  public void removeFirst(int count) {
    length -= count;
    System.arraycopy(bytes, count, bytes, 0, length);
  }

  /** Sets the length. Bytes that this adds are for the caller to write into the result. */
  public byte[] resize(int newLength) {
    reserve(newLength - length);
    length = newLength;
    return bytes;
  }

  public void putByte(int value) {
    reserve(1);
    bytes[length++] = (byte) value;
  }

  public void put(byte[] source, int offset, int count) {
    reserve(count);
    System.arraycopy(source, offset, bytes, length, count);
    length += count;
  }

  /** Writes one to nine bytes whose order is that of the numbers; 0 to 235 take one. */
  public void putNumber(long value) {
    if (value >= 0 && value <= LARGEST_SMALL - ZERO) {
      putByte(ZERO + (int) value);
      return;
    }
    int width = (71 - Long.numberOfLeadingZeros(value < 0 ? ~value : value)) >>> 3;
    putByte(value < 0 ? MINUS_ONE - width : LARGEST_SMALL + width);
    putFixed(value, width);
  }

  /** Writes the low {@code width} bytes of a number, the highest first. */
  public void putFixed(long value, int width) {
    reserve(width);
    byte[] target = bytes;
    int at = length;
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
      target[at++] = (byte) (value >>> shift);
    }
    length = at;
  }

  /** Reverses the order of what was written since {@code start}. */
  void invertFrom(int start) {
    for (int i = start; i < length; i++) {
      bytes[i] = (byte) ~bytes[i];
    }
  }

  private void reserve(int count) {
    if (count > bytes.length - length) {
      int needed = Math.addExact(length, count);
      bytes = Arrays.copyOf(bytes, Math.max(needed, needed + needed / 2));
    }
  }
}
