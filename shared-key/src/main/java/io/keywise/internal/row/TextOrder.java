package io.keywise.internal.row;

/** How an engine sorts strings. The two differ only between emoji and U+E000 to U+FFFF. */
public enum TextOrder {
  /** Hive's: by code point. */
  UTF_8,
  /** Pig's: {@link String#compareTo}. */
  UTF_16
}
