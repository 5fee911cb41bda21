package io.keywise.hive;

import io.keywise.hive.internal.report.ReportResolver;
import org.apache.hadoop.hive.ql.exec.Description;

/** The table function {@code kw_intervals}. */
@Description(
    name = "kw_intervals",
    value =
        "_FUNC_(ON input PARTITION BY key ORDER BY order options('...')) - "
            + "Merges overlapping ranges, and finds the most that are open at once.",
    extended =
        "Options: until=column, gap=0, ends=open|closed, per=row, measures\n"
            + "Example:\n"
            + "  SELECT * FROM _FUNC_(ON events PARTITION BY user_id ORDER BY ts\n"
            + "    options('until=left_at')) r;")
public final class KwIntervals extends ReportResolver {
  /** Called by Hive. */
  public KwIntervals() {
    super("kw_intervals");
  }
}
