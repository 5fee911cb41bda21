package io.keywise.pig.internal.report;

import java.util.Collections;
import java.util.Iterator;
import org.apache.pig.data.DefaultAbstractBag;
import org.apache.pig.data.Tuple;

/** A read-only bag whose tuples are made as they are read, as often as they are read. */
final class StoredBag extends DefaultAbstractBag {
  private static final long serialVersionUID = 1L;

  private final transient Iterable<Tuple> tuples;

  StoredBag(Iterable<Tuple> tuples, long size) {
    this.tuples = tuples;
    mSize = size;
    mContents = Collections.emptyList();
  }

  @Override
  public Iterator<Tuple> iterator() {
    return tuples.iterator();
  }

  @Override
  public boolean isSorted() {
    return false;
  }

  @Override
  public boolean isDistinct() {
    return false;
  }

  @Override
  public long spill() {
    return 0;
  }
}
