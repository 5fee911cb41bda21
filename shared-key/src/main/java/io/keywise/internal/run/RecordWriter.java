package io.keywise.internal.run;

import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.RecordCodec;
import io.keywise.internal.row.Row;

/** Encodes rows as records, and finds their buckets. */
public final class RecordWriter {
  private final RecordCodec codec;
  private final Buckets buckets;
  private final ByteSink record = new ByteSink();
  private int bucket;

  public RecordWriter(RecordCodec codec, Buckets buckets) {
    this.codec = codec;
    this.buckets = buckets;
  }

  /** The row's record, good until the next call. */
  public ByteSink write(Row row) {
    record.clear();
    codec.writeKey(row, record);
    bucket = buckets.of(row, record.bytes(), record.length());
    codec.writeOrder(row, record);
    codec.writePayload(row, record);
    return record;
  }

  /** The bucket of the last record. */
  public int bucket() {
    return bucket;
  }
}
