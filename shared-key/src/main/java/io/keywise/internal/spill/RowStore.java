package io.keywise.internal.spill;

import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.ByteSource;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.ValueCodec;
import java.util.stream.IntStream;

/** Rows by number, in bounded memory. It serves as a list, a queue or a stack. */
public final class RowStore {
  private final Kind[] kinds;
  private final int[] sources;
  private final ByteStore data;
  private final ByteStore starts;
  private final ByteSink buffer = new ByteSink();
  private final ByteSource reader = new ByteSource();
  private long end;

  public RowStore(Workspace workspace, Kind... kinds) {
    this(workspace, kinds, IntStream.range(0, kinds.length).toArray());
  }

  /** Position i of a stored row is position {@code sources[i]} of the row that was added. */
  RowStore(Workspace workspace, Kind[] kinds, int[] sources) {
    this.kinds = kinds;
    this.sources = sources;
    data = workspace.newByteStore();
    starts = workspace.newByteStore();
  }

  /** The number that the next row gets. */
  public long end() {
    return end;
  }

  public void add(Row row) {
    buffer.clear();
    for (int i = 0; i < kinds.length; i++) {
      ValueCodec.write(kinds[i], row.get(sources[i]), buffer);
    }
    starts.appendLong(data.end());
    data.append(buffer.bytes(), 0, buffer.length());
    end++;
  }

  /** Reads a row into {@code into}, and returns that. */
  public Row get(long number, Row into) {
    long start = startOf(number);
    int length = (int) (startOf(number + 1) - start);
    data.read(start, buffer.resize(length), 0, length);
    reader.reset(buffer.bytes(), 0);
    for (int i = 0; i < kinds.length; i++) {
      ValueCodec.read(kinds[i], reader, into.get(i));
    }
    return into;
  }

  /** Promises that no earlier row is read again. Rows keep their numbers. */
  public void dropBefore(long number) {
    data.dropBefore(startOf(number));
    starts.dropBefore(number * Long.BYTES);
  }

  /** Removes the rows from this number on. */
  public void truncate(long number) {
    data.truncate(startOf(number));
    starts.truncate(number * Long.BYTES);
    end = number;
  }

  /** Removes every row. Numbers start at 0 again. */
  public void clear() {
    if (end > 0) {
      data.clear();
      starts.clear();
      end = 0;
    }
  }

  private long startOf(long number) {
    return number == end ? data.end() : starts.readLong(number * Long.BYTES);
  }
}
