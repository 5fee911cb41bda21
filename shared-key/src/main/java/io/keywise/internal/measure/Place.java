package io.keywise.internal.measure;

/** Where a measure stands, which decides what it may be. */
public enum Place {
  /** In kw_summary. */
  KEY,
  /** In a report that gives one row for each segment. */
  SEGMENT,
  /** In kw_running. */
  RUNNING,
  /** Under per=row. */
  RUNNING_IN_SEGMENT;

  boolean isRunning() {
    return this == RUNNING || this == RUNNING_IN_SEGMENT;
  }
}
