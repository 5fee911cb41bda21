package io.keywise.internal.measure;

import io.keywise.internal.options.Token;
import io.keywise.internal.row.Row;
import java.util.function.Predicate;

/**
 * The variables of a row pattern, by which a measure can choose its rows: {@code last(UP.price)}.
 */
public interface Variables {
  Variables NONE =
      name -> {
        throw name.error(
            "Only kw_match has variables. Name the column alone, in backticks if it has a dot.");
      };

  /** The rows that were matched as this variable. Fails if there is no such variable. */
  Predicate<Row> rowsOf(Token name);
}
