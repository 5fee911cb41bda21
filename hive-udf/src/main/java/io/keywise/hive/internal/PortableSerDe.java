package io.keywise.hive.internal;

import static org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory.getStandardStructObjectInspector;

import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeStats;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * A SerDe that runs on Hive 2, 3 and 4, whose base classes differ. It therefore answers both forms
 * of {@code initialize}, calls neither on its superclass, and parses the columns itself.
 */
public abstract class PortableSerDe extends AbstractSerDe {
  static {
    SessionClasses.loadAll();
  }

  private @Nullable ObjectInspector inspector;

  /** Takes the table's settings, and returns an inspector for each column. */
  protected abstract List<ObjectInspector> configure(Properties table, List<TypeInfo> types)
      throws SerDeException;

  @Override
  public final void initialize(
      @Nullable Configuration conf, Properties table, @Nullable Properties partition)
      throws SerDeException {
    initialize(conf, SerDeUtils.createOverlayedProperties(table, partition));
  }

  /** The form that Hive 2, Hive 3 and Spark call. */
  public final void initialize(@Nullable Configuration conf, Properties table)
      throws SerDeException {
    List<String> names =
        Pattern.compile(table.getProperty("column.name.delimiter", ","), Pattern.LITERAL)
            .splitAsStream(table.getProperty("columns", ""))
            .filter(name -> !name.isEmpty())
            .collect(Collectors.toList());
    List<TypeInfo> types =
        TypeInfoUtils.getTypeInfosFromTypeString(table.getProperty("columns.types", ""));
    inspector = getStandardStructObjectInspector(names, configure(table, types));
  }

  @Override
  public final ObjectInspector getObjectInspector() {
    return Objects.requireNonNull(inspector);
  }

  /** Abstract before Hive 4. */
  @Override
  public final @Nullable SerDeStats getSerDeStats() {
    return null;
  }
}
