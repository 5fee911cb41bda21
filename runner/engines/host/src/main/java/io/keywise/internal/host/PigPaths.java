package io.keywise.internal.host;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes absolute the paths in a Pig script that begin with dots. IMPORT would resolve them in the
 * JVM's working directory, and Hadoop would climb out of a link rather than out of its target.
 */
final class PigPaths {
  private static final Pattern DOTTED =
      Pattern.compile("(?i)(\\b(?:LOAD|INTO|IMPORT|REGISTER)\\s+'?)((?:\\.\\.?/)+)");

  private PigPaths() {}

  /** The folders are the script's own, then each one above it. */
  static String resolve(String script, List<String> folders) {
    StringBuffer resolved = new StringBuffer();
    Matcher path = DOTTED.matcher(script);
    while (path.find()) {
      int up = path.group(2).split("\\.\\./", -1).length - 1;
      String folder = folders.get(Math.min(up, folders.size() - 1));
      path.appendReplacement(resolved, "$1" + (folder.equals("/") ? "" : folder) + "/");
    }
    return path.appendTail(resolved).toString();
  }
}
