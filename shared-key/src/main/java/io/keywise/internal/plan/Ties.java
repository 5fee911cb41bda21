package io.keywise.internal.plan;

/** How a limit of n rows counts rows that are equal on the whole order. */
public enum Ties {
  CUT,
  RANK,
  DENSE_RANK
}
