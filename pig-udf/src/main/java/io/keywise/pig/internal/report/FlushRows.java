package io.keywise.pig.internal.report;

import static java.util.Objects.requireNonNull;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.bridge.Settings;
import io.keywise.internal.row.Piece;
import io.keywise.pig.internal.Bags;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Properties;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.pig.EvalFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.PODemux;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/**
 * The step after {@link PackRows}. It passes pieces on, and when its task's input ends, it adds the
 * pieces of the rows that are still held.
 *
 * <p>Pig signals the end with one more call, on a row of NULLs. That call has a step of its own
 * because Pig may merge the user's expressions into the step that packs, which is faster, and they
 * must never see that row.
 *
 * <p>Where an operator upstream also holds rows until the end, all but the first piece after the
 * end would be dropped. So in a script with such an operator, nothing is held and no last call is
 * asked for.
 */
public final class FlushRows extends EvalFunc<DataBag> {
  private static final Pattern HOLDS_ROWS =
      Pattern.compile("STREAMING|MERGE_JOIN|MERGE_SPARSE_JOIN|MERGE_COGROUP|COLLECTED_GROUP");
  private static final String FLUSHED = "flushed";
  private static final String REDUCERS = "reducers";
  private static final String PIG_VERSION = "version";

  /** The bucket of a piece that is none, and only says that {@link #OFFERED} is set. */
  private static final int OFFER = -1;

  /** Not a field of that piece, because under pig.schematuple Pig copies fields between steps. */
  private static final ThreadLocal<Supplier<DataBag>> OFFERED = new ThreadLocal<>();

  private Supplier<DataBag> held = () -> Bags.EMPTY;
  private boolean ended;

  /**
   * The script's default_parallel, or 0 or less. It is noted when the script is compiled, because a
   * task may belong to the job before the one that shuffles its rows.
   */
  static int reducers() {
    return Integer.parseInt(decision().getProperty(REDUCERS, "0"));
  }

  /** Returns what a task must send first, so that this step asks for its held rows at the end. */
  static Tuple offer(Supplier<DataBag> held) {
    OFFERED.set(held);
    return PackRows.carry(new Piece(OFFER, new byte[0]));
  }

  @Override
  public Schema outputSchema(@Nullable Schema piece) {
    return PackRows.piecesOf(piece == null ? null : piece.getFields().get(PackRows.SHAPE).schema);
  }

  @Override
  public DataBag exec(Tuple piece) throws IOException {
    Integer bucket = (Integer) piece.get(PackRows.BUCKET);
    if (bucket == null) {
      return held.get();
    }
    if (bucket == OFFER) {
      held = requireNonNull(OFFERED.get());
      OFFERED.remove();
    }
    if (ended) {
      throw new KeywiseException(
          "A step before this one holds rows until its input ends, and Pig would drop them."
              + " Add SET keywise.pack false; to the script.");
    }
    return bucket == OFFER ? Bags.EMPTY : Bags.lazy(Collections.singletonList(piece));
  }

  @Override
  public boolean needEndOfAllInputProcessing() {
    UDFContext context = UDFContext.getUDFContext();
    if (context.isFrontend()) {
      boolean flushed =
          Settings.packs(context.getClientSystemProps()::getProperty)
              && !HOLDS_ROWS.matcher(ScriptState.get().getScriptFeatures()).find();
      decision().setProperty(FLUSHED, Boolean.toString(flushed));
      int reducers = ScriptState.get().getPigContext().getDefaultParallel();
      decision().setProperty(REDUCERS, Integer.toString(reducers));
      decision().setProperty(PIG_VERSION, ScriptState.get().getPigVersion());
    }
    return isFlushed();
  }

  @Override
  public void setEndOfAllInput(boolean endOfAllInput) {
    ended = endOfAllInput;
  }

  /**
   * Whether the calling task may hold rows, because this step will pass them all on.
   *
   * <p>Before 0.18, a reducer that several groupings share takes only one row from each at the end.
   * Only the stack shows that place. A macro's other tasks run the same plan, so they all agree.
   */
  static boolean mayHoldRows() {
    return isFlushed()
        && (decision().getProperty(PIG_VERSION, "").compareTo("0.18") >= 0
            || Arrays.stream(Thread.currentThread().getStackTrace())
                .noneMatch(frame -> frame.getClassName().equals(PODemux.class.getName())));
  }

  private static boolean isFlushed() {
    return Boolean.parseBoolean(decision().getProperty(FLUSHED));
  }

  private static Properties decision() {
    return UDFContext.getUDFContext().getUDFProperties(FlushRows.class);
  }
}
