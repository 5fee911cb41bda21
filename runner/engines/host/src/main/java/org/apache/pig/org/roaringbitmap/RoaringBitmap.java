package org.apache.pig.org.roaringbitmap;

/** Pig on Tez ships the jar of this class, which no published artifact holds. It never uses it. */
public final class RoaringBitmap {}
