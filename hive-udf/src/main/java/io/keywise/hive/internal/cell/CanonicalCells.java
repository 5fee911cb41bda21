package io.keywise.hive.internal.cell;

import static java.util.Objects.requireNonNull;

import io.keywise.internal.row.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.objectinspector.StandardUnionObjectInspector.StandardUnion;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.FloatWritable;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites nested values so that equal ones have the same bytes. At any depth, a map's entries are
 * sorted by key, and a zero loses its sign.
 */
final class CanonicalCells implements Consumer<Value> {
  private final TypeInfo type;

  // Made on first use, because few columns are ever compared.
  private @Nullable CellWriter decoder;
  private @Nullable CellReader encoder;

  CanonicalCells(TypeInfo type) {
    this.type = type;
  }

  @Override
  public synchronized void accept(Value value) {
    if (decoder == null || encoder == null) {
      decoder = OpaqueCells.writer(type.getTypeName());
      encoder =
          OpaqueCells.reader(TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type));
    }
    encoder.read(requireNonNull(canonical(decoder.write(value))), value);
  }

  private static @Nullable Object canonical(@Nullable Object cell) {
    if (cell instanceof Map) {
      // The keys are primitive Writables, which are comparable.
      Map<Object, @Nullable Object> sorted = new TreeMap<>(CanonicalCells::compareKeys);
      ((Map<?, ?>) cell).forEach((key, value) -> sorted.put(key, canonical(value)));
      return sorted;
    }
    if (cell instanceof List) {
      List<@Nullable Object> elements = new ArrayList<>();
      ((List<?>) cell).forEach(element -> elements.add(canonical(element)));
      return elements;
    }
    if (cell instanceof StandardUnion) {
      StandardUnion union = (StandardUnion) cell;
      return new StandardUnion(union.getTag(), canonical(union.getObject()));
    }
    if (cell instanceof DoubleWritable) {
      return new DoubleWritable(((DoubleWritable) cell).get() + 0.0);
    }
    return cell instanceof FloatWritable
        ? new FloatWritable(((FloatWritable) cell).get() + 0.0f)
        : cell;
  }

  @SuppressWarnings("unchecked") // All the keys of a map have one type.
  private static int compareKeys(@Nullable Object a, @Nullable Object b) {
    return a == null || b == null
        ? Boolean.compare(a != null, b != null)
        : ((Comparable<Object>) a).compareTo(b);
  }
}
