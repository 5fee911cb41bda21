package io.keywise.internal.bridge;

import java.io.Serializable;

/** Which rows an aggregate keeps of each group, and what it says if they are too many. */
public final class GroupShape implements Serializable {
  public static final int UNLIMITED = Integer.MAX_VALUE;

  private static final long serialVersionUID = 1L;

  final String function;
  final int limit;
  final boolean keepsLast;
  final boolean distinct;
  final String remedy;

  /** A {@code distinct} group keeps the first row of each value. */
  public GroupShape(
      String function, int limit, boolean keepsLast, boolean distinct, String remedy) {
    this.distinct = distinct;
    this.function = function;
    this.limit = limit;
    this.keepsLast = keepsLast;
    this.remedy = remedy;
  }
}
