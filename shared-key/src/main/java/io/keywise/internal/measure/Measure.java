package io.keywise.internal.measure;

import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;

/** One value that is computed from the rows of a key or segment, as they come. */
public interface Measure {
  void reset();

  void add(Row row);

  /** Writes the value for the rows so far. More may follow. */
  void result(Value out);
}
