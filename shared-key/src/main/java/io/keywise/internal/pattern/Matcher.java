package io.keywise.internal.pattern;

import io.keywise.internal.spill.ByteStore;
import io.keywise.internal.spill.Workspace;

/**
 * Finds a pattern's matches in a stream of rows, which it knows by position.
 *
 * <p>The {@link Outlook} says at once whether a match starts at a row, and which way each choice
 * has to go, so a match is read off in one walk that never turns back. A walk that reaches rows yet
 * to come is undecided. It is tried again when the rows held have doubled, so the work is linear in
 * the rows plus the length of the matches.
 */
public final class Matcher {
  /** The limit of a match that any row so far, and any to come, may be part of. */
  public static final long NO_LIMIT = Outlook.NEVER - 1;

  private static final int USUAL_BATCH = 256;
  private static final long UNDECIDED = -1;

  /** Holds the rows, and is told the matches. */
  public interface Rows {
    /** The position of the first row that is too late for a match that starts at {@code start}. */
    long limit(long start);

    void matched(long position, int variable, boolean startsMatch);

    void endMatch();

    /** No match needs a row before this position. */
    void dropBefore(long position);

    /** No match needs any row. Positions start at 0 again. */
    void clear();
  }

  private final Automaton automaton;
  private final boolean overlapping;
  private final Rows rows;
  private final Labels opening;
  private final ByteStore labels;
  private final Outlook outlook;
  private final int batch;
  private long start;
  private long end;
  private long nextAttempt;
  private long rowsWalked;

  /** If {@code overlapping}, every row may start a match, even a row of another. */
  public Matcher(Automaton automaton, boolean overlapping, Rows rows, Workspace workspace) {
    this.automaton = automaton;
    this.overlapping = overlapping;
    this.rows = rows;
    opening = automaton.opening();
    labels = workspace.newByteStore();
    outlook = new Outlook(automaton, labels, workspace);
    batch = Math.min(USUAL_BATCH, outlook.blockRows());
    nextAttempt = batch;
  }

  /** Whether a match could need the next row. If not, it is neither held nor added. */
  public boolean wants(Labels row) {
    if (row.isEmpty()) {
      // No match gets past a row that meets no variable.
      finish();
    }
    return end > 0 || row.intersects(opening);
  }

  /** Takes the next row, which {@link Rows} already holds. */
  public void add(Labels row) {
    labels.append(row.bits, 0, row.bits.length);
    if (++end < nextAttempt) {
      return;
    }
    reportMatches(true);
    if (start == end) {
      clear();
    } else {
      labels.dropBefore(start * row.bits.length);
      rows.dropBefore(start);
      nextAttempt = end + Math.max(batch, end - start);
    }
  }

  /** Reports the matches that are left, as no more rows follow. */
  public void finish() {
    if (end > 0) {
      reportMatches(false);
      clear();
    }
  }

  /** How often a row has been looked at, each time for a cost that depends on the pattern alone. */
  long steps() {
    return outlook.rowsVisited() + rowsWalked;
  }

  private void reportMatches(boolean moreRows) {
    outlook.survey(start, end, moreRows);
    while (start < end) {
      long next = start + 1;
      long limit = rows.limit(start);
      if (outlook.earliestEnd(start, automaton.start) <= limit) {
        if (moreRows && limit == NO_LIMIT && walk(limit, false) == UNDECIDED) {
          return;
        }
        long after = walk(limit, true);
        if (after > start) {
          rows.endMatch();
          next = overlapping ? next : after;
        }
      }
      start = next;
    }
  }

  /** Follows the most preferred way that can end in time, and returns the position after it. */
  private long walk(long limit, boolean reports) {
    int state = automaton.start;
    for (long position = start; ; position++) {
      while (state > automaton.end) {
        int preferred = automaton.first[state];
        state =
            outlook.earliestEnd(position, preferred) <= limit ? preferred : automaton.second[state];
      }
      if (state == automaton.end) {
        return position;
      }
      if (position == end) {
        return UNDECIDED;
      }
      if (reports) {
        rows.matched(position, automaton.variable[state], position == start);
      }
      rowsWalked++;
      state = automaton.first[state];
    }
  }

  private void clear() {
    labels.clear();
    rows.clear();
    start = 0;
    end = 0;
    nextAttempt = batch;
  }
}
