package io.keywise.internal.funnel;

import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.ByteSource;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;
import io.keywise.internal.row.ValueCodec;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The input columns that outputs read from the rows of an attempt, which keeps them as bytes. */
final class StepColumns {
  private final Column[] kept;

  /** For each step, the slot of each column that is read from its row. */
  private final List<Map<Column, Column>> slots;

  StepColumns(Collection<Column> kept, List<Map<Column, Column>> slots) {
    this.kept = kept.toArray(new Column[0]);
    this.slots = slots;
  }

  boolean isEmpty() {
    return kept.length == 0;
  }

  void write(Row row, ByteSink out) {
    for (Column column : kept) {
      ValueCodec.write(column.kind(), column.in(row), out);
    }
  }

  /** Fills the slots from the rows of an attempt, and with NULL for the steps past its level. */
  void fill(ByteSink rows, int level, Row out) {
    ByteSource source = new ByteSource().reset(rows.bytes(), 0);
    Value value = new Value();
    for (int step = 0; step < slots.size(); step++) {
      for (Column column : kept) {
        if (step < level) {
          ValueCodec.read(column.kind(), source, value);
        }
        Column slot = slots.get(step).get(column);
        if (slot != null) {
          slot.in(out).set(step < level ? value : value.setNull());
        }
      }
    }
  }
}
