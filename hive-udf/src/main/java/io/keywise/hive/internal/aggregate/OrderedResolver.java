package io.keywise.hive.internal.aggregate;

import io.keywise.hive.internal.SessionClasses;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * Compiles a call of an ordered aggregate.
 *
 * <p>The cost-based optimizer compiles each call twice: as it was written, and again after it has
 * put constants in place of columns, such as {@code day} under {@code WHERE day = '2024-01-31'}. A
 * stray constant is the user's mistake only the first time. Nothing but the caller tells which time
 * it is.
 */
@SuppressWarnings("deprecation") // Spark takes no other base class for an aggregate.
public abstract class OrderedResolver
    extends org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver {
  static {
    SessionClasses.loadAll();
  }

  private static final String OPTIMIZER = "org.apache.hadoop.hive.ql.parse.CalcitePlanner$";

  /** The query whose calls the optimizer has shown as they were written. */
  private static final ThreadLocal<String> CHECKED_QUERY = new ThreadLocal<>();

  private final Aggregate function;

  protected OrderedResolver(Aggregate function) {
    this.function = function;
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo info)
      throws SemanticException {
    SessionState session = SessionState.get();
    String query = session == null ? "" : session.getConf().get("hive.query.id", "");
    boolean asWritten =
        Arrays.stream(Thread.currentThread().getStackTrace())
            .anyMatch(frame -> frame.getClassName().startsWith(OPTIMIZER));
    if (asWritten) {
      // If the call is refused, Hive may try again without the optimizer.
      CHECKED_QUERY.remove();
    }
    AggregateCall call =
        new AggregateCall(
            function, info.getParameterObjectInspectors(), query.equals(CHECKED_QUERY.get()));
    if (asWritten) {
      CHECKED_QUERY.set(query);
    }
    return new OrderedEvaluator(call);
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
    throw new UDFArgumentException(function + " needs an engine that shows it constant arguments.");
  }
}
