package io.keywise.hive.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.exec.ExplainTask;
import org.apache.hadoop.hive.ql.exec.RowSchema;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.parse.RowResolver;
import org.apache.hadoop.hive.ql.plan.AggregationDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.GroupByDesc;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.ReduceSinkDesc;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** Getters whose return type changed in Hive 4, so that a direct call does not link before it. */
@SuppressWarnings("unchecked")
public final class PortableGetters {
  private PortableGetters() {}

  public static List<ColumnInfo> columns(RowResolver resolver) {
    return (List<ColumnInfo>) get(resolver, "getColumnInfos");
  }

  public static List<ColumnInfo> columns(RowSchema schema) {
    return (List<ColumnInfo>) get(schema, "getSignature");
  }

  public static Map<Path, PartitionDesc> partitions(MapWork work) {
    return (Map<Path, PartitionDesc>) get(work, "getPathToPartitionInfo");
  }

  public static List<AggregationDesc> aggregates(GroupByDesc grouping) {
    return (List<AggregationDesc>) get(grouping, "getAggregators");
  }

  /** When the session began to compile its latest statement. Hive 2 gives a Timestamp. */
  public static @Nullable Object statementStart(SessionState session) {
    return get(session, "getQueryCurrentTimestamp");
  }

  public static List<ExprNodeDesc> keys(ReduceSinkDesc sink) {
    return (List<ExprNodeDesc>) get(sink, "getKeyCols");
  }

  public static List<ExprNodeDesc> values(ReduceSinkDesc sink) {
    return (List<ExprNodeDesc>) get(sink, "getValueCols");
  }

  public static List<String> keyNames(ReduceSinkDesc sink) {
    return (List<String>) get(sink, "getOutputKeyColumnNames");
  }

  public static List<String> valueNames(ReduceSinkDesc sink) {
    return (List<String>) get(sink, "getOutputValueColumnNames");
  }

  /** A statement's first tasks, and those of the statement that it explains. */
  public static List<Task<?>> withExplained(List<Task<?>> roots) {
    List<Task<?>> all = new ArrayList<>(roots);
    for (Task<?> root : roots) {
      Object explained = root instanceof ExplainTask ? get(root.getWork(), "getRootTasks") : null;
      if (explained != null) {
        all.addAll((List<Task<?>>) explained);
      }
    }
    return all;
  }

  private static Object get(Object target, String getter) {
    try {
      return target.getClass().getMethod(getter).invoke(target);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This Hive has no usable " + getter, e);
    }
  }
}
