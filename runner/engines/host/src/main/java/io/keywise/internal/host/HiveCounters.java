package io.keywise.internal.host;

import static io.keywise.internal.host.Reflection.call;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.ql.MapRedStats;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Reports the counters of the jobs that a query ran. */
final class HiveCounters {
  private HiveCounters() {}

  static void send(Object driver, SessionState state, Replies replies) throws Exception {
    Map<String, MapRedStats> jobs = state.getMapRedStats();
    if (jobs != null) {
      for (MapRedStats job : jobs.values()) {
        if (job.getCounters() != null) {
          replies.counters(job.getCounters());
        }
      }
      jobs.clear();
    }
    Optional<Object> plan = call(driver, "getPlan");
    if (plan.isPresent()) {
      for (Object task : Utilities.getTezTasks(((QueryPlan) plan.get()).getRootTasks())) {
        sendTez(call(task, "getTezCounters").orElse(Collections.emptyList()), replies);
      }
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
