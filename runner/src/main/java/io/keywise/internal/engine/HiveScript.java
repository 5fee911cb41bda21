package io.keywise.internal.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** As much of HiveQL's syntax as a client needs: where statements end, and where paths stand. */
final class HiveScript {
  private static final String TEXT = "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"";
  private static final String QUOTED = TEXT + "|`[^`]*+`";

  /** A hint is no comment, and neither is the star of a glob such as {@code data/*}. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)"
              + QUOTED
              + "|(?<comment>--[^\\n]*+|(?<![\\w.*}])/\\*(?![+/]).*?\\*/)|(?<end>;|\\z)");

  private static final Pattern PATH_LITERAL =
      Pattern.compile(
          "(?is)(?<before>(?:\\b(?:INPATH|(?:MANAGED)?LOCATION|DIRECTORY)|(?:\\bUSING\\s+|,\\s*)(?:JAR|FILE|ARCHIVE))\\s*"
              + "|^EXPORT\\s.*?\\bTO\\s*|^IMPORT\\s.*?\\bFROM\\s*)(?<path>"
              + TEXT
              + ")|"
              + QUOTED);
  private static final Pattern RESOURCES =
      Pattern.compile("(?is)((?:ADD|DELETE)\\s+(?:JAR|FILE|ARCHIVE)S?)\\s+(.*)");

  private HiveScript() {}

  /** Splits at semicolons, and drops comments and empty statements. */
  static List<String> statements(String script) {
    List<String> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    Matcher token = TOKEN.matcher(script);
    for (int from = 0; token.find(); from = token.end()) {
      statement.append(script, from, token.start());
      if (token.group("end") == null) {
        statement.append(token.group("comment") == null ? token.group() : " ");
      } else {
        statements.add(statement.toString().strip());
        statement.setLength(0);
      }
    }
    statements.removeIf(String::isEmpty);
    return statements;
  }

  /** Rewrites each path in a statement. */
  static String mapPaths(String statement, UnaryOperator<String> rewrite) {
    Matcher resources = RESOURCES.matcher(statement);
    if (resources.matches()) {
      StringBuilder command = new StringBuilder(resources.group(1));
      Pattern.compile("\\s+")
          .splitAsStream(resources.group(2))
          .forEach(path -> command.append(' ').append(rewrite.apply(path)));
      return command.toString();
    }
    Matcher match = PATH_LITERAL.matcher(statement);
    StringBuilder result = new StringBuilder();
    int from = 0;
    while (match.find()) {
      if (match.group("path") != null) {
        int start = match.start("path") + 1;
        int end = match.end("path") - 1;
        result
            .append(statement, from, start)
            .append(rewrite.apply(statement.substring(start, end)));
        from = end;
      }
    }
    return result.append(statement, from, statement.length()).toString();
  }
}
