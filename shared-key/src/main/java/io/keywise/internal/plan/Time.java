package io.keywise.internal.plan;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.SortColumn;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import io.keywise.internal.row.Values;
import io.keywise.internal.spill.RowQueue;
import io.keywise.internal.spill.Workspace;
import java.util.function.Function;

/** The first order column, read as time. */
public final class Time {
  private final Column column;
  private final Timeline line;
  private final Column slot;

  Time(SortColumn first, Function<Type, Column> newSlot) {
    column = first.column();
    line = new Timeline(column);
    if (first.descending()) {
      throw new KeywiseException(
          "Time is the first order column, "
              + column.name()
              + ", and must ascend here. Remove its DESC.");
    }
    Kind kind = column.kind();
    slot =
        kind == Kind.TEXT || kind == Kind.DATE || kind == Kind.DOUBLE
            ? newSlot.apply(line.type())
            : column;
  }

  /** The column as the user has it, which is what output shows. */
  public Column column() {
    return column;
  }

  public Timeline line() {
    return line;
  }

  /** Where a row holds its time in the timeline's form. */
  public Column slot() {
    return slot;
  }

  public Value of(Row row) {
    return slot.in(row);
  }

  /** A queue that keeps only the time of the rows that it is given, at position 0. */
  public RowQueue newQueue(Workspace workspace) {
    return new RowQueue(workspace, new Kind[] {line.type().kind()}, new int[] {slot.index()});
  }

  /** The stage that fills {@link #slot}. */
  Stage reader(Stage next) {
    if (slot.index() == column.index()) {
      return next;
    }
    return column.kind() == Kind.TEXT
        ? new TextReader(next)
        : new Forwarding(next) {
          @Override
          public void accept(Row row) {
            line.read(row, of(row));
            next.accept(row);
          }
        };
  }

  /** Strings were sorted as text, which is the order of time only if they share one form. */
  private final class TextReader extends Forwarding {
    private final Value lastText = new Value();
    private final Value lastTime = new Value();

    TextReader(Stage next) {
      super(next);
    }

    @Override
    public void start(Row first) {
      lastText.setNull();
      lastTime.setNull();
      next.start(first);
    }

    @Override
    public void accept(Row row) {
      Value text = column.in(row);
      if (!Values.same(Kind.TEXT, text, lastText)) {
        read(row);
        lastText.set(text);
      }
      of(row).set(lastTime);
      next.accept(row);
    }

    private void read(Row row) {
      Value time;
      try {
        time = line.read(row, of(row));
      } catch (UnreadableTime e) {
        throw lastText.isNull()
            ? e
            : new KeywiseException(e.getMessage() + " It follows " + describe(lastText) + ".", e);
      }
      if (!time.isNull() && !lastTime.isNull() && line.compare(time, lastTime) < 0) {
        throw new KeywiseException(
            column.name()
                + " steps back in time from "
                + describe(lastText)
                + " to "
                + describe(column.in(row))
                + ". Strings sort as text: give them one form and offset, or cast them to a timestamp.");
      }
      lastTime.set(time);
    }

    private String describe(Value text) {
      return Values.describe(Kind.TEXT, text);
    }
  }
}
