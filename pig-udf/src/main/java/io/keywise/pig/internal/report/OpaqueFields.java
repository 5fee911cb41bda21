package io.keywise.pig.internal.report;

import io.keywise.internal.row.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.pig.data.InterSedes;
import org.apache.pig.data.InterSedesFactory;

/**
 * Carries tuples, bags, maps and bytearrays in the bytes of Pig's own shuffle. A field declared as
 * bytearray can hold an object of any type.
 */
final class OpaqueFields {
  private final InterSedes sedes = InterSedesFactory.getInterSedesInstance();
  private final DataOutputBuffer out = new DataOutputBuffer();
  private final DataInputBuffer in = new DataInputBuffer();

  void read(Object field, Value into) throws IOException {
    sedes.writeDatum(out.reset(), field);
    into.setBytes(out.getData(), 0, out.getLength());
  }

  Object write(Value value) {
    in.reset(value.bytes(), value.length());
    try {
      return sedes.readDatum(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
