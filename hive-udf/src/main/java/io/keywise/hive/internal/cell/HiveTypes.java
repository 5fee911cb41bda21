package io.keywise.hive.internal.cell;

import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Type;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** Hive's types as the core's, and back. */
public final class HiveTypes {

  private HiveTypes() {}

  /** The name of the zone in which a session reads TIMESTAMP WITH LOCAL TIME ZONE. */
  public static String sessionZone(Configuration session) {
    String zone = session.getTrimmed("hive.local.time.zone", "");
    return zone.isEmpty() || zone.equalsIgnoreCase("LOCAL") ? ZoneId.systemDefault().getId() : zone;
  }

  public static Type typeOf(TypeInfo info, String sessionZone) {
    Type type = Type.of(kindOf(info), info.getTypeName());
    if (type.kind() == Kind.NESTED) {
      return type.withCanonicalizer(new CanonicalCells(info));
    }
    if (info.getTypeName().equals("timestamp") && HiveTimes.timestampsAreInstants()) {
      return type.inZone(ZoneId.systemDefault());
    }
    boolean isLocal = info.getTypeName().startsWith("timestamp with local time zone");
    return isLocal ? type.inZone(ZoneId.of(sessionZone)) : type;
  }

  /** An argument's value as a Writable, or null unless it is a constant. */
  public static @Nullable Object constantOf(ObjectInspector argument) {
    return argument instanceof ConstantObjectInspector
        ? ((ConstantObjectInspector) argument).getWritableConstantValue()
        : null;
  }

  static Kind kindOf(TypeInfo type) {
    if (!(type instanceof PrimitiveTypeInfo)) {
      return Kind.NESTED;
    }
    switch (((PrimitiveTypeInfo) type).getPrimitiveCategory()) {
      case BOOLEAN:
        return Kind.BOOLEAN;
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        return Kind.INTEGER;
      case FLOAT:
      case DOUBLE:
        return Kind.DOUBLE;
      case DECIMAL:
        return Kind.DECIMAL;
      case STRING:
      case VARCHAR:
      case CHAR:
        return Kind.TEXT;
      case DATE:
        return Kind.DATE;
      case TIMESTAMP:
      case TIMESTAMPLOCALTZ:
        return Kind.TIMESTAMP;
      default:
        return Kind.BINARY;
    }
  }

  /** Inspects a list or an array of Writables of these types. */
  public static StructObjectInspector struct(List<String> fieldNames, List<TypeInfo> types) {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        fieldNames,
        types.stream()
            .map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo)
            .collect(Collectors.toList()));
  }

  /** The core's own types have Hive's names. */
  public static TypeInfo of(Type type) {
    return type.kind() == Kind.LIST
        ? TypeInfoFactory.getListTypeInfo(of(type.element()))
        : TypeInfoUtils.getTypeInfoFromTypeString(type.toString());
  }
}
