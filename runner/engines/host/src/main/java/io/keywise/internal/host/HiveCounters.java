package io.keywise.internal.host;

import static io.keywise.internal.host.Reflection.call;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.hadoop.hive.ql.MapRedStats;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Reports the counters of a query's jobs. A hook, because Hive drops the plan after the run. */
public final class HiveCounters implements ExecuteWithHookContext {
  private static final Queue<Object> TEZ_TASKS = new ConcurrentLinkedQueue<>();

  @Override
  @SuppressWarnings("unchecked") // The return type of getRootTasks changed in Hive 4.
  public void run(HookContext query) throws Exception {
    Object roots = call(query.getQueryPlan(), "getRootTasks").get();
    TEZ_TASKS.addAll(Utilities.getTezTasks((List<Task<?>>) roots));
  }

  static void send(SessionState state, Replies replies) throws Exception {
    Map<String, MapRedStats> jobs = state.getMapRedStats();
    if (jobs != null) {
      for (MapRedStats job : jobs.values()) {
        if (job.getCounters() != null) {
          replies.counters(job.getCounters());
        }
      }
      jobs.clear();
    }
    for (Object task = TEZ_TASKS.poll(); task != null; task = TEZ_TASKS.poll()) {
      sendTez(call(task, "getTezCounters").orElse(Collections.emptyList()), replies);
    }
  }

  /** By reflection, because a Hive that runs on MapReduce needs no Tez on its class path. */
  private static void sendTez(Object groups, Replies replies) throws Exception {
    for (Object group : (Iterable<?>) groups) {
      for (Object counter : (Iterable<?>) group) {
        replies.counter(
            call(group, "getName").get().toString(),
            call(counter, "getName").get().toString(),
            (Long) call(counter, "getValue").get());
      }
    }
  }
}
