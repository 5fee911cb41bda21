package io.keywise.internal.measure;

import static java.util.Objects.requireNonNull;

import io.keywise.internal.measure.MeasureCall.Peers;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.Forwarding;
import io.keywise.internal.plan.Stage;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import java.util.EnumMap;
import java.util.Map;

/** Adds the user's measures to every row, each over the rows up to that one. */
public final class RunningMeasures {
  private RunningMeasures() {}

  /** Adds their stages and their output columns. */
  public static void bind(Binder binder, Place place, Variables variables) {
    Map<Peers, Measures> groups = new EnumMap<>(Peers.class);
    for (Tokens tokens : binder.options().measures()) {
      MeasureCall call = new MeasureCall(tokens, binder, place, variables);
      Column slot;
      if (call.function == MeasureFunction.LAG || call.function == MeasureFunction.LEAD) {
        slot =
            binder.thenShift(
                requireNonNull(call.column),
                call.function == MeasureFunction.LAG ? -call.count : call.count);
      } else {
        slot =
            new MeasureFactory(call, binder)
                .addTo(groups.computeIfAbsent(call.peers, peers -> new Measures()));
      }
      binder.outputs().measure(call.name, slot, call.column);
    }
    groups.forEach(
        (peers, measures) -> {
          if (peers == Peers.NONE) {
            binder.then(next -> new RowByRow(measures, next));
          } else {
            Column shared =
                peers == Peers.OF_EQUAL_TIME ? binder.time().slot() : binder.peerGroup();
            binder.then(next -> new PeersTogether(measures, shared, binder, next));
          }
        });
  }

  private static final class RowByRow extends Forwarding {
    private final Measures measures;

    RowByRow(Measures measures, Stage next) {
      super(next);
      this.measures = measures;
    }

    @Override
    public void start(Row first) {
      measures.reset();
      next.start(first);
    }

    @Override
    public void accept(Row row) {
      measures.add(row);
      measures.results(row);
      next.accept(row);
    }
  }
}
