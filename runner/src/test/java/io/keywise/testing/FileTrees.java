package io.keywise.testing;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Parts of the checkout, without what git and the build keep in it. */
public final class FileTrees {
  private static final Set<String> LEFT_OUT = Set.of("target", ".git");

  private FileTrees() {}

  /** The files under a folder, relative to it. */
  public static List<Path> sources(Path folder) {
    return walk(folder.toFile()).map(folder::relativize).sorted().toList();
  }

  private static Stream<Path> walk(File file) {
    return file.isDirectory()
        ? Arrays.stream(file.listFiles((parent, name) -> !LEFT_OUT.contains(name)))
            .flatMap(FileTrees::walk)
        : Stream.of(file.toPath());
  }

  public static void copySources(Path from, Path to) throws IOException {
    for (Path file : sources(from)) {
      Files.createDirectories(to.resolve(file).getParent());
      Files.copy(from.resolve(file), to.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
    }
  }
}
