package io.keywise.pig.internal.report;

import io.keywise.internal.plan.Plan;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Pig's types as the core's, and back. */
public final class PigTypes {
  private PigTypes() {}

  static Kind kindOf(byte type) {
    switch (type) {
      case DataType.BOOLEAN:
        return Kind.BOOLEAN;
      case DataType.INTEGER:
      case DataType.LONG:
        return Kind.INTEGER;
      case DataType.FLOAT:
      case DataType.DOUBLE:
        return Kind.DOUBLE;
      case DataType.BIGINTEGER:
      case DataType.BIGDECIMAL:
        return Kind.DECIMAL;
      case DataType.CHARARRAY:
        return Kind.TEXT;
      case DataType.DATETIME:
        return Kind.INSTANT;
      default:
        return DataType.isComplex(type) ? Kind.NESTED : Kind.UNTYPED;
    }
  }

  /** A report's output as one bag. FLATTEN will put its alias before each field's name. */
  public static Schema outputBag(String alias, Plan plan, Schema input) {
    List<FieldSchema> fields = new ArrayList<>();
    for (Column column : plan.outputColumns()) {
      fields.add(
          field(column.name().matches("\\$\\d+") ? null : column.name(), column.type(), input));
    }
    return new Schema(bag(alias, fields));
  }

  static byte typeOf(Type type, Schema input) {
    if (type.isInputType()) {
      return input.getFields().get(type.source()).type;
    }
    switch (type.kind()) {
      case BOOLEAN:
        return DataType.BOOLEAN;
      case INTEGER:
        return DataType.LONG;
      case DOUBLE:
        return DataType.DOUBLE;
      case DECIMAL:
        return DataType.BIGDECIMAL;
      case LIST:
        return DataType.BAG;
      default:
        return DataType.CHARARRAY;
    }
  }

  static FieldSchema bag(@Nullable String alias, List<FieldSchema> fields) {
    return nested(
        alias, DataType.BAG, new Schema(nested(null, DataType.TUPLE, new Schema(fields))));
  }

  static FieldSchema nested(@Nullable String alias, byte type, @Nullable Schema inner) {
    FieldSchema field = new FieldSchema(alias, type);
    field.schema = inner;
    return field;
  }

  private static FieldSchema field(@Nullable String alias, Type type, Schema input) {
    if (type.kind() == Kind.LIST) {
      String source = input.getFields().get(type.base().source()).alias;
      String element = source == null ? null : source.substring(source.lastIndexOf(':') + 1);
      return bag(alias, Collections.singletonList(field(element, type.base(), input)));
    }
    return nested(
        alias,
        typeOf(type, input),
        type.isInputType() ? input.getFields().get(type.source()).schema : null);
  }
}
