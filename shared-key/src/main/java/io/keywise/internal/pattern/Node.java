package io.keywise.internal.pattern;

import java.util.Collections;
import java.util.List;

/** A part of a pattern, as it was written. */
final class Node {
  static final int UNBOUNDED = Integer.MAX_VALUE;

  enum Shape {
    VARIABLE,
    SEQUENCE,
    ALTERNATIVES,
    REPEAT
  }

  final Shape shape;
  final List<Node> parts;
  final boolean canBeEmpty;
  int variable;
  int min;
  int max;
  boolean greedy;

  private Node(Shape shape, List<Node> parts, boolean canBeEmpty) {
    this.shape = shape;
    this.parts = parts;
    this.canBeEmpty = canBeEmpty;
  }

  static Node variable(int number) {
    Node node = new Node(Shape.VARIABLE, Collections.emptyList(), false);
    node.variable = number;
    return node;
  }

  static Node sequence(List<Node> parts) {
    return new Node(Shape.SEQUENCE, parts, parts.stream().allMatch(part -> part.canBeEmpty));
  }

  static Node alternatives(List<Node> parts) {
    return new Node(Shape.ALTERNATIVES, parts, parts.stream().anyMatch(part -> part.canBeEmpty));
  }

  static Node repeat(Node body, int min, int max, boolean greedy) {
    Node node =
        new Node(Shape.REPEAT, Collections.singletonList(body), min == 0 || body.canBeEmpty);
    node.min = min;
    node.max = max;
    node.greedy = greedy;
    return node;
  }
}
