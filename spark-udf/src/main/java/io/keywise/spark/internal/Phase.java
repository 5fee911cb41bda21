package io.keywise.spark.internal;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.row.Lookahead;
import java.io.Serializable;
import java.util.Iterator;
import java.util.Objects;
import org.apache.spark.InterruptibleIterator;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;
import scala.collection.JavaConverters;
import scala.runtime.AbstractFunction1;

/** What a report does with one partition, before the shuffle or after it. */
abstract class Phase
    extends AbstractFunction1<scala.collection.Iterator<Object>, scala.collection.Iterator<Object>>
    implements Serializable {
  private static final long serialVersionUID = 1L;

  final SparkCall call;
  private final String name;

  Phase(SparkCall call, String name) {
    this.call = call;
    this.name = name;
  }

  /** Takes and gives structs, as {@link InternalRow}s. */
  abstract Iterator<Object> run(Iterator<Object> input, SparkTask task);

  @Override
  public final scala.collection.Iterator<Object> apply(scala.collection.Iterator<Object> input) {
    TaskContext context = TaskContext.get();
    SparkTask task = new SparkTask(context, call.settings);
    Iterator<Object> output;
    try {
      // Spark's generated code need not notice a cancellation, on either side of this phase.
      output =
          run(JavaConverters.asJavaIterator(new InterruptibleIterator<>(context, input)), task);
    } catch (KeywiseException e) {
      throw forTheDriver(e);
    }
    return JavaConverters.asScalaIterator(
        new Lookahead<Object>() {
          @Override
          protected @Nullable Object produce() {
            try {
              context.killTaskIfInterrupted();
              return output.hasNext() ? output.next() : null;
            } catch (KeywiseException e) {
              throw forTheDriver(e);
            }
          }
        });
  }

  /** Spark 3.5 reports "UnknownReason" for an exception whose class came by ADD JAR. */
  private static RuntimeException forTheDriver(KeywiseException fault) {
    RuntimeException plain = new IllegalArgumentException(fault.toString());
    plain.setStackTrace(fault.getStackTrace());
    return plain;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Phase
        && name.equals(((Phase) other).name)
        && call.equals(((Phase) other).call);
  }

  @Override
  public final int hashCode() {
    return Objects.hash(name, call);
  }

  /** What EXPLAIN shows. */
  @Override
  public final String toString() {
    return "Keywise " + name + " " + call.report.report();
  }
}
