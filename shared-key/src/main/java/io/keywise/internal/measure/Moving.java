package io.keywise.internal.measure;

import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;
import io.keywise.internal.spill.RowStore;
import io.keywise.internal.spill.Workspace;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A fold over a moving frame, in constant time a row and bounded memory.
 *
 * <p>The frame has an older part, kept as a stack of the folds of its suffixes, and a newer part,
 * kept as one fold. When the stack runs out, the newer part becomes the older. Nothing is ever
 * subtracted, so a huge double that has left the frame leaves no rounding error behind.
 */
final class Moving implements Measure {
  private static final int POSITION = 0;
  private static final int VALUE = 1;

  private final Frame frame;
  private final Predicate<Row> filter;
  private final Fold newer;
  private final Fold scratch;
  private final RowStore entries;
  private final RowStore suffixes;
  private final Row current = new Row(2);
  private final Row entry = new Row(2);
  private final Row suffix = new Row(3);
  private long oldest;
  private long rows;

  Moving(Supplier<Fold> folds, Predicate<Row> filter, Frame frame, Workspace workspace) {
    this.frame = frame;
    this.filter = filter;
    newer = folds.get();
    scratch = folds.get();
    entries = new RowStore(workspace, frame.kind(), newer.column.kind());
    suffixes = new RowStore(workspace, newer.stateKinds());
  }

  @Override
  public void reset() {
    newer.reset();
    entries.clear();
    suffixes.clear();
    oldest = 0;
    rows = 0;
  }

  @Override
  public void add(Row row) {
    frame.locate(row, rows++, current.get(POSITION));
    while (oldest < entries.end()
        && frame.excludes(entries.get(oldest, entry).get(POSITION), current.get(POSITION))) {
      removeOldest();
    }
    if (filter.test(row)) {
      newer.add(current.get(VALUE).set(newer.column.in(row)));
      entries.add(current);
    }
  }

  @Override
  public void result(Value out) {
    scratch.reset();
    if (suffixes.end() > 0) {
      scratch.merge(suffixes.get(suffixes.end() - 1, suffix));
    }
    scratch.merge(newer.state);
    scratch.result(out);
  }

  private void removeOldest() {
    if (suffixes.end() > 0) {
      suffixes.truncate(suffixes.end() - 1);
    } else {
      scratch.reset();
      for (long number = entries.end() - 1; number > oldest; number--) {
        scratch.add(entries.get(number, entry).get(VALUE));
        suffixes.add(scratch.state);
      }
      newer.reset();
    }
    entries.dropBefore(++oldest);
  }
}
