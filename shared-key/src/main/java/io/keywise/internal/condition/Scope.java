package io.keywise.internal.condition;

import io.keywise.internal.options.Tokens;
import io.keywise.internal.row.Column;

/** The columns that a condition can see. */
public interface Scope {
  /** Reads a column's name. */
  Column column(Tokens tokens);

  /** A column that holds the value of {@code column} so many rows later, or earlier if negative. */
  Column shifted(Column column, long rows);
}
