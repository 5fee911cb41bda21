package io.keywise.internal.engine;

/** What runs Pig's jobs. */
public enum PigMode {
  LOCAL,
  TEZ_LOCAL
}
