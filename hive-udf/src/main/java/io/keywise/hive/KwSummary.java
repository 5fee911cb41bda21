package io.keywise.hive;

import io.keywise.hive.internal.report.ReportResolver;
import org.apache.hadoop.hive.ql.exec.Description;

/** The table function {@code kw_summary}. */
@Description(
    name = "kw_summary",
    value =
        "_FUNC_(ON input PARTITION BY key ORDER BY order options('...')) - "
            + "One row for each key, with measures over its rows in order.",
    extended =
        "Options: measures\n"
            + "Example:\n"
            + "  SELECT * FROM _FUNC_(ON events PARTITION BY user_id ORDER BY ts\n"
            + "    options('first(page) AS landing, list(page) AS path')) r;")
public final class KwSummary extends ReportResolver {
  /** Called by Hive. */
  public KwSummary() {
    super("kw_summary");
  }
}
