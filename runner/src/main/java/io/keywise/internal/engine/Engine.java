package io.keywise.internal.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.keywise.internal.host.Wire;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** An engine's JVM and its temporary files. Both end on close, or when this JVM does. */
public abstract class Engine implements AutoCloseable {
  final ScratchFolder scratch = new ScratchFolder();
  Path directory = Path.of("").toAbsolutePath();
  private final EngineLog log;
  private final Installation installation;
  private final Process process;
  private final Writer requests;
  private final BufferedReader replies;

  Engine(String engine, EngineOptions options) {
    installation = options.installation;
    log = new EngineLog(options.log);
    try {
      Files.createDirectories(options.log.getParent());
      Files.write(options.log, new byte[0]);
      ProcessBuilder builder =
          new ProcessBuilder(HostCommand.of(engine, options, scratch))
              // Tez in local mode deletes the jars in the working directory.
              .directory(Files.createDirectory(scratch.resolve("cwd")).toFile())
              .redirectError(Redirect.appendTo(options.log.toFile()));
      // Hive and Spark would take the settings of a cluster from these.
      builder.environment().keySet().removeAll(List.of("HIVE_CONF_DIR", "HIVE_HOME"));
      builder.environment().keySet().removeIf(variable -> variable.startsWith("SPARK_"));
      builder.environment().putAll(options.environment);
      process = builder.start();
    } catch (IOException e) {
      scratch.close();
      throw new UncheckedIOException(e);
    } catch (RuntimeException e) {
      scratch.close();
      throw e;
    }
    requests = process.outputWriter(UTF_8);
    replies = process.inputReader(UTF_8);
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  /** The lines that the script prints. */
  public List<String> rows(String script) {
    return run(script).rows();
  }

  public Result run(String script) {
    List<String> rows = new ArrayList<>();
    Result result = run(script, rows::add);
    return new Result(rows, result.counters(), result.wallSeconds(), result.cpuSeconds());
  }

  /** Passes on lines as they come, and stops at the first statement that fails. */
  public abstract Result run(String script, Consumer<String> rows);

  /** A copy of one of Keywise's jars: its path is plain, and a rebuild does not disturb it. */
  String jar(String name) {
    return scratch.copy(installation.jar(name)).toString();
  }

  Result request(List<String> request, Consumer<String> rows) {
    long logged = log.size();
    Map<String, Long> counters = new TreeMap<>();
    try {
      requests.write(Wire.encode(request));
      requests.flush();
      for (String line = replies.readLine(); line != null; line = replies.readLine()) {
        List<String> reply = Wire.decode(line);
        switch (reply.isEmpty() ? "" : reply.get(0)) {
          case Wire.ROW -> deliver(reply.get(1), rows);
          case Wire.COUNTER ->
              counters.merge(
                  reply.get(1) + "/" + reply.get(2), Long.parseLong(reply.get(3)), Long::sum);
          case Wire.DONE -> {
            return new Result(List.of(), counters, seconds(reply.get(1)), seconds(reply.get(2)));
          }
          case Wire.FAILED -> throw failure(reply.get(1), logged);
          default -> System.err.println(line); // The JVM's own words, such as a GC log.
        }
      }
    } catch (IOException e) {
      throw failure("The engine's JVM has ended: " + e.getMessage(), logged);
    }
    int status = process.onExit().join().exitValue();
    String cause = status == HostCommand.OUT_OF_MEMORY ? "an OutOfMemoryError" : "status " + status;
    throw failure("The engine's JVM ended with " + cause, logged);
  }

  /** A caller that gives up leaves replies unread, so the engine cannot be used again. */
  private void deliver(String row, Consumer<String> rows) {
    try {
      rows.accept(row);
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  private EngineException failure(String trace, long logged) {
    return EngineException.of(
        scratch.unlink(trace), new EngineLog.Excerpt(scratch.unlink(log.since(logged).text())));
  }

  private static double seconds(String nanoseconds) {
    return Long.parseLong(nanoseconds) / 1e9;
  }

  public EngineLog log() {
    return log;
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /** Gives the JVM a moment for its shutdown hooks, which write a flight recording. */
  @Override
  public synchronized void close() {
    process.destroy();
    process.onExit().completeOnTimeout(process, 3, TimeUnit.SECONDS).join();
    process.destroyForcibly().onExit().join();
    scratch.close();
  }
}
