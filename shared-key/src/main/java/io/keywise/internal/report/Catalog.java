package io.keywise.internal.report;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.combine.Cohesion;
import io.keywise.internal.combine.Combining;
import io.keywise.internal.funnel.FunnelStage;
import io.keywise.internal.measure.MeasureScope;
import io.keywise.internal.measure.Totals;
import io.keywise.internal.measure.Variables;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.ReportDefinition;
import io.keywise.internal.resample.Resample;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Every report there is. */
public final class Catalog {
  private static final List<ReportDefinition> REPORTS =
      Collections.unmodifiableList(
          Arrays.asList(
              new ReportDefinition("kw_running", Catalog::running),
              new ReportDefinition("kw_summary", Catalog::summary),
              new ReportDefinition("kw_top", Top::bind, "n", "ties", "top_rank"),
              new ReportDefinition(
                  "kw_sessions", Sessions::bind, "gap", "max_length", "start", "per"),
              new ReportDefinition("kw_streaks", Streaks::bind, "step", "per"),
              new ReportDefinition("kw_changes", Changes::bind, "of", "row", "per"),
              new ReportDefinition("kw_intervals", Intervals::bind, "until", "gap", "ends", "per"),
              new ReportDefinition(
                  "kw_match", Match::bind, "pattern", "define", "skip", "within", "per"),
              new ReportDefinition(
                  "kw_funnel",
                  FunnelStage::bind,
                  "steps",
                  "within",
                  "step_within",
                  "increasing",
                  "unless"),
              new ReportDefinition(
                  "kw_asof", AsOf::bind, "right", "take", "within", "direction", "strict"),
              new ReportDefinition(
                  "kw_resample",
                  Resample::bind,
                  "step",
                  "from",
                  "to",
                  "max_steps",
                  "offset",
                  "carry")));

  private Catalog() {}

  public static List<ReportDefinition> reports() {
    return REPORTS;
  }

  public static ReportDefinition named(String name) {
    return REPORTS.stream()
        .filter(report -> report.name().equalsIgnoreCase(name.trim()))
        .findAny()
        .orElseThrow(
            () ->
                new KeywiseException(
                    "Unknown report "
                        + name
                        + ". The reports are: "
                        + REPORTS.stream()
                            .map(ReportDefinition::name)
                            .collect(Collectors.joining(", "))
                        + "."));
  }

  private static void running(Binder binder) {
    binder.outputs().input();
    MeasureScope.bindRunning(binder, Variables.NONE);
  }

  private static void summary(Binder binder) {
    Combining.thenOutput(binder, new Totals(binder, Variables.NONE), Cohesion.WHOLE_KEY);
  }
}
