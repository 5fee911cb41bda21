package io.keywise.hive;

import io.keywise.hive.internal.report.ReportResolver;
import org.apache.hadoop.hive.ql.exec.Description;

/** The table function {@code kw_running}. */
@Description(
    name = "kw_running",
    value =
        "_FUNC_(ON input PARTITION BY key ORDER BY order options('...')) - "
            + "Every row, with measures over its key's rows up to that one.",
    extended =
        "Options: measures\n"
            + "Example:\n"
            + "  SELECT * FROM _FUNC_(ON events PARTITION BY user_id ORDER BY ts\n"
            + "    options('sum(amount) AS total, lag(page) AS came_from')) r;")
public final class KwRunning extends ReportResolver {
  /** Called by Hive. */
  public KwRunning() {
    super("kw_running");
  }
}
