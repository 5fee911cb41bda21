package io.keywise.internal.row;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A kind, and what a bridge needs to give values of it their engine type again. */
public final class Type {
  private static final int COMPUTED = -1;

  public static final Type BOOLEAN = computed(Kind.BOOLEAN, "boolean");
  public static final Type BIGINT = computed(Kind.INTEGER, "bigint");
  public static final Type DOUBLE = computed(Kind.DOUBLE, "double");
  public static final Type DECIMAL = computed(Kind.DECIMAL, "decimal");
  public static final Type STRING = computed(Kind.TEXT, "string");
  public static final Type TIMESTAMP = computed(Kind.TIMESTAMP, "timestamp");

  private final Kind kind;
  private final String name;
  private final int source;
  private final @Nullable Type base;

  private Type(Kind kind, String name, int source, @Nullable Type base) {
    this.kind = kind;
    this.name = name;
    this.source = source;
    this.base = base;
  }

  private static Type computed(Kind kind, String name) {
    return new Type(kind, name, COMPUTED, null);
  }

  static Type ofInput(Kind kind, String name, int column) {
    return new Type(kind, name, column, null);
  }

  public static Type listOf(Type element) {
    return new Type(Kind.LIST, "list of " + element, COMPUTED, element);
  }

  /** The widest decimal with the scale of {@code summed}. */
  public static Type decimalSumOf(Type summed) {
    return new Type(Kind.DECIMAL, "decimal", COMPUTED, summed);
  }

  public Kind kind() {
    return kind;
  }

  /** Whether this is exactly the engine type of the input column {@link #source}. */
  public boolean isInputType() {
    return source != COMPUTED;
  }

  public int source() {
    return source;
  }

  /** The element of a list, or what a decimal sum adds up. */
  public Type base() {
    return requireNonNull(base);
  }

  public boolean isSinglePrecision() {
    return name.equals("float");
  }

  /** The engine's name for the type. */
  @Override
  public String toString() {
    return name;
  }
}
