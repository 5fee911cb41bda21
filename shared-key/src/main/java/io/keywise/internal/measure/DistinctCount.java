package io.keywise.internal.measure;

import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.SortColumn;
import io.keywise.internal.row.SortKeyCodec;
import io.keywise.internal.row.TextOrder;
import io.keywise.internal.row.Value;
import io.keywise.internal.spill.Workspace;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** The exact number of different values that are not NULL. */
final class DistinctCount implements Measure {
  private static final int BYTES_PER_ENTRY = 120;

  private final Column column;
  private final SortKeyCodec codec;
  private final HeldMemory memory;
  private final Row canonical = new Row(1);
  private final ByteSink bytes = new ByteSink();
  private Set<ByteBuffer> seen = new HashSet<>();

  DistinctCount(Column column, Workspace workspace) {
    this.column = column;
    codec =
        new SortKeyCodec(SortColumn.ascending(new Column(0, "", column.type())), TextOrder.UTF_8);
    memory =
        new HeldMemory(
            workspace,
            "count(DISTINCT " + column.name() + ")",
            "Count it with the engine's own GROUP BY");
  }

  @Override
  public void reset() {
    // Not clear(), which would cost every later key as much as the largest.
    seen = new HashSet<>();
    memory.release();
  }

  @Override
  public void add(Row row) {
    Value value = canonical.get(0).set(column.in(row));
    if (value.isNull()) {
      return;
    }
    if (column.kind() == Kind.DOUBLE && value.asDouble() == 0) {
      value.setDouble(0);
    }
    bytes.clear();
    codec.write(canonical, bytes);
    if (seen.add(ByteBuffer.wrap(Arrays.copyOf(bytes.bytes(), bytes.length())))) {
      memory.add((long) bytes.length() + BYTES_PER_ENTRY);
    }
  }

  @Override
  public void result(Value out) {
    out.setLong(seen.size());
  }
}
