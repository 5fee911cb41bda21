package io.keywise.internal.measure;

import static java.util.Objects.requireNonNull;

import io.keywise.internal.expression.Expression;
import io.keywise.internal.expression.Logic;
import io.keywise.internal.plan.Window;
import io.keywise.internal.plan.WindowFunction;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import io.keywise.internal.spill.Workspace;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A bound measure that needs only the rows so far. As a window, it is the running form. */
public final class Aggregate implements Window {
  private final Type type;
  private final Function<Workspace, Measure> running;

  // Set only on a copy, before it is returned.
  private Function<Workspace, Measure> measures;
  private @Nullable Sliding sliding;
  private @Nullable Sliding trial;
  private @Nullable Supplier<Fold> folds;
  private Expression filter = Expression.TRUE;

  /** Makes the form of an aggregate that can also forget its oldest value. */
  interface Sliding {
    SlidingAggregate open(Workspace workspace);
  }

  private Aggregate(Type type, Function<Workspace, Measure> measures) {
    this.type = type;
    this.measures = measures;
    running = measures;
  }

  public static Aggregate of(Type type, Function<Workspace, Measure> measures) {
    return new Aggregate(type, measures);
  }

  static Aggregate ofFold(Type type, Supplier<Fold> folds) {
    return of(type, workspace -> folds.get())
        .slidingAs(workspace -> new TwoStacks(folds, workspace))
        .with(copy -> copy.folds = folds);
  }

  Aggregate slidingAs(Sliding form) {
    return with(copy -> copy.sliding = form);
  }

  /** With a form of its own for when the result is asked for only once. */
  Aggregate totalledAs(Function<Workspace, Measure> form) {
    return with(copy -> copy.measures = form);
  }

  /** For results as large as the frame: a form that only checks that they fit in memory. */
  Aggregate triedOutAs(Sliding form) {
    return with(copy -> copy.trial = form);
  }

  /** This aggregate for a reader that asks for the result after every row. */
  public Aggregate running() {
    return totalledAs(running);
  }

  /** This aggregate over the rows that also meet a condition. */
  public Aggregate where(Expression condition) {
    Expression both =
        filter == Expression.TRUE ? condition : Logic.all(Arrays.asList(filter, condition));
    return with(copy -> copy.filter = both);
  }

  private Aggregate with(Consumer<Aggregate> change) {
    Aggregate copy = new Aggregate(type, running);
    copy.measures = measures;
    copy.sliding = sliding;
    copy.trial = trial;
    copy.folds = folds;
    copy.filter = filter;
    change.accept(copy);
    return copy;
  }

  /** This aggregate over a frame around each row. */
  Window over(Frame frame) {
    if (frame.isWhole()) {
      return Window.of(type, workspace -> new WholeFrame(newMeasure(workspace)));
    }
    Sliding form = requireNonNull(sliding, "The definition takes OVER, but cannot slide");
    return frame.isRowsSoFar() ? this : slide(frame, form);
  }

  /** Whether it runs only with a bounded frame, and after its {@link #trialOver trial}. */
  boolean hasTrial() {
    return trial != null;
  }

  Window trialOver(Frame frame) {
    return slide(frame, requireNonNull(trial));
  }

  private Window slide(Frame frame, Sliding form) {
    return Window.of(
        type,
        frame.needsLaterRows() || hasTrial(),
        workspace -> new SlidingFrame(frame, form.open(workspace), filter, workspace));
  }

  @Override
  public Type type() {
    return type;
  }

  /** Whether mappers can combine rows without changing a bit of the result. */
  public boolean combines() {
    return folds != null && (newFold().commutes() || newFold() instanceof Selection);
  }

  /** Whether the result is a column of the very first or the very last row. */
  public boolean readsAnEndOnly() {
    return filter == Expression.TRUE && newFold().readsAnEndOnly();
  }

  /** Whether its state is a small row, which can be stored and loaded again. */
  public boolean isFold() {
    return folds != null;
  }

  /** The fold of an aggregate that {@link #isFold is one}, without its filter. */
  public Fold newFold() {
    return requireNonNull(folds).get();
  }

  public Expression filter() {
    return filter;
  }

  public Measure newMeasure(Workspace workspace) {
    return filtered(measures.apply(workspace));
  }

  /** Keeps the rows that fail this aggregate's filter from a measure. */
  public Measure filtered(Measure measure) {
    if (measure instanceof Lasting) {
      return ((Lasting) measure).where(filter);
    }
    return filter == Expression.TRUE ? measure : new Filtered(measure, filter.open());
  }

  @Override
  public WindowFunction open(Workspace workspace) {
    Measure measure = running().newMeasure(workspace);
    return new WindowFunction() {
      @Override
      public void reset() {
        measure.reset();
      }

      @Override
      public void compute(Row row, Value out) {
        measure.add(row);
        measure.result(out);
      }
    };
  }
}
