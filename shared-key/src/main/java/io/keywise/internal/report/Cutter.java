package io.keywise.internal.report;

import io.keywise.internal.row.Row;
import org.jspecify.annotations.Nullable;

/** Decides where a key's rows are cut into segments. It gets no row with NULL time. */
interface Cutter {
  /** Whether this row, which is not its key's first, begins a new segment. */
  boolean opens(Row row);

  /** Notes a row. If it opens a segment, the one before has been finished. */
  void add(Row row, boolean opensSegment);

  /** Is told, before a segment is finished, the row that follows it: null at the end of the key. */
  default void close(@Nullable Row following) {}
}
