package io.keywise.internal.bench;

import io.keywise.internal.bench.DataSet.Keys;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One question, asked of Keywise and of the engine alone.
 *
 * @param scan only reads the input
 * @param unhooked Keywise's job without Hive's hook, if the hook can change it
 */
public record Workload(
    String name,
    Columns columns,
    Keys keys,
    Formulation.Job scan,
    Formulation.Job keywise,
    Optional<Formulation.Job> unhooked,
    List<Formulation> stock) {

  Workload(
      String name,
      Columns columns,
      Formulation.Job scan,
      Formulation.Job keywise,
      List<Formulation> stock) {
    this(name, columns, Keys.EVEN, scan, keywise, Optional.empty(), stock);
  }

  public Workload withoutStock() {
    return new Workload(name, columns, keys, scan, keywise, unhooked, List.of());
  }

  public Workload hookOnly() {
    return new Workload(name, columns, keys, scan, keywise, Optional.empty(), stock);
  }

  /** The same on near-unique keys and on one hot key. */
  Stream<Workload> skewed() {
    return Stream.of(on(Keys.UNIQUE, "-unique"), on(Keys.HOT, "-hot"));
  }

  private Workload on(Keys other, String suffix) {
    List<Formulation> surviving =
        stock.stream().filter(one -> other != Keys.HOT || one.survivesHotKey()).toList();
    return new Workload(name + suffix, columns, other, scan, keywise, unhooked, surviving);
  }
}
