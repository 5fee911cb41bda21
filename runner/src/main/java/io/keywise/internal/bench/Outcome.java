package io.keywise.internal.bench;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** A workload's runs, as a line of the table that the benchmark prints. */
public record Outcome(
    String workload,
    List<Measurement> scan,
    List<Measurement> keywise,
    List<Measurement> stock,
    String stockLabel) {
  private static final String LINE = "%-22s %7s %9s %9s %9s %9s %7s  %s";

  public static final String HEADING =
      LINE.formatted(
          "workload", "scan s", "Keywise s", "CPU s", "stock s", "CPU s", "ratio", "stock");

  public String line() {
    double ours = median(keywise, Measurement::wallSeconds);
    double theirs = median(stock, Measurement::wallSeconds);
    return LINE.formatted(
            workload,
            figure(median(scan, Measurement::wallSeconds)),
            figure(ours),
            figure(median(keywise, Measurement::cpuSeconds)),
            figure(theirs),
            figure(median(stock, Measurement::cpuSeconds)),
            figure(theirs / ours),
            stockLabel)
        .stripTrailing();
  }

  private static double median(List<Measurement> runs, ToDoubleFunction<Measurement> seconds) {
    double[] sorted = runs.stream().mapToDouble(seconds).sorted().toArray();
    return sorted.length == 0
        ? Double.NaN
        : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  private static String figure(double value) {
    return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.1f", value);
  }
}
