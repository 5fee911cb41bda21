package io.keywise.hive.internal;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.parse.RowResolver;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;

/** Getters whose return type changed in Hive 4, so that a direct call does not link before it. */
@SuppressWarnings("unchecked")
public final class PortableGetters {
  private PortableGetters() {}

  public static List<ColumnInfo> columns(RowResolver resolver) {
    return (List<ColumnInfo>) get(resolver, "getColumnInfos");
  }

  public static Map<Path, PartitionDesc> partitions(MapWork work) {
    return (Map<Path, PartitionDesc>) get(work, "getPathToPartitionInfo");
  }

  private static Object get(Object target, String getter) {
    try {
      return target.getClass().getMethod(getter).invoke(target);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This Hive has no usable " + getter, e);
    }
  }
}
