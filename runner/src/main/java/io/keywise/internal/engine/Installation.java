package io.keywise.internal.engine;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Where Keywise's own files are, in a checkout or an unpacked distribution.
 *
 * @param root the folder that holds {@code sql}
 * @param lib the folder of the jars and of the engines' class path lists
 */
public record Installation(Path root, Path lib) {
  /** As the launcher, or the build for its tests, has set it. */
  public static Installation current() {
    return new Installation(property("keywise.root"), property("keywise.lib"));
  }

  private static Path property(String name) {
    return Path.of(requireNonNull(System.getProperty(name), name)).toAbsolutePath().normalize();
  }

  /** The jar {@code keywise-NAME.jar}. */
  public Path jar(String name) {
    return lib.resolve("keywise-" + name + ".jar");
  }

  /** Reads a class path from a file. Its relative entries start at the file's folder. */
  static List<Path> classPath(Path list) throws IOException {
    return Arrays.stream(Files.readString(list).strip().split(File.pathSeparator))
        .map(entry -> list.toAbsolutePath().resolveSibling(entry))
        .toList();
  }
}
