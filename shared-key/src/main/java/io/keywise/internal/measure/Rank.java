package io.keywise.internal.measure;

import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Ranking;
import io.keywise.internal.plan.Ties;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Value;

/** The row number, rank or dense rank of the last row. */
public final class Rank implements Measure {
  private final Column peerGroup;
  private final Ranking ranking;
  private long rank;

  Rank(Column peerGroup, Ties ties) {
    this.peerGroup = peerGroup;
    ranking = new Ranking(ties);
  }

  public static Measure rowCount(Binder binder) {
    return new Rank(binder.peerGroup(), Ties.CUT);
  }

  @Override
  public void reset() {
    rank = 0;
    ranking.reset();
  }

  @Override
  public void add(Row row) {
    rank = ranking.next(peerGroup.in(row).asLong());
  }

  @Override
  public void result(Value out) {
    out.setLong(rank);
  }
}
