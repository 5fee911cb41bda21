package io.keywise.hive;

import io.keywise.hive.internal.report.ReportResolver;
import org.apache.hadoop.hive.ql.exec.Description;

/** The table function {@code kw_sessions}. */
@Description(
    name = "kw_sessions",
    value =
        "_FUNC_(ON input PARTITION BY key ORDER BY order options('...')) - "
            + "Cuts each key's rows into sessions, wherever a pause is longer than gap.",
    extended =
        "Options: gap=duration, max_length=duration, start=(condition), per=row, measures\n"
            + "Example:\n"
            + "  SELECT * FROM _FUNC_(ON events PARTITION BY user_id ORDER BY ts\n"
            + "    options('gap=30m, sum(amount) AS spent')) r;")
public final class KwSessions extends ReportResolver {
  /** Called by Hive. */
  public KwSessions() {
    super("kw_sessions");
  }
}
