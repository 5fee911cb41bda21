package io.keywise.hive.internal.report;

import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;

/**
 * Dates and timestamps, whose classes changed in Hive 3. Only one implementation is ever loaded.
 */
interface HiveTimes {
  static HiveTimes ofThisHive() {
    PrimitiveObjectInspector dates = PrimitiveObjectInspectorFactory.writableDateObjectInspector;
    return dates.getPrimitiveWritableClass().getName().endsWith("V2")
        ? new Hive3Times()
        : new Hive2Times();
  }

  CellReader reader(PrimitiveObjectInspector inspector);

  CellWriter writer(PrimitiveTypeInfo type);
}
