package io.keywise.internal.plan;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;
import io.keywise.internal.spill.RowQueue;
import io.keywise.internal.spill.Workspace;

/** Gives each row a column's value from some rows before. It keeps that column only. */
final class Lag extends Forwarding {
  private final Value none = new Value();
  private final Column source;
  private final Column target;
  private final long distance;
  private final RowQueue earlier;

  Lag(Workspace workspace, Column source, Column target, long distance, Stage next) {
    super(next);
    this.source = source;
    this.target = target;
    this.distance = distance;
    earlier = new RowQueue(workspace, new Kind[] {source.kind()}, new int[] {source.index()});
  }

  @Override
  public void start(Row first) {
    earlier.clear();
    next.start(first);
  }

  @Override
  public void accept(Row row) {
    if (distance == 0) {
      target.in(row).set(source.in(row));
    } else {
      target.in(row).set(earlier.size() == distance ? earlier.remove().get(0) : none);
      earlier.add(row);
    }
    next.accept(row);
  }
}
