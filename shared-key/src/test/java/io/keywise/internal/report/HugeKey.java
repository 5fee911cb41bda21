package io.keywise.internal.report;

import io.keywise.cases.Cells;
import io.keywise.cases.Query;
import io.keywise.cases.Table;
import io.keywise.cases.Workspaces;
import io.keywise.internal.plan.Driver;
import io.keywise.internal.plan.Plan;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a report over one key, and prints how many rows it gave and the last of them. In row t, from
 * 0, {@code tie} is 0, {@code step} goes round 0, 1, 2, and {@code e} is a scrambled t plus {@link
 * #ROWS}.
 */
final class HugeKey {
  static final long ROWS = 20_000_000;

  private HugeKey() {}

  /** Takes the report, its order and its options. */
  public static void main(String[] arguments) {
    Table table = Table.of("huge", "t bigint | tie int | step int | e bigint");
    Plan plan = new Query(arguments[0], table, "", arguments[1], arguments[2]).bind();
    Driver driver = plan.open(Workspaces.ofHeap());
    Row row = driver.row();
    long count = 0;
    Row last = null;
    for (long t = 0; t <= ROWS; t++) {
      if (t < ROWS) {
        row.get(0).setLong(t);
        row.get(1).setLong(0);
        row.get(2).setLong(t % 3);
        row.get(3).setLong(ROWS + t * 7_654_321 % ROWS);
        driver.acceptRow();
      } else {
        driver.finish();
      }
      for (; driver.output().hasNext(); count++) {
        last = driver.output().next();
      }
    }
    System.out.print(count + (last == null ? "" : ": " + line(plan, last)));
  }

  private static String line(Plan plan, Row row) {
    List<Object> cells = new ArrayList<>();
    for (Column column : plan.outputColumns()) {
      cells.add(Cells.read(column.type(), row.get(cells.size())));
    }
    return Cells.line(cells);
  }
}
