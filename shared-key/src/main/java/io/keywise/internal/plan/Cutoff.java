package io.keywise.internal.plan;

/** A report's promise that it ignores each key's rows past a rank, so they need not be shuffled. */
public final class Cutoff {
  private final long lastRank;
  private final Ties ties;

  public Cutoff(long lastRank, Ties ties) {
    this.lastRank = lastRank;
    this.ties = ties;
  }

  public long lastRank() {
    return lastRank;
  }

  public Ties ties() {
    return ties;
  }
}
