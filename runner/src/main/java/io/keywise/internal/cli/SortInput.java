package io.keywise.internal.cli;

import io.keywise.internal.KeywiseException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The user's files as one flat folder of links with plain names. Hadoop would read commas, colons
 * and brackets in the real names as syntax, and a Hive table needs a folder.
 */
final class SortInput {
  /** It tells Hadoop the codec. */
  private static final Pattern EXTENSION = Pattern.compile("\\.\\w{1,16}$");

  final Path folder;
  final long bytes;

  SortInput(Invocation invocation, Path input) throws IOException {
    Path root = invocation.directory.resolve(input);
    if (Files.notExists(root)) {
      throw new KeywiseException("The input " + input + " does not exist.");
    }
    folder = Files.createDirectory(invocation.scratch("input"));
    List<Path> files = files(root);
    long total = 0;
    for (int i = 0; i < files.size(); i++) {
      Path file = files.get(i);
      Path typed = input.resolve(root.relativize(file));
      if (!Files.isRegularFile(file)) {
        throw new KeywiseException(
            "The input " + typed + " is a pipe, a device or a broken link. Save it to a file.");
      }
      if (!Files.isReadable(file)) {
        throw new AccessDeniedException(typed.toString());
      }
      Path link = folder.resolve(String.format(Locale.ROOT, "%09d%s", i, extension(file)));
      invocation.standsFor(Files.createSymbolicLink(link, file.toRealPath()), typed);
      total += Files.size(file);
    }
    if (files.isEmpty()) {
      // Pig refuses a folder without files.
      Files.createFile(folder.resolve("empty"));
    }
    bytes = total;
  }

  private static String extension(Path file) {
    Matcher extension = EXTENSION.matcher(file.toString());
    return extension.find() ? extension.group().toLowerCase(Locale.ROOT) : "";
  }

  private static List<Path> files(Path root) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!isHidden(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          /** Hadoop's rule, which leaves out _SUCCESS and checksums. */
          private boolean isHidden(Path path) {
            return !path.equals(root) && String.valueOf(path.getFileName()).matches("(?s)[._].*");
          }
        });
    Collections.sort(files);
    return files;
  }
}
