package io.keywise.hive.internal.shuffle;

import static java.util.Objects.requireNonNull;

import io.keywise.hive.internal.cell.HiveTypes;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.vector.VectorAssignRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BinaryComparable;
import org.jspecify.annotations.Nullable;

/**
 * Follows a window that runs row by row in place of a vectorized one. It puts the rows where that
 * would have, so that the operators after it stay as Hive planned them.
 */
public final class BatchOperator extends KeywiseOperator {
  private static final long serialVersionUID = 1L;

  private @Nullable VectorizedRowBatchCtx context;
  private String[] names = {};
  private int[] places = {};
  private transient @Nullable Filling filling;

  BatchOperator() {}

  /** The window's column with each name goes to the batch's column at the same index of places. */
  public BatchOperator(
      Operator<?> window, VectorizedRowBatchCtx context, String[] names, int[] places) {
    super(window, new Explained.Batch());
    this.context = context;
    this.names = names;
    this.places = places;
  }

  @Override
  protected void initializeOp(Configuration job) throws HiveException {
    super.initializeOp(job);
    filling = new Filling((StructObjectInspector) inputObjInspectors[0]);
  }

  @Override
  public void process(Object row, int tag) throws HiveException {
    requireNonNull(filling).add(row);
  }

  @Override
  protected void closeOp(boolean abort) throws HiveException {
    if (!abort && filling != null) {
      filling.forward();
    }
    filling = null;
  }

  private final class Filling {
    private final VectorizedRowBatch batch = requireNonNull(context).createVectorizedRowBatch();
    private final VectorAssignRow vectors = new VectorAssignRow();
    private final StructObjectInspector rows;
    private final StructField[] fields;
    private final PrimitiveObjectInspector[] cells = new PrimitiveObjectInspector[names.length];
    private long bytes;

    Filling(StructObjectInspector rows) throws HiveException {
      this.rows = rows;
      fields = Arrays.stream(names).map(rows::getStructFieldRef).toArray(StructField[]::new);
      Arrays.setAll(cells, i -> (PrimitiveObjectInspector) fields[i].getFieldObjectInspector());
      StructObjectInspector output =
          HiveTypes.struct(
              Arrays.asList(names),
              Arrays.stream(cells)
                  .map(PrimitiveObjectInspector::getTypeInfo)
                  .collect(Collectors.toList()));
      outputObjInspector = output;
      vectors.init(output, Arrays.stream(places).boxed().collect(Collectors.toList()));
      batch.projectedColumns = places;
      batch.projectionSize = places.length;
      batch.reset();
    }

    void add(Object row) throws HiveException {
      for (int i = 0; i < fields.length; i++) {
        Object cell = rows.getStructFieldData(row, fields[i]);
        Object writable = cell == null ? null : cells[i].getPrimitiveWritableObject(cell);
        bytes +=
            writable instanceof BinaryComparable ? ((BinaryComparable) writable).getLength() : 0;
        vectors.assignRowColumn(batch, batch.size, i, writable);
      }
      if (++batch.size == batch.getMaxSize() || bytes >= VectorizedRowBatch.DEFAULT_BYTES) {
        forward();
      }
    }

    void forward() throws HiveException {
      Operator<?> next = childOperatorsArray[0];
      if (batch.size > 0 && !next.getDone()) {
        next.process(batch, 0);
      }
      setDone(next.getDone());
      batch.reset();
      bytes = 0;
    }
  }
}
