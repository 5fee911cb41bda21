package io.keywise.hive.internal.report;

import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Type;
import java.util.List;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Hive's types as the core's, and back. */
final class HiveTypes {
  private static final int WIDEST_DECIMAL = 38;

  private HiveTypes() {}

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

  static TypeInfo of(Type type, List<TypeInfo> input) {
    if (type.isInputType()) {
      return input.get(type.source());
    }
    switch (type.kind()) {
      case LIST:
        return TypeInfoFactory.getListTypeInfo(of(type.base(), input));
      case DECIMAL:
        return TypeInfoFactory.getDecimalTypeInfo(
            WIDEST_DECIMAL, ((DecimalTypeInfo) of(type.base(), input)).scale());
      default:
        return TypeInfoFactory.getPrimitiveTypeInfo(type.toString());
    }
  }
}
