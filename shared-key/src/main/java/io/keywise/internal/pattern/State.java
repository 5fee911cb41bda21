package io.keywise.internal.pattern;

/**
 * A state of an automaton that is being built. It takes a row as a variable and goes to {@code
 * first}, or chooses between {@code first} and {@code second} without a row, or ends the match.
 */
final class State {
  static final int CHOICE = -1;
  static final int END = -2;

  final int variable;
  State first = this;
  State second = this;

  State(int variable) {
    this.variable = variable;
  }
}
