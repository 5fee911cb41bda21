package io.keywise.internal.measure;

import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import java.util.Arrays;

/** Measures that get the same rows, each with the slot that its result goes to. */
public final class Measures {
  private Measure[] measures = {};
  private int[] slots = {};

  public void put(Measure measure, Column slot) {
    int count = measures.length;
    measures = Arrays.copyOf(measures, count + 1);
    slots = Arrays.copyOf(slots, count + 1);
    measures[count] = measure;
    slots[count] = slot.index();
  }

  void reset() {
    for (Measure measure : measures) {
      measure.reset();
    }
  }

  void add(Row row) {
    for (Measure measure : measures) {
      measure.add(row);
    }
  }

  void results(Row into) {
    for (int i = 0; i < measures.length; i++) {
      measures[i].result(into.get(slots[i]));
    }
  }

  void copyResults(Row from, Row into) {
    for (int slot : slots) {
      into.get(slot).set(from.get(slot));
    }
  }
}
