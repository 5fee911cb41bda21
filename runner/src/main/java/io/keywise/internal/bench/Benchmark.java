package io.keywise.internal.bench;

import static java.util.Comparator.comparingDouble;

import io.keywise.internal.KeywiseException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Measures workloads. The first round runs every formulation and finds the fastest stock one. In
 * later rounds that one takes turns with Keywise. Every result must equal every other.
 */
public final class Benchmark {
  public static final int MAX_ROWS = DataSet.TIME_SPAN;

  private final Lab lab;
  private final int rows;
  private final int runs;
  private final Consumer<String> progress;

  /** The jobs of one engine are of one class. */
  private final Set<Class<?>> warmed = new HashSet<>();

  /** Workloads that share a job and its data also share its runs. */
  private final Map<Trial, List<Measurement>> measured = new HashMap<>();

  private record Trial(Formulation.Job job, DataSet data) {}

  public Benchmark(Lab lab, int rows, int runs, Consumer<String> progress) {
    this.lab = lab;
    this.rows = rows;
    this.runs = runs;
    this.progress = progress;
  }

  public Outcome measure(Workload workload) throws IOException {
    DataSet data = DataSet.of(workload, rows);
    if (warmed.add(workload.keywise().getClass())) {
      // This spares the engine's first formulation the blame for a cold JVM.
      round(workload, workload.stock(), data.tenth(), 0);
    }
    round(workload, workload.stock(), data, 0);
    Optional<Formulation> best =
        workload.stock().stream()
            .min(comparingDouble(stock -> runsOf(stock.job(), data).get(0).wallSeconds()));
    for (int round = 1; round < runs; round++) {
      round(workload, best.stream().toList(), data, round);
    }
    return new Outcome(
        workload.name(),
        runsOf(workload.scan(), data),
        runsOf(workload.keywise(), data),
        workload.unhooked().map(job -> runsOf(job, data)).orElse(List.of()),
        best.map(stock -> runsOf(stock.job(), data)).orElse(List.of()),
        best.map(Formulation::label).orElse(""),
        workload.stock().stream()
            .filter(stock -> stock.label().equals(Formulation.DEFAULTS))
            .flatMap(stock -> runsOf(stock.job(), data).stream())
            .toList());
  }

  private void round(Workload workload, List<Formulation> stock, DataSet data, int round)
      throws IOException {
    run(workload, new Formulation("scan", workload.scan()), data, round);
    List<Formulation> compared = new ArrayList<>();
    compared.add(new Formulation("Keywise", workload.keywise()));
    workload.unhooked().ifPresent(job -> compared.add(new Formulation("Keywise, no hook", job)));
    compared.addAll(stock);
    for (Formulation formulation : compared) {
      String digest = run(workload, formulation, data, round).digest();
      String expected = runsOf(workload.keywise(), data).get(0).digest();
      if (!digest.equals(expected)) {
        throw new KeywiseException(
            "%s: The results differ. Their row counts and hashes are %s for Keywise and %s for %s."
                .formatted(workload.name(), expected, digest, formulation.label()));
      }
    }
  }

  private Measurement run(Workload workload, Formulation formulation, DataSet data, int round)
      throws IOException {
    List<Measurement> done = runsOf(formulation.job(), data);
    if (done.size() == round) {
      done.add(formulation.job().run(lab, data));
      progress.accept(
          String.format(
              Locale.ROOT,
              "%s, %,d rows, %s: %.1f s, %,d bytes shuffled",
              workload.name(),
              data.rows(),
              formulation.label(),
              done.get(round).wallSeconds(),
              done.get(round).shuffledBytes()));
    }
    return done.get(round);
  }

  private List<Measurement> runsOf(Formulation.Job job, DataSet data) {
    return measured.computeIfAbsent(new Trial(job, data), trial -> new ArrayList<>());
  }
}
