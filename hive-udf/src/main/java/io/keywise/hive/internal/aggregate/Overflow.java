package io.keywise.hive.internal.aggregate;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The memory of all the groups of one aggregate, and a file for what exceeds it.
 *
 * <p>Hive's hash aggregation asks for an estimate only as the number of groups passes a multiple of
 * 1000, so it never notices groups that just grow. The file holds a chain of chunks for each group.
 * A chunk begins with the position of the one before it, and its own length.
 */
final class Overflow {
  static final long NO_CHUNK = -1;

  private static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;

  /** Leaves room in an int for the keys, and for other aggregates of the same query. */
  private static final int MOST_TOLD = Integer.MAX_VALUE / 32;

  private final long budgetBytes;
  private int told;
  private long heldBytes;
  private long groups;
  private long chains;
  private @Nullable FileChannel file;

  Overflow(long budgetBytes) {
    this.budgetBytes = budgetBytes;
  }

  /** Records that a group's memory changed. */
  void resized(int before, int after) {
    heldBytes += after - before;
    groups += Integer.signum(after) - Integer.signum(before);
  }

  boolean isOverBudget() {
    return heldBytes > budgetBytes;
  }

  long bytesPerGroup() {
    return groups == 0 ? 0 : heldBytes / groups;
  }

  /**
   * As much of an estimate as Hive can take. It adds them all up in an int, one for each row while
   * the number of groups stays at a multiple of 1000, and after an overflow flushes at every row.
   */
  int tell(long estimate) {
    int allowed = (int) Math.min(estimate, MOST_TOLD - told);
    told += allowed;
    return allowed;
  }

  /** Adds a chunk after {@code previous}, and returns its position. */
  long append(long previous, byte[] bytes, int length) throws IOException {
    if (file == null) {
      file =
          FileChannel.open(Files.createTempFile("keywise-", ".list"), READ, WRITE, DELETE_ON_CLOSE);
    }
    chains += previous == NO_CHUNK ? 1 : 0;
    long position = file.position();
    ByteBuffer[] chunk = {
      ByteBuffer.wrap(ByteBuffer.allocate(HEADER_BYTES).putLong(previous).putInt(length).array()),
      ByteBuffer.wrap(bytes, 0, length)
    };
    while (chunk[1].hasRemaining()) {
      file.write(chunk);
    }
    return position;
  }

  /** Moves the entries of the chain that ends at {@code last} back into memory. */
  void restore(long last, Entries into) throws IOException {
    for (long position = last; position != NO_CHUNK; ) {
      ByteBuffer header = ByteBuffer.wrap(read(position, HEADER_BYTES));
      byte[] bytes = read(position + HEADER_BYTES, header.getInt(Long.BYTES));
      for (int start = 0; start < bytes.length; start = Entry.end(bytes, start)) {
        into.add(bytes, start, Entry.end(bytes, start));
      }
      position = header.getLong(0);
    }
    abandon();
  }

  /** Ends a chain. The file goes with the last, because Hive never closes an evaluator. */
  void abandon() throws IOException {
    if (--chains == 0) {
      Objects.requireNonNull(file).close();
      file = null;
    }
  }

  private byte[] read(long position, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    while (bytes.hasRemaining()) {
      if (Objects.requireNonNull(file).read(bytes, position + bytes.position()) < 0) {
        throw new EOFException("An aggregate's temporary file is shorter than it was written.");
      }
    }
    return bytes.array();
  }
}
