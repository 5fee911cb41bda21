package io.keywise.internal.report;

import io.keywise.internal.plan.Stage;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import org.jspecify.annotations.Nullable;

/** Numbers a key's segments, and starts and finishes the next stage once for each. */
final class Cutting implements Stage {
  private final Cutter cutter;
  private final Column number;
  private final Stage next;
  private long segments;

  Cutting(Cutter cutter, Column number, Stage next) {
    this.cutter = cutter;
    this.number = number;
    this.next = next;
  }

  @Override
  public void start(Row first) {
    segments = 0;
  }

  @Override
  public void accept(Row row) {
    boolean opens = segments == 0 || cutter.opens(row);
    if (opens) {
      close(row);
      segments++;
      next.start(row);
    }
    cutter.add(row, opens);
    number.in(row).setLong(segments);
    next.accept(row);
  }

  @Override
  public void finish() {
    close(null);
  }

  private void close(@Nullable Row following) {
    if (segments > 0) {
      cutter.close(following);
      next.finish();
    }
  }
}
