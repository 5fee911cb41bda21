package io.keywise.pairs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The part files in a job's output folder. */
final class Parts {
  private Parts() {}

  static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(f -> f.getFileName().toString().matches("[^._].*")).sorted().toList();
    }
  }

  /** Contents by reducer. Empty files are left out, because Tez writes none. */
  static Map<Integer, String> byReducer(Path folder) throws IOException {
    Map<Integer, String> parts = new TreeMap<>();
    for (Path file : files(folder)) {
      String number = file.getFileName().toString().replaceAll("^part.*-|_\\d+$", "");
      if (Files.size(file) > 0) {
        parts.put(Integer.valueOf(number), Files.readString(file));
      }
    }
    return parts;
  }

  static List<String> lines(Path folder) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : files(folder)) {
      lines.addAll(Files.readAllLines(file));
    }
    return lines;
  }
}
