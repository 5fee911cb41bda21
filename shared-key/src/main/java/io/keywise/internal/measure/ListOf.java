package io.keywise.internal.measure;

import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;
import io.keywise.internal.row.ValueCodec;
import io.keywise.internal.spill.Workspace;

/** A column's values in order, up to a limit. */
final class ListOf implements Measure {
  // On its way out, the list is copied a few times and each element becomes an engine's object.
  private static final int COPIES = 4;
  private static final int ENGINE_BYTES_PER_ELEMENT = 64;

  private final Column column;
  private final long limit;
  private final HeldMemory memory;
  private final ByteSink elements = new ByteSink();
  private long size;

  ListOf(Column column, long limit, Workspace workspace) {
    this.column = column;
    this.limit = limit;
    memory =
        new HeldMemory(
            workspace,
            "list(" + column.name() + ")",
            "Cut it with list(" + column.name() + ", n) or a FILTER");
  }

  @Override
  public void reset() {
    elements.clear();
    size = 0;
    memory.release();
  }

  @Override
  public void add(Row row) {
    if (size < limit) {
      int before = elements.length();
      ValueCodec.write(column.kind(), column.in(row), elements);
      size++;
      memory.add((long) COPIES * (elements.length() - before) + ENGINE_BYTES_PER_ELEMENT);
    }
  }

  @Override
  public void result(Value out) {
    out.setBytes(elements.bytes(), 0, elements.length()).setLong(size);
  }
}
