package io.keywise.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.keywise.cases.Cells;
import io.keywise.cases.Query;
import io.keywise.cases.Route;
import io.keywise.cases.Table;
import io.keywise.internal.KeywiseException;
import io.keywise.internal.plan.Driver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResampleTest {
  /** Each line has two times, the settings, and every step's start. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          string; 2024-03-31T00:30Z; 2024-03-31T02:00Z; step=1h, zone="Europe/Berlin"; \
            2024-03-31 01:00:00, 2024-03-31 03:00:00, 2024-03-31 04:00:00
          string; 2024-10-27T00:30Z; 2024-10-27T02:00Z; step=1h, zone="Europe/Berlin"; \
            2024-10-27 02:00:00+02:00, 2024-10-27 02:00:00+01:00, 2024-10-27 03:00:00
          string; 2024-11-03T01:40-04:00; 2024-11-03T02:10-05:00; step=30m; \
            2024-11-03 01:30:00, 2024-11-03 02:00:00, 2024-11-03 02:30:00, 2024-11-03 02:00:00-05:00
          string; 2024-10-27 01:30 UTC; 2024-10-27 00:30 UTC; \
            step=1h, zone="Europe/Berlin", time="yyyy-MM-dd HH:mm VV"; \
            2024-10-27 02:00 +02:00, 2024-10-27 02:00 +01:00
          string; 2024-11-03 01:30 EDT; 2024-11-03 01:30 EST; \
            step=1h, zone="America/New_York", time="yyyy-MM-dd HH:mm z"; \
            2024-11-03 01:00 EDT, 2024-11-03 01:00 EST
          string; 2024-10-27T00:30Z; 2024-10-27T03:00Z; step=2h, zone="Europe/Berlin"; \
            2024-10-27 02:00:00, 2024-10-27 04:00:00
          string; 2011-12-29T13:00-10:00; 2011-12-31T13:00+14:00; step=12h, zone="Pacific/Apia"; \
            2011-12-29 12:00:00, 2011-12-31 00:00:00, 2011-12-31 12:00:00
          string; 2011-12-29T23:00-10:00; 2011-12-31T06:00+14:00; step=5h, zone="Pacific/Apia"; \
            2011-12-29 22:00:00, 2011-12-31 00:00:00, 2011-12-31 04:00:00
          bigint; 1325196000; 1325282400; step=1d, time=epoch_s, zone="Pacific/Apia"; \
            1325152800, 1325239200
          string; 2024-03-30T20:00Z; 2024-03-31T04:00Z; step=6h, zone="Europe/Berlin"; \
            2024-03-30 18:00:00, 2024-03-31 00:00:00, 2024-03-31 06:00:00
          string; 2024-03-31 01:30; 2024-03-31 03:00; step=1h, zone="Europe/Berlin"; \
            2024-03-31 01:00:00, 2024-03-31 02:00:00, 2024-03-31 03:00:00
          string; 2024-01-01T10:10+05:30; 2024-01-01T11:50+05:30; step=1h; \
            2024-01-01 10:00:00, 2024-01-01 11:00:00
          string; 1969-12-31 23:59:59.7; 1970-01-01; step=500ms; \
            1969-12-31 23:59:59.500, 1970-01-01 00:00:00.000
          string; 2024-01-01 09:29; 2024-01-01 09:30; step=1h, offset=30m; \
            2024-01-01 08:30:00, 2024-01-01 09:30:00
          string; 2024-03-31T03:59Z; 2024-03-31T04:00Z; step=1d, offset=6h, zone="Europe/Berlin"; \
            2024-03-30 06:00:00, 2024-03-31 06:00:00
          date;   2024-01-06; 2024-01-07; step=1w, offset=6d; 2023-12-31, 2024-01-07
          date;   2024-01-31; 2024-02-01; step=3mo, offset=1mo; 2023-11-01, 2024-02-01
          date;   2024-02-14; 2024-02-15; step=1mo, offset=14d; 2024-01-15, 2024-02-15
          int;    -8; 3; step=10, offset=23; -17, -7, 3
          string; 1900-02-28; 1900-03-01; step=1d; 1900-02-28, 1900-03-01
          string; 2024-01-01; 9999-12-31; step=1d, to="2024-01-02 12:00"; 2024-01-01, 2024-01-02
          string; 2024-01-01T20:00Z; 2024-01-02T20:00Z; \
            step=1d, zone="Asia/Tokyo", from="2023-12-31T16:00Z", to="2024-01-02 23:00"; 2024-01-01, 2024-01-02
          string; 31/12/2023; 01/04/2024; step=3mo, time="dd/MM/yyyy"; 01/10/2023, 01/01/2024, 01/04/2024
          int;    20240228; 20240229; step=1d, time=iso, to=20240301; 20240228, 20240229, 20240301
          bigint; 1710000000; 1710200000; step=1d, time=epoch_s, zone="America/New_York"; \
            1709960400, 1710046800, 1710129600
          string; 2018-11-03T12:00Z; 2018-11-05T12:00Z; step=1d, zone="America/Sao_Paulo"; \
            2018-11-03, 2018-11-04, 2018-11-05
          bigint; 1541260000; 1541340000; step=1d, time=epoch_s, zone="America/Sao_Paulo"; 1541214000, 1541300400
          """)
  void stepsStartWhereTheCalendarSays(
      String type, String first, String last, String options, String starts) {
    assertThat(Route.PACKED.rows(query(type, options, first, last)))
        .map(line -> Cells.split(line).get(1))
        .containsExactly(starts.split(", "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          date;         step=1h;                            not exact enough
          int;          step=1d, time="yyyyMM";             not exact enough
          bigint;       step=500ms, time=epoch_s;           not exact enough
          decimal(9,2); step=0.005;                         more digits after the point
          date;         from="2024-01-01";                  step is required
          date;         step=1d, from=20240101;             Expected a time in quotes
          date;         step=1d, to="soon";                 Expected a time in quotes
          int;          step=1, from="2024-01-01";          Expected a number
          int;          step=1, from=1.5;                   Expected a whole number
          int;          step=1, from=2, to=-1;              from is later than
          int;          step=1, max_steps=0;                a whole number from 1
          date;         step=1d, last(t) FILL LINEAR AS x;  needs a number, not date
          int;          step=1, last(t) FILL NEXT AS x;     Expected PREVIOUS, LINEAR or a constant
          int;          step=1, last(t) FILL "none" AS x;   Cannot compare
          date;         step=1d, offset=6h;                 or another offset
          date;         step=1d, offset=1mo;                needs a step in months
          int;          step=2, offset=0.5;                 An offset must be a whole number
          decimal(9,2); step=2, offset=0.005;               offset has more digits
          int;          step=1, max(t) FILL PREVIOUS(y) AS x; No output is named y
          int;          step=1, max(t) FILL PREVIOUS(y) AS x, min(t) FILL PREVIOUS(x) AS y; in a circle
          int;          step=1, max(t) FILL PREVIOUS(y) AS x, max(t) > 1 AS y; Cannot compare
          int;          step=1, row_number() AS x;          row_number
          """)
  void refusesBadOptions(String type, String options, String message) {
    assertThatThrownBy(query(type, options)::bind)
        .isInstanceOf(KeywiseException.class)
        .hasMessageContaining(message);
  }

  @Test
  void tooManyStepsFailBeforeAnyOfThemIsMade() {
    Query query = query("timestamp", "step=1s", "2024-01-01 00:00:00", "9999-12-31 00:00:00");
    List<String> lines = new ArrayList<>();
    assertThatThrownBy(() -> Route.feed(query.open(), query.table().rows(), lines::add))
        .hasMessageContainingAll(
            "(k=1)", "1000000 steps from 2024-01-01 00:00:00 to 9999-12-31 00:00:00");
    assertThat(lines).isEmpty();
    query("bigint", "step=1", Long.MIN_VALUE, Long.MAX_VALUE)
        .assertFails("more than 1000000 steps");
    query("int", "step=1, max_steps=3, to=4", 1).assertFails("more than 3 steps from 1 to 4");
    query("int", "step=1, max_steps=2, to=2", 1).assertGives(List.of("1 | 1 | 1", "1 | 2 | 0"));
  }

  @Test
  void aGapIsMadeOnlyAsItIsRead() {
    Driver driver =
        query("bigint", "step=1, max_steps=2000000000000, max(t) FILL LINEAR AS x").open();
    for (long time : new long[] {0, 1L << 40}) {
      driver.row().get(1).setLong(time);
      driver.acceptRow();
    }
    driver.finish();
    for (int step = 0; step < 3; step++) {
      assertThat(driver.output().next().get(3).asDouble()).isEqualTo(step);
    }
  }

  @Test
  void carryingDoesNotWalkTheStepsThatAreNotShown() {
    String options = "step=2, from=0, to=2, time_held() AS held, max(t) FILL PREVIOUS(held) AS x";
    query("bigint", options, -1L << 60, 1L << 60)
        .assertGives(List.of("1 | 0 | 0 | 2 | 2", "1 | 2 | 0 | 2 | 2"));
  }

  @Test
  void noTimeIsCountedTwiceOrLostWhereOffsetsDiffer() {
    String options = "step=1d, seconds(time_held()) / 3600 AS hours";
    query("string", options, "2024-01-01T12:00-08:00", "2024-01-03T01:00+09:00")
        .assertGives(
            List.of("1 | 2024-01-01 | 1 | 12", "1 | 2024-01-02 | 0 | 7", "1 | 2024-01-03 | 1 | 1"));
    query(
            "string",
            options + ", zone=\"Pacific/Apia\"",
            "2011-12-29T12:00-10:00",
            "2011-12-31T06:00+14:00")
        .assertGives(List.of("1 | 2011-12-29 | 1 | 12", "1 | 2011-12-31 | 1 | 6"));
  }

  @Test
  void aStartThatTheTypeCannotHoldIsAnError() {
    query("int", "step=10", Integer.MIN_VALUE).assertFails("-2147483650", "t (int) cannot hold");
    query("decimal(3,1)", "step=10", "-99.9").assertFails("-100", "cannot hold");
    query("date", "step=7d", "0001-01-01").assertFails("outside the years 1 to 9999");
  }

  private static Query query(String type, String options, Object... times) {
    Table table = Table.of("t", "k int | t " + type);
    Stream.of(times).forEach(time -> table.add(1, time));
    return new Query("kw_resample", table, "k", "t", options);
  }
}
