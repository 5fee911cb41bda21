package io.keywise.cases;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads every file in the resource folder {@code cases}. Each case runs on the bare core, in Hive
 * and in Pig. A file holds blocks with an empty line between them, and comments after {@code #}:
 *
 * <pre>
 * table visits
 * k string | t int
 * a        | 1
 * a        | NULL
 *
 * case what it shows
 * kw_summary ON visits PARTITION BY k ORDER BY t OPTIONS list(t) AS times
 * k | times
 * a | [NULL, 1]
 * </pre>
 *
 * <p>An indented line continues the one before. {@code ''} is the empty string. The types are
 * boolean, int, bigint, double, decimal(p,s), string, date and timestamp (to the millisecond).
 * Names must be no keywords of Hive or Pig, and the answer must not depend on the order of ties.
 */
public final class CaseFiles {
  private static final Pattern CALL =
      Pattern.compile("(\\w+) ON (\\w+)(?: PARTITION BY (.+?))? ORDER BY (.+?)(?: OPTIONS (.*))?");

  private CaseFiles() {}

  public static List<Case> all() {
    try {
      URI folder = CaseFiles.class.getResource("/cases").toURI();
      if (!folder.getScheme().equals("jar")) {
        return readFolder(Path.of(folder));
      }
      try (FileSystem jar = FileSystems.newFileSystem(folder, Map.of())) {
        return readFolder(jar.getPath("/cases"));
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<Case> readFolder(Path folder) throws IOException {
    List<Case> cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        cases.addAll(
            parse(file.getFileName().toString().replace(".cases", ""), Files.readString(file)));
      }
    }
    return cases;
  }

  private static List<Case> parse(String file, String text) {
    Map<String, Table> tables = new HashMap<>();
    List<Case> cases = new ArrayList<>();
    String joined = text.replaceAll("(?m)^#.*\n", "").replaceAll("\n +", " ").strip();
    for (String block : joined.split("\n\n+", -1)) {
      List<String> lines = block.lines().toList();
      String[] title = lines.get(0).split(" ", 2);
      List<List<String>> rows = lines.stream().skip(2).map(Cells::split).toList();
      if (title[0].equals("table")) {
        Table table = Table.of(file + "_" + title[1], lines.get(1));
        rows.forEach(row -> table.add(row.toArray()));
        tables.put(title[1], table);
      } else {
        cases.add(
            new Case(
                file + ": " + title[1],
                query(lines.get(1), tables),
                rows.get(0),
                rows.subList(1, rows.size())));
      }
    }
    return cases;
  }

  private static Query query(String line, Map<String, Table> tables) {
    Matcher call = CALL.matcher(line);
    if (!call.matches() || !tables.containsKey(call.group(2))) {
      throw new IllegalArgumentException("Not a call on a table of this file: " + line);
    }
    return new Query(
        call.group(1),
        tables.get(call.group(2)),
        Objects.toString(call.group(3), ""),
        call.group(4),
        Objects.toString(call.group(5), ""));
  }
}
