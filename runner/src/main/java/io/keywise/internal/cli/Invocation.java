package io.keywise.internal.cli;

import io.keywise.internal.engine.EngineException;
import io.keywise.internal.engine.EngineLog;
import io.keywise.internal.engine.EngineOptions;
import io.keywise.internal.engine.Result;
import io.keywise.internal.engine.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of the command: the user's folder and terminal, an engine, and temporary files. */
final class Invocation implements AutoCloseable {
  final Path directory;
  final Terminal terminal;
  final EngineSource engines;
  private final Map<String, String> realPaths = new HashMap<>();
  private final List<Path> temporary = new ArrayList<>();
  private @Nullable ScratchFolder scratch;
  private volatile boolean closed;

  Invocation(Path directory, Terminal terminal, EngineSource engines) {
    this.directory = directory;
    this.terminal = terminal;
    this.engines = engines;
  }

  /** A plain path in a folder that is deleted on close. */
  synchronized Path scratch(String name) {
    if (scratch == null) {
      scratch = new ScratchFolder();
    }
    return scratch.resolve(name);
  }

  synchronized void deleteOnClose(Path tree) {
    temporary.add(tree);
  }

  /** Messages that name the stand-in will name the user's path instead. */
  void standsFor(Path standIn, Path real) {
    realPaths.put(standIn.toString(), real.toString());
  }

  String withRealPaths(String message) {
    for (Map.Entry<String, String> path : realPaths.entrySet()) {
      message = message.replace("file:" + path.getKey(), path.getKey());
      message = message.replace(path.getKey(), path.getValue());
    }
    return message;
  }

  /** Runs work in an engine, showing its progress and then its warnings. */
  void work(String what, Function<EngineOptions, Result> job) throws IOException {
    EngineLog log = log();
    Files.createFile(log.file());
    long start = System.nanoTime();
    Runnable progress =
        () -> {
          long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
          terminal.say(
              what + ", " + seconds + " s: " + log.since(0).progress().orElse("preparing"));
        };
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    var unused = timer.scheduleWithFixedDelay(progress, 3, 10, TimeUnit.SECONDS);
    Result result;
    try {
      result = job.apply(new EngineOptions(log.file()));
    } finally {
      timer.shutdown();
      terminal.out().flush();
    }
    Warnings.of(result, log.since(0)).forEach(text -> terminal.say(withRealPaths(text)));
  }

  /** For a command that runs several engines, and shows its own progress. */
  EngineOptions engineOptions() {
    return new EngineOptions(log().file());
  }

  private EngineLog log() {
    return new EngineLog(scratch("engine.log"));
  }

  /** Copies the log, and the failure's stack traces, to a file that stays. */
  Path keepLog(EngineException failure) throws IOException {
    Path kept = Files.createTempFile("keywise-", ".log");
    try (var out = Files.newOutputStream(kept)) {
      Files.copy(log().file(), out);
    }
    return Files.writeString(kept, failure.details(), StandardOpenOption.APPEND);
  }

  boolean isClosed() {
    return closed;
  }

  @Override
  public synchronized void close() {
    closed = true;
    engines.stop();
    temporary.forEach(ScratchFolder::delete);
    if (scratch != null) {
      scratch.close();
    }
  }
}
