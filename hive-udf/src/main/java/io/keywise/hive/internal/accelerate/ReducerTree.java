package io.keywise.hive.internal.accelerate;

import io.keywise.hive.internal.shuffle.ReducerInput;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ReduceWork;

/** A reducer's first operator after the hook's edits, and the form in which it takes rows. */
final class ReducerTree {
  final Operator<?> root;
  final ReducerInput input;

  /** They keep a vectorized window from spilling every key. */
  final List<Runnable> edits = new ArrayList<>();

  ReducerTree(Shuffle shuffle) throws HiveException {
    ReduceWork work = shuffle.reducer;
    Window window = shuffle.window;
    VectorizedRowBatchCtx batches = work.getVectorMode() ? work.getVectorizedRowBatchCtx() : null;
    Operator<?> first = work.getReducer();
    int batchColumns = ReducerInput.WHOLE_KEY;
    int batchRows = VectorizedRowBatch.DEFAULT_SIZE;
    if (window == null) {
      batchColumns =
          work.getAllOperators().stream().anyMatch(Operators::isWindow) ? batchColumns : 0;
    } else if (batches != null) {
      VectorizedWindow vectorized = new VectorizedWindow(window);
      if (vectorized.takesWholePartitions()) {
        batchColumns = window.partitionColumns;
      } else if (vectorized.spillsEveryKey() && vectorized.canRunRowByRow()) {
        first = vectorized.runRowByRow(work, edits);
        batches = null;
      } else if (vectorized.spillsEveryKey()) {
        batchRows = vectorized.holdMoreBatches(batches, edits);
      }
    }
    root = first;
    input = new ReducerInput(work.getKeyDesc(), shuffle.values(), batches, batchColumns, batchRows);
    input.tryOut(root);
  }
}
