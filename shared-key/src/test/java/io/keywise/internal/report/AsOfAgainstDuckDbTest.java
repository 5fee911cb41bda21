package io.keywise.internal.report;

import io.keywise.cases.Duck;
import io.keywise.cases.Query;
import io.keywise.cases.Table;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(FarFromUtc.class)
class AsOfAgainstDuckDbTest {
  /** DuckDB leaves open which of several right rows of one time counts, so only the last stays. */
  private static final String JOIN =
      """
      SELECT l.k, l.t, l.id, l.e, l.a, if(%1$s, r.b, NULL), if(%1$s, r.v, NULL), if(%1$s, r.t, NULL)
      FROM (SELECT * FROM events WHERE a IS DISTINCT FROM 1) l
      ASOF LEFT JOIN (SELECT * FROM events WHERE a = 1 AND t IS NOT NULL
                      QUALIFY row_number() OVER (PARTITION BY k, t ORDER BY id DESC) = 1) r
      ON l.k = r.k AND l.t >= r.t""";

  @ParameterizedTest
  @EnumSource(Clock.class)
  void takesTheLastRightRow(Clock clock) {
    Table events = RandomEvents.load(clock);
    for (String order : List.of("t NULLS FIRST, id", "t NULLS LAST, id")) {
      new Query("kw_asof", events, "k", order, "RIGHT=(a = 1), take=(v, b)")
          .assertGives(Duck.rows(JOIN.formatted("l.t IS NOT NULL")));
    }
  }

  @ParameterizedTest
  @EnumSource(Clock.class)
  void looksBackNoFurtherThanWithin(Clock clock) {
    Table events = RandomEvents.load(clock);
    for (int ticks : new int[] {0, 3}) {
      String fits =
          clock.number("l.t") + " - " + clock.number("r.t") + " <= " + clock.amount(ticks);
      String options = "right=(a = 1), take=(b, v), WITHIN=" + clock.duration(ticks);
      new Query("kw_asof", events, "k", "t, id", options)
          .assertGives(Duck.rows(JOIN.formatted(fits)));
    }
  }
}
