package io.keywise.internal.engine;

/** What runs Hive's jobs. */
public enum HiveMode {
  TEZ,
  MR
}
