package io.keywise.internal;

import org.jspecify.annotations.Nullable;

/** A fault that the user can mend. The message alone says what is wrong and what to do. */
public class KeywiseException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public KeywiseException(String message) {
    super(message);
  }

  public KeywiseException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
