package io.keywise.internal.sort;

/** The choice of reducer that all engines share with Hadoop's SecondarySort example. */
public final class Partitions {
  private Partitions() {}

  public static int of(int first, int reducers) {
    // The product overflows as the example's does. Only then is it widened, for abs(MIN_VALUE).
    int product = first * 127;
    return (int) (Math.abs((long) product) % reducers);
  }
}
