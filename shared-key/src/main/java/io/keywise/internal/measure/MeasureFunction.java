package io.keywise.internal.measure;

import io.keywise.internal.options.Token;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The functions that a measure can call, and where each may stand. */
enum MeasureFunction {
  COUNT,
  SUM,
  AVG,
  MIN,
  MAX,
  FIRST,
  LAST,
  FIRST_NON_NULL,
  LAST_NON_NULL,
  LIST,
  MEDIAN,
  QUANTILE,
  ROW_NUMBER,
  RANK,
  DENSE_RANK,
  LAG,
  LEAD;

  static MeasureFunction read(Token name, Place place) {
    List<MeasureFunction> all = Arrays.asList(values());
    Optional<MeasureFunction> found =
        all.stream().filter(function -> name.is(function.name())).findAny();
    if (found.isPresent() && found.get().standsIn(place)) {
      return found.get();
    }
    String allowed =
        all.stream()
            .filter(function -> function.standsIn(place))
            .map(String::valueOf)
            .collect(Collectors.joining(", "));
    String problem =
        found
            .map(function -> function + " belongs in " + function.home())
            .orElse("Unknown measure " + name.text());
    throw name.error(problem + ". The measures here are: " + allowed + ".");
  }

  boolean takesFrame() {
    return compareTo(MAX) <= 0;
  }

  boolean takesFilter() {
    return compareTo(LIST) <= 0;
  }

  boolean takesColumn() {
    return this != ROW_NUMBER && this != RANK && this != DENSE_RANK;
  }

  boolean isQuantile() {
    return this == MEDIAN || this == QUANTILE;
  }

  private boolean standsIn(Place place) {
    if (isQuantile()) {
      return place == Place.KEY;
    }
    return this == LIST ? !place.isRunning() : takesFilter() || place.isRunning();
  }

  private String home() {
    if (isQuantile()) {
      return "kw_summary";
    }
    return this == LIST
        ? "a report that gives one row for a key or segment"
        : "kw_running or under per=row";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
