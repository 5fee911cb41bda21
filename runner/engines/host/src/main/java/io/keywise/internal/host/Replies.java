package io.keywise.internal.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.counters.CounterGroupBase;

/**
 * What the host tells its parent. As a stream it stands in for standard output: lines that the
 * session's thread prints are rows, and what tasks print goes to the log.
 */
final class Replies extends OutputStream {
  private static final Pattern TEZ_NOTICE =
      Pattern.compile("[\\d: -]{19} (Running Dag: dag_|Completed Dag: dag_|Shutting down Tez).*");

  private final PrintWriter parent =
      new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
  private final Thread sessionThread = Thread.currentThread();
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();

  void row(String row) {
    send(Wire.ROW, row);
  }

  void counter(String group, String name, long value) {
    send(Wire.COUNTER, group, name, Long.toString(value));
  }

  void counters(Iterable<? extends CounterGroupBase<? extends Counter>> groups) {
    for (CounterGroupBase<? extends Counter> group : groups) {
      for (Counter counter : group) {
        counter(group.getName(), counter.getName(), counter.getValue());
      }
    }
  }

  /** Sends the last reply to a request. */
  void finish(String... message) {
    if (line.size() > 0) {
      endLine();
    }
    send(message);
    parent.flush();
  }

  @Override
  public void write(int b) {
    if (!Thread.currentThread().equals(sessionThread)) {
      System.err.write(b);
    } else if (b == '\n') {
      endLine();
    } else {
      line.write(b);
    }
  }

  private void endLine() {
    String text = new String(line.toByteArray(), UTF_8);
    if (!TEZ_NOTICE.matcher(text).matches()) {
      row(text);
    }
    line.reset();
  }

  private void send(String... message) {
    parent.write(Wire.encode(Arrays.asList(message)));
  }
}
