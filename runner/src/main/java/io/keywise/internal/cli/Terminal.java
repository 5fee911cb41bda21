package io.keywise.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/** Results go to {@code out}, where a failed write is an error; all else goes to {@code err}. */
record Terminal(OutputStream out, PrintWriter err) {
  Terminal {
    out = new BufferedOutputStream(out, 1 << 16);
  }

  void row(String row) {
    try {
      out.write((row + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void say(String message) {
    err.println("keywise: " + message);
  }

  /** As after {@code | head}, which deserves no message. */
  static boolean readerLeft(Exception failure) {
    return failure instanceof IOException && "Broken pipe".equals(failure.getMessage());
  }
}
