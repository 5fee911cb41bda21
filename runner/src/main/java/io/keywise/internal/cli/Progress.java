package io.keywise.internal.cli;

import io.keywise.internal.engine.EngineLog;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** Says now and then that work goes on, and how far the engine has come. */
final class Progress {
  private static final long FIRST_MILLIS = 3_000;
  private static final long PERIOD_MILLIS = 10_000;

  private final Timer timer = new Timer("progress", true);

  Progress(String what, EngineLog log, Terminal terminal) {
    long start = System.nanoTime();
    TimerTask report =
        new TimerTask() {
          @Override
          public void run() {
            long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
            String state = log.since(0).progress().orElse("preparing");
            terminal.say(what + ", " + seconds + " s: " + state);
          }
        };
    timer.schedule(report, FIRST_MILLIS, PERIOD_MILLIS);
  }

  void stop() {
    timer.cancel();
  }
}
