package io.keywise.internal.host;

import java.util.ArrayList;
import java.util.List;

/**
 * The messages between an engine's JVM and its parent: lists of strings, one list a line. They are
 * marked lines rather than binary frames because the JVM itself may write to standard output.
 */
public final class Wire {
  /** A reply: one line of output. */
  public static final String ROW = "row";

  /** A reply: a counter's group, name and value. */
  public static final String COUNTER = "counter";

  /** The last reply to a request that worked: wall and CPU nanoseconds. */
  public static final String DONE = "done";

  /** The last reply to a request that failed: the stack trace. */
  public static final String FAILED = "failed";

  private static final char FIELD = '\u001e';
  private static final String SPECIAL = "\\\n\r" + FIELD;
  private static final String ESCAPED = "\\nrf";

  private Wire() {}

  public static String encode(List<String> message) {
    StringBuilder line = new StringBuilder();
    for (String field : message) {
      line.append(FIELD);
      for (int i = 0; i < field.length(); i++) {
        int special = SPECIAL.indexOf(field.charAt(i));
        if (special < 0) {
          line.append(field.charAt(i));
        } else {
          line.append('\\').append(ESCAPED.charAt(special));
        }
      }
    }
    return line.append('\n').toString();
  }

  /** Returns the fields of a line; none if the line is not a message. */
  public static List<String> decode(String line) {
    List<String> message = new ArrayList<>();
    int at = line.indexOf(FIELD);
    while (at >= 0 && at < line.length()) {
      StringBuilder field = new StringBuilder();
      for (at++; at < line.length() && line.charAt(at) != FIELD; at++) {
        char c = line.charAt(at);
        field.append(c == '\\' ? SPECIAL.charAt(ESCAPED.indexOf(line.charAt(++at))) : c);
      }
      message.add(field.toString());
    }
    return message;
  }
}
