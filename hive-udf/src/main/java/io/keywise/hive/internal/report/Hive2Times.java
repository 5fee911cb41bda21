package io.keywise.hive.internal.report;

import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;

/** Hive 2 holds a timestamp as an instant in the JVM's zone; reports take it as it is written. */
@SuppressWarnings("deprecation")
final class Hive2Times implements HiveTimes {
  @Override
  public CellReader reader(PrimitiveObjectInspector inspector) {
    if (inspector.getPrimitiveCategory() == PrimitiveCategory.DATE) {
      return (cell, into) ->
          into.setLong(((DateWritable) inspector.getPrimitiveWritableObject(cell)).getDays());
    }
    return (cell, into) -> {
      LocalDateTime written =
          ((Timestamp) inspector.getPrimitiveJavaObject(cell)).toLocalDateTime();
      into.setTime(written.toEpochSecond(ZoneOffset.UTC), written.get(ChronoField.NANO_OF_SECOND));
    };
  }

  @Override
  public CellWriter writer(PrimitiveTypeInfo type) {
    if (type.getPrimitiveCategory() == PrimitiveCategory.DATE) {
      return value -> new DateWritable((int) value.asLong());
    }
    return value ->
        new TimestampWritable(
            Timestamp.valueOf(
                LocalDateTime.ofEpochSecond(value.asLong(), value.nanos(), ZoneOffset.UTC)));
  }
}
