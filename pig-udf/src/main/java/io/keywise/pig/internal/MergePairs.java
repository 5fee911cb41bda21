package io.keywise.pig.internal;

import io.keywise.pig.internal.report.MergeRows;

/** The reduce side of {@code kw_secondary_sort}. */
public final class MergePairs extends MergeRows {
  public MergePairs(String direction) {
    super(PackPairs.call(direction), "pairs");
  }
}
