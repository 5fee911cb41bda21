package io.keywise.internal.bench;

import io.keywise.internal.engine.Result;

/** What one run cost, and a digest of its result that ignores the order of rows. */
record Measurement(double wallSeconds, double cpuSeconds, String digest) {
  Measurement(Result result, String digest) {
    this(result.wallSeconds(), result.cpuSeconds(), digest);
  }
}
