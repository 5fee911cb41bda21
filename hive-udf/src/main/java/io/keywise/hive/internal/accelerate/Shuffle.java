package io.keywise.hive.internal.accelerate;

import io.keywise.hive.internal.HiveVersion;
import io.keywise.hive.internal.PortableGetters;
import io.keywise.hive.internal.Refusal;
import io.keywise.hive.internal.shuffle.PackOperator;
import io.keywise.internal.bridge.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.io.DefaultHivePartitioner;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.ReduceSinkDesc;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.ql.plan.TezEdgeProperty.EdgeType;
import org.apache.hadoop.hive.ql.plan.TezWork;
import org.apache.hadoop.hive.ql.plan.UnionWork;
import org.apache.hadoop.hive.serde2.binarysortable.BinarySortableSerDe;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.jspecify.annotations.Nullable;

/** A sorted shuffle for a window or a sort, of a kind that is known to be safe to change. */
final class Shuffle {
  final ReduceWork reducer;

  /** The mapper or reducer that sends the rows, or a union of several. */
  final BaseWork source;

  final List<Operator<?>> sinks = new ArrayList<>();
  final @Nullable Window window;

  /**
   * How many of the key's first columns make up the window's partition, if their bytes tell the
   * partitions apart, and nothing depends on the order in which those come.
   */
  final int partitionColumns;

  /** The shuffle that this one's rows really cross: itself, or an earlier one if it is left out. */
  Shuffle first = this;

  private Shuffle(ReduceWork reducer, BaseWork source, TezWork job) throws Refusal {
    this.reducer = reducer;
    this.source = source;
    for (BaseWork sender : senders(source, job)) {
      Refusal.unless(!sender.getLlapMode() && !reducer.getLlapMode(), "it runs in LLAP");
      int before = sinks.size();
      sender.getAllOperators().stream().filter(this::isSink).forEach(sinks::add);
      Refusal.unless(sinks.size() > before, "its plan is of an unknown kind");
    }
    for (Operator<?> sink : sinks) {
      Refusal.unless(sink.getParentOperators().size() == 1, "its plan is of an unknown kind");
      // Packing would only disturb the order in which such rows are stored.
      Refusal.unless(
          PortableGetters.keys(describe(sink)).size() > Operators.sortedPartitionColumns(reducer),
          "it only distributes rows");
    }
    Refusal.unless(
        BinarySortableSerDe.class.getName().equals(reducer.getKeyDesc().getSerdeClassName())
            && values().getSerdeClassName().startsWith(LazyBinarySerDe.class.getName()),
        "its rows have an unknown encoding");
    window = Window.startingAt(reducer.getReducer(), sinks);
    partitionColumns =
        window != null && Operators.ignoreTheOrderOfPartitions(reducer)
            ? window.partitionColumns
            : PackOperator.NO_PARTITIONS;
  }

  /** Gives null if no sorted shuffle leads there, or if it is Keywise's already. */
  static @Nullable Shuffle into(BaseWork work, TezWork job, boolean dependsOnTies, HiveConf conf)
      throws Refusal {
    List<BaseWork> sources =
        neighbours(
            job.getParents(work), parent -> job.getEdgeType(parent, work), EdgeType.SIMPLE_EDGE);
    if (sources.isEmpty() || Operators.belongToKeywise(work)) {
      return null;
    }
    Refusal.unless(HiveVersion.major() >= 3, "it takes Hive 3 or later");
    Refusal.unless(
        work instanceof ReduceWork && sources.size() == 1 && !((ReduceWork) work).getNeedsTagging(),
        "it serves a join");
    Operators.checkNoneTakesGroups(work);
    Refusal.unless(
        conf.get("hive.mapred.partitioner", "").equals(DefaultHivePartitioner.class.getName()),
        "hive.mapred.partitioner is not Hive's own");
    Refusal.unless(!dependsOnTies, "Hive's answer depends on the order of tied rows");
    Refusal.unless(Settings.packs(conf::get), "keywise.pack is false");
    return new Shuffle((ReduceWork) work, sources.get(0), job);
  }

  static ReduceSinkDesc describe(Operator<?> sink) {
    return (ReduceSinkDesc) sink.getConf();
  }

  TableDesc values() {
    return reducer.getTagToValueDesc().get(0);
  }

  private boolean isSink(Operator<?> operator) {
    return operator.getConf() instanceof ReduceSinkDesc
        && reducer.getName().equals(describe(operator).getOutputName());
  }

  private static List<BaseWork> senders(BaseWork source, TezWork job) {
    return source instanceof UnionWork
        ? neighbours(
            job.getChildren(source), child -> job.getEdgeType(source, child), EdgeType.CONTAINS)
        : Collections.singletonList(source);
  }

  private static List<BaseWork> neighbours(
      List<BaseWork> all, Function<BaseWork, EdgeType> edge, EdgeType wanted) {
    return all.stream().filter(other -> edge.apply(other) == wanted).collect(Collectors.toList());
  }
}
