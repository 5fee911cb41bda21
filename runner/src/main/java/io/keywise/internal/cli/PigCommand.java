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

@Command(name = "pig", description = "Run a script in Pig, with Keywise's jar registered.")
final class PigCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "SCRIPT",
      description = "Its relative paths start at the current folder.")
  Path script = Path.of("");

  @Option(
      names = "--param",
      paramLabel = "NAME=VALUE",
      description = "A value for $NAME in the script.")
  Map<String, String> values = new LinkedHashMap<>();

  private final Invocation invocation;

  PigCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    String text = ScriptFile.read(invocation.directory.resolve(script));
    invocation.work(
        "Pig",
        options ->
            invocation
                .engines
                .pig(options)
                .in(invocation.directory)
                .run(text, values, invocation.terminal::row));
    return ExitCode.OK;
  }
}
