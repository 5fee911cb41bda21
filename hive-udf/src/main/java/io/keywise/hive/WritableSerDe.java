package io.keywise.hive;

import static java.util.stream.Collectors.toList;

import io.keywise.hive.internal.PortableSerDe;
import io.keywise.hive.internal.RawRecord;
import io.keywise.internal.KeywiseException;
import io.keywise.internal.format.sequencefile.FieldType;
import io.keywise.internal.format.sequencefile.Layouts;
import io.keywise.internal.format.sequencefile.WritableRows;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * Shows the keys and values of any job's SequenceFiles as columns, given their layouts in the table
 * properties {@code keywise.key} and {@code keywise.value}. Read-only.
 */
public final class WritableSerDe extends PortableSerDe {
  private @Nullable WritableRows rows;

  /** Layouts are checked at the first row: Hive cannot ALTER a table whose SerDe fails here. */
  @Override
  protected List<ObjectInspector> configure(Properties table, List<TypeInfo> types) {
    rows =
        new WritableRows(
            new Layouts(table.getProperty("keywise.key"), table.getProperty("keywise.value")),
            types.stream().map(WritableSerDe::fieldType).collect(toList()));
    return types.stream()
        .map(TypeInfoUtils::getStandardJavaObjectInspectorFromTypeInfo)
        .collect(toList());
  }

  @Override
  public Object deserialize(Writable record) {
    if (!(record instanceof RawRecord)) {
      throw new KeywiseException(
          "WritableSerDe needs STORED AS INPUTFORMAT 'io.keywise.hive.WritableInputFormat'");
    }
    return Objects.requireNonNull(rows).read(((RawRecord) record).records());
  }

  /** Hive asks before it writes, so even an INSERT OVERWRITE of no rows spares the files. */
  @Override
  public Class<? extends Writable> getSerializedClass() {
    throw readOnly();
  }

  @Override
  public Writable serialize(Object row, ObjectInspector inspector) {
    throw readOnly();
  }

  private static KeywiseException readOnly() {
    return new KeywiseException("a table with WritableSerDe is read-only; write to another table");
  }

  private static FieldType fieldType(TypeInfo column) {
    if (!column.getTypeName().matches("boolean|(tiny|small|big)?int|float|double|string|binary")) {
      throw new KeywiseException(
          "WritableSerDe cannot fill a column of type "
              + column
              + "; use BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, STRING or BINARY,"
              + " and cast it in a view");
    }
    // But for BINARY, Hive's categories have the names of the fields' types.
    String category = ((PrimitiveTypeInfo) column).getPrimitiveCategory().name();
    return category.equals("BINARY") ? FieldType.BYTES : FieldType.valueOf(category);
  }
}
