package io.keywise.internal.combine;

import io.keywise.internal.measure.Aggregate;
import io.keywise.internal.measure.Totals;
import io.keywise.internal.plan.Binder;
import io.keywise.internal.plan.NamedExpression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds totals so that mappers combine their rows, if that changes no bit of any measure. */
public final class Combining {
  private Combining() {}

  /** Reads the user's outputs, and adds their stages. Without a cohesion, no rows are combined. */
  public static void thenOutput(Binder binder, Totals totals, @Nullable Cohesion cohesion) {
    List<NamedExpression> outputs = totals.scope().readOutputs();
    List<Aggregate> aggregates = new ArrayList<>(totals.scope().aggregates().values());
    if (cohesion != null
        && aggregates.stream().allMatch(Aggregate::combines)
        && !binder.readsNeighbours()
        && totals.scope().running().isEmpty()) {
      binder.combineWith(slices -> new PartCombiner(cohesion, aggregates, slices));
      totals.thenTotal(binder.marks());
    } else {
      totals.thenTotal(null);
    }
    binder.thenOutput(outputs);
  }
}
