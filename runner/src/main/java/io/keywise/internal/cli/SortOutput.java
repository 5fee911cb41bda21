package io.keywise.internal.cli;

import io.keywise.internal.KeywiseException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The engine writes to a temporary folder; OUTPUT appears whole or not at all. */
final class SortOutput {
  /** Where the engine writes. */
  final Path folder;

  private final Invocation invocation;
  private final @Nullable Path output;

  /** Refuses a bad OUTPUT before any work is done. */
  SortOutput(Invocation invocation, @Nullable Path output) throws IOException {
    this.invocation = invocation;
    this.folder = invocation.scratch("output");
    this.output = output;
    if (output != null) {
      Path parent = nearestParent(output);
      if (!Files.isDirectory(parent)) {
        throw new KeywiseException(
            "The output " + output + " cannot be made: " + parent + " is a file.");
      }
      if (!Files.isWritable(parent)) {
        throw new AccessDeniedException(output.toString());
      }
    }
  }

  /** The nearest thing above a new OUTPUT that exists. */
  private Path nearestParent(Path typed) {
    Path path = invocation.directory.resolve(typed);
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      throw new KeywiseException("The output " + typed + " exists. Remove it or name another.");
    }
    while (!Files.exists(path) && path.getParent() != null) {
      path = path.getParent();
    }
    return path;
  }

  void deliver(List<Path> parts) throws IOException {
    if (output == null) {
      for (Path part : parts) {
        Files.copy(part, invocation.terminal.out());
      }
      invocation.terminal.out().flush();
      return;
    }
    // Beside OUTPUT, because only a move within one file system is atomic.
    Path draft = nearestParent(output).resolve(".keywise-" + UUID.randomUUID());
    invocation.deleteOnClose(draft);
    Files.createDirectory(draft);
    for (Path part : parts) {
      Files.move(part, draft.resolve(part.getFileName()));
    }
    Path target = invocation.directory.resolve(output);
    Path parent = target.getParent();
    if (parent != null && !Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    Files.move(draft, target);
  }
}
