package io.keywise.internal.cli;

import io.keywise.internal.engine.ScriptFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "hive", description = "Run a script in Hive, with Keywise's functions installed.")
final class HiveCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "SCRIPT",
      description = "Its relative paths start at the current folder.")
  Path script = Path.of("");

  @Option(
      names = "--hivevar",
      paramLabel = "NAME=VALUE",
      description = "A value for $${NAME} in the script.")
  Map<String, String> values = new LinkedHashMap<>();

  private final Invocation invocation;

  HiveCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    String text = ScriptFile.read(invocation.directory.resolve(script));
    invocation.work(
        "Hive",
        options ->
            invocation
                .engines
                .hive(options)
                .in(invocation.directory)
                .define(values)
                .run(text, invocation.terminal::row));
    return ExitCode.OK;
  }
}
