package io.keywise.internal.row;

import java.util.Arrays;

/** A fixed number of reusable values. Whoever is handed a row copies what it wants to keep. */
public final class Row {
  private final Value[] values;

  public Row(int width) {
    values = new Value[width];
    Arrays.setAll(values, index -> new Value());
  }

  public Value get(int index) {
    return values[index];
  }

  public int width() {
    return values.length;
  }

  /** Copies, for each position of this row, the value of {@code other} at {@code sources[i]}. */
  public void copy(Row other, int[] sources) {
    for (int i = 0; i < values.length; i++) {
      values[i].set(other.values[sources[i]]);
    }
  }
}
