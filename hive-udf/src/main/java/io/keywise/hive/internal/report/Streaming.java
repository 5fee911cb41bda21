package io.keywise.hive.internal.report;

import io.keywise.internal.plan.Driver;
import io.keywise.internal.plan.Plan;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Without packing: Hive has sorted the rows, and each partition is one key. */
final class Streaming implements Phase {
  private final Plan plan;
  private final RowReader reader;
  private final Driver driver;
  private final List<Object> ready;

  Streaming(Plan plan, HiveCall call, StructObjectInspector input) {
    this.plan = plan;
    reader = new RowReader(input, plan.needed(), call);
    driver = new Driver(plan);
    ready =
        new LazyRows<>(
            plan.output().drain(),
            new RowWriter(plan.outputColumns(), call.outputTypes(plan))::write);
  }

  @Override
  public @Nullable List<Object> process(Object hiveRow) {
    reader.read(hiveRow, driver.row());
    driver.acceptRow();
    return plan.output().isEmpty() ? null : ready;
  }

  @Override
  public List<Object> finish() {
    driver.finish();
    HiveTask.countUntimed(plan);
    return ready;
  }
}
