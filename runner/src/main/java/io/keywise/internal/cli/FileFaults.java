package io.keywise.internal.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;

/** Words for the file exceptions whose message is a bare path. */
final class FileFaults {
  private FileFaults() {}

  static String describe(IOException fault) {
    String message = String.valueOf(fault.getMessage());
    if (fault instanceof AccessDeniedException) {
      return message + ": Permission denied";
    }
    if (fault instanceof NoSuchFileException) {
      return message + ": No such file or folder";
    }
    if (fault instanceof FileAlreadyExistsException) {
      return message + ": A file is in the way";
    }
    return fault instanceof FileSystemLoopException ? message + ": The links form a loop" : message;
  }
}
