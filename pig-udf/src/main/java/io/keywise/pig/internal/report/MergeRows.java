package io.keywise.pig.internal.report;

import io.keywise.internal.bridge.BoundReport;
import io.keywise.internal.bridge.Receiver;
import io.keywise.internal.row.Lookahead;
import io.keywise.internal.row.Row;
import io.keywise.pig.internal.Bags;
import java.io.IOException;
import java.util.Iterator;
import org.apache.pig.builtin.Nondeterministic;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * The reduce side of the macros: what {@link PackRows} gave, by position, to the report's rows.
 *
 * <p>Its bag can be read only once, and only before the next bucket. Without the annotation, Pig
 * would move the FLATTEN behind a JOIN or CROSS that follows.
 */
@Nondeterministic
public final class MergeRows extends ReportFunc {
  public MergeRows(String report, String key, String order, String options, String alias) {
    super(new PigCall(report, key, order, options), alias);
  }

  @Override
  protected @Nullable Schema inputOf(@Nullable Schema tuples) {
    return tuples == null ? null : tuples.getFields().get(PackRows.SHAPE).schema;
  }

  @Override
  protected Run newRun(BoundReport plan, Receiver receiver) {
    TupleWriter writer = new TupleWriter(plan);
    return new Run() {
      @Override
      public void start() {
        // A LIMIT downstream may have stopped reading in the middle of a key.
        receiver.restart();
      }

      @Override
      public void add(Tuple piece) throws IOException {
        byte[] position = ((DataByteArray) piece.get(PackRows.POSITION)).get();
        byte[] data = ((DataByteArray) piece.get(PackRows.DATA)).get();
        receiver.addPiece(position, data, data.length);
      }

      @Override
      public DataBag result() {
        Iterator<Row> rows = receiver.merge();
        return Bags.lazy(() -> Lookahead.map(rows, writer::write));
      }
    };
  }
}
