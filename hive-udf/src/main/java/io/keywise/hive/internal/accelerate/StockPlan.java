package io.keywise.hive.internal.accelerate;

import io.keywise.hive.internal.PortableGetters;
import io.keywise.hive.internal.Refusal;
import io.keywise.hive.internal.guard.SortGuard;
import io.keywise.internal.bridge.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.TezWork;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Speeds up the sorted shuffles of a compiled statement. It decides on all its edits, and builds
 * all their operators, before it makes the first. So a failure leaves Hive's own plan.
 */
public final class StockPlan {
  private static final Logger LOG = LoggerFactory.getLogger("io.keywise.hive.Accelerate");

  private StockPlan() {}

  /** Runs before Hive plans the statement. */
  public static void prepare(ASTNode statement, Configuration conf) {
    try {
      if (Settings.accelerates(conf::get) && conf.get("hive.execution.engine", "").equals("tez")) {
        SortGuard.keepSorts(statement, conf);
      }
    } catch (SemanticException | ParseException | RuntimeException | LinkageError e) {
      logLeft("the sorts of subqueries", "the hook failed: " + e);
    }
  }

  public static void accelerate(List<Task<?>> roots, HiveConf conf) {
    List<Runnable> edits = new ArrayList<>();
    try {
      if (!Settings.accelerates(conf::get)) {
        return;
      }
      List<Task<?>> tasks = PortableGetters.withExplained(roots);
      if (Utilities.getMRTasks(tasks).stream()
          .anyMatch(job -> job.getWork().getReduceWork() != null)) {
        logLeft("the shuffles", "they run on MapReduce");
      }
      for (TezTask task : Utilities.getTezTasks(tasks)) {
        edits.addAll(decide(task.getWork(), conf));
      }
    } catch (HiveException | RuntimeException | LinkageError e) {
      logLeft("the shuffles", "the hook failed: " + e);
      return;
    }
    edits.forEach(Runnable::run);
  }

  private static List<Runnable> decide(TezWork job, HiveConf conf) throws HiveException {
    List<Runnable> edits = new ArrayList<>();
    Map<BaseWork, Shuffle> byReducer = new HashMap<>();
    // Any earlier shuffle has a part in that order.
    boolean dependsOnTies =
        job.getAllWork().stream()
            .flatMap(work -> work.getAllOperators().stream())
            .anyMatch(VectorizedWindow::missesTies);
    // Each comes after those that feed it.
    for (BaseWork work : job.getAllWork()) {
      try {
        Shuffle shuffle = Shuffle.into(work, job, dependsOnTies, conf);
        if (shuffle == null) {
          continue;
        }
        ReducerTree tree = new ReducerTree(shuffle);
        Shuffle earlier = byReducer.get(shuffle.source);
        Runnable feeding =
            earlier != null && Relaying.isPossible(earlier, shuffle, job)
                ? new Relaying(earlier, shuffle, tree, job)
                : new Packing(shuffle, tree);
        // Only now: Hive's own reducer would send the new tree larger batches, and group signals.
        edits.addAll(tree.edits);
        edits.add(feeding);
        byReducer.put(work, shuffle);
      } catch (Refusal reason) {
        logLeft("the shuffle before " + work.getName(), reason.getMessage());
      }
    }
    return edits;
  }

  private static void logLeft(String what, @Nullable String reason) {
    LOG.info("Keywise leaves {} to Hive, because {}.", what, reason);
  }
}
