package io.keywise.internal.plan;

/** Numbers the rows of one key or segment, as SQL's row_number, rank or dense_rank does. */
public final class Ranking {
  private final Ties ties;
  private long rows;
  private long rank;
  private long lastPeerGroup;

  public Ranking(Ties ties) {
    this.ties = ties;
  }

  public void reset() {
    rows = 0;
    rank = 0;
  }

  /** The rank of the next row. Rows that are equal on the whole order share a peer group. */
  public long next(long peerGroup) {
    rows++;
    if (ties == Ties.CUT || rows == 1 || peerGroup != lastPeerGroup) {
      rank = ties == Ties.DENSE_RANK ? rank + 1 : rows;
    }
    lastPeerGroup = peerGroup;
    return rank;
  }
}
