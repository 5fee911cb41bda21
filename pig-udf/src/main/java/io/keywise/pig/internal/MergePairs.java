package io.keywise.pig.internal;

import io.keywise.internal.sort.PairMerge;
import io.keywise.internal.sort.PairOrder;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The reduce side of {@code kw_secondary_sort}: runs, ordered by head, to a stream of pairs. */
public final class MergePairs extends EvalFunc<DataBag> {
  private final PairOrder order;

  public MergePairs(String direction) {
    order = PackPairs.order(direction);
  }

  @Override
  public DataBag exec(Tuple arguments) throws IOException {
    DataBag runs = (DataBag) arguments.get(0);
    return Bags.lazy(() -> new Merged(runs.iterator()));
  }

  @Override
  public Schema outputSchema(Schema input) {
    return Bags.schemaOf(PairTuples.schema());
  }

  private final class Merged implements Iterator<Tuple> {
    private final Iterator<Tuple> runs;
    private final PairMerge merge = new PairMerge();

    /** The next run, not yet opened; null, under the greatest head, after the last. */
    private byte @Nullable [] tail;

    private long head;

    Merged(Iterator<Tuple> runs) {
      this.runs = runs;
      readRun();
    }

    @Override
    public boolean hasNext() {
      if (tail != null && !merge.hasUpTo(head)) {
        merge.open(head, tail);
        readRun();
      }
      return merge.hasUpTo(head);
    }

    @Override
    public Tuple next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      long code = merge.take();
      return PairTuples.of(PairOrder.first(code), order.second(code));
    }

    private void readRun() {
      head = Long.MAX_VALUE;
      tail = null;
      if (runs.hasNext()) {
        List<Object> run = runs.next().getAll();
        head = (Long) run.get(1);
        tail = ((DataByteArray) run.get(2)).get();
        progress();
      }
    }
  }
}
