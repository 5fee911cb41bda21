package io.keywise.hive;

import io.keywise.hive.internal.report.ReportResolver;
import org.apache.hadoop.hive.ql.exec.Description;

/** The table function {@code kw_streaks}. */
@Description(
    name = "kw_streaks",
    value =
        "_FUNC_(ON input PARTITION BY key ORDER BY order options('...')) - "
            + "Runs of consecutive steps of time, such as days, that each hold a row.",
    extended =
        "Options: step=duration, per=row, measures\n"
            + "Example:\n"
            + "  SELECT * FROM _FUNC_(ON events PARTITION BY user_id ORDER BY ts\n"
            + "    options('step=1d')) r;")
public final class KwStreaks extends ReportResolver {
  /** Called by Hive. */
  public KwStreaks() {
    super("kw_streaks");
  }
}
