package io.keywise.internal.measure;

import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Ties;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.SortColumn;
import io.keywise.internal.row.Type;
import java.util.function.Predicate;

/** Checks a measure's column, and makes what computes it. */
final class MeasureFactory {
  private final MeasureCall call;
  private final Binder binder;
  private final Column column;

  MeasureFactory(MeasureCall call, Binder binder) {
    this.call = call;
    this.binder = binder;
    // Counting rows is counting a column that is never NULL.
    column = call.column != null ? call.column : binder.peerGroup();
  }

  /** Makes the measure one of {@code group}, and returns the slot of its result. */
  Column addTo(Measures group) {
    Column slot = binder.newSlot(type());
    Predicate<Row> filter = call.filter;
    if (call.frame != null) {
      group.put(
          new Moving(
              this::fold, filter != null ? filter : row -> true, call.frame, binder.workspace()),
          slot);
    } else {
      group.put(filter == null ? plain() : new Filtered(plain(), filter), slot);
    }
    return slot;
  }

  private Type type() {
    switch (call.function) {
      case SUM:
        require(column.kind().isNumber(), "a number");
        return Sum.typeOf(column);
      case AVG:
        require(column.kind().isNumber(), "a number");
        return Type.DOUBLE;
      case MEDIAN:
      case QUANTILE:
        require(column.kind().isNumber(), "a number");
        requireAscendingFirstOrder();
        return Type.DOUBLE;
      case MIN:
      case MAX:
        require(column.kind().isOrdered(), "a number, a time or a string");
        return column.type();
      case COUNT:
      case ROW_NUMBER:
      case RANK:
      case DENSE_RANK:
        return Type.BIGINT;
      case LIST:
        return Type.listOf(column.type());
      default:
        return column.type();
    }
  }

  private Measure plain() {
    switch (call.function) {
      case FIRST:
        return Pick.first(column);
      case LAST:
        return Pick.last(column);
      case FIRST_NON_NULL:
      case LAST_NON_NULL:
        return new Pick(column, call.function == MeasureFunction.LAST_NON_NULL, true);
      case LIST:
        return new ListOf(column, call.count, binder.workspace());
      case MEDIAN:
      case QUANTILE:
        return new Quantile(column, call.fraction, binder.workspace());
      case ROW_NUMBER:
        return Rank.rowCount(binder);
      case RANK:
        return new Rank(binder.peerGroup(), Ties.RANK);
      case DENSE_RANK:
        return new Rank(binder.peerGroup(), Ties.DENSE_RANK);
      default:
        return call.distinct ? new DistinctCount(column, binder.workspace()) : fold();
    }
  }

  private Fold fold() {
    switch (call.function) {
      case SUM:
      case AVG:
        return new Sum(column, call.function == MeasureFunction.AVG);
      case MIN:
      case MAX:
        return new Extreme(column, call.function == MeasureFunction.MAX);
      default:
        return new Count(column);
    }
  }

  private void require(boolean holds, String wanted) {
    if (!holds) {
      throw call.start.error(
          call.function + " needs " + wanted + ", not " + column + ". Cast it beforehand.");
    }
  }

  private void requireAscendingFirstOrder() {
    SortColumn first = binder.call().order().get(0);
    if (first.column().index() != column.index() || first.descending()) {
      throw call.start.error(
          call.function
              + " reads the first order column, which must ascend. Order by "
              + column.name()
              + ".");
    }
  }
}
