package io.keywise.internal.bench;

import io.keywise.internal.bench.DataSet.Columns;
import io.keywise.internal.bench.DataSet.Keys;
import java.util.List;
import java.util.stream.Stream;

/** One question, asked of Keywise and of the engine alone. {@code scan} only reads the input. */
public record Workload(
    String name,
    Columns columns,
    Keys keys,
    Formulation.Job scan,
    Formulation.Job keywise,
    List<Formulation> stock) {

  public static List<Workload> all() {
    return Stream.concat(HiveWorkloads.all().stream(), PigWorkloads.all().stream()).toList();
  }

  /** This workload, and the same on near-unique keys and on one hot key. */
  Stream<Workload> onAllKeys() {
    return Stream.of(Keys.values())
        .map(
            other ->
                new Workload(name + other.suffix, columns, other, scan, keywise, stockOn(other)));
  }

  private List<Formulation> stockOn(Keys other) {
    return stock.stream().filter(one -> other != Keys.HOT || one.survivesHotKey()).toList();
  }
}
