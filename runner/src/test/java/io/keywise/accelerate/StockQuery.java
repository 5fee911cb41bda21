package io.keywise.accelerate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A random query with Hive's own window functions, whose rows SQL fixes, and what the hook must do
 * to it.
 *
 * @param missesTies whether the hook leaves it alone if Hive 4 vectorizes its windows
 */
record StockQuery(String sql, boolean packs, boolean drops, boolean relays, boolean missesTies) {
  private static final String COLUMNS = "id, arr, part, " + String.join(", ", Tables.ALL);
  private static final List<String> RANK_FILTERS =
      List.of("= 1", "<= 3", "< 3", "BETWEEN 2 AND 3", "IN (1, 3)", "<= 2 AND id > 5", "<= 2L");

  static StockQuery random(Dice dice) {
    String input = input(dice);
    if (dice.oneIn(8)) {
      return withTies(input, dice);
    }
    Over over = Over.random(dice, !dice.oneIn(3));
    List<WindowCall> calls = new ArrayList<>();
    boolean filters = dice.oneIn(3);
    if (filters) {
      String rank = dice.of("rank()", "dense_rank()", over.hasTies() ? "rank()" : "row_number()");
      calls.add(new WindowCall(rank + over.sql(""), true));
    }
    for (int more = filters ? dice.of(0, 0, 1) : dice.of(1, 1, 2, 3); more > 0; more--) {
      calls.add(WindowCall.random(over, dice));
    }
    List<String> outputs = new ArrayList<>(List.of("id", dice.of(Tables.ALL)));
    String sql =
        layer(input, calls, outputs) + (filters ? " WHERE w2 " + dice.of(RANK_FILTERS) : "");
    boolean drops =
        filters && over.hasPlainPartition() && calls.stream().allMatch(WindowCall::looksOnlyBack);
    boolean relays = false;
    boolean missesTies = calls.stream().anyMatch(call -> call.missesTies(over));
    if (dice.oneIn(3)) {
      boolean isInOrder = !dice.oneIn(3);
      Over next = isInOrder ? dice.of(over, over.withShorterOrder()) : Over.random(dice, true);
      WindowCall call = WindowCall.random(next, dice);
      missesTies |= call.missesTies(next);
      sql = layer(sql, List.of(call), outputs);
      // Hive gives two windows one shuffle itself unless something stands between them.
      relays = isInOrder && drops && !input.contains("JOIN");
    }
    // Hive 3 itself cuts short some shuffles that Keywise cannot.
    boolean packs = drops || !filters;
    String whole = around(sql, outputs, dice);
    return new StockQuery(whole, packs, drops, relays, missesTies);
  }

  /** Any tied row may get a number, but each gets one, and keeps its other columns. */
  private static StockQuery withTies(String input, Dice dice) {
    Over over = Over.random(dice, false);
    boolean filters = dice.oneIn(2);
    String keys =
        String.join(", ", Stream.concat(over.partition().stream(), over.order().stream()).toList());
    String sql =
        """
        SELECT %1$s, sum(n), max(n), count(DISTINCT id), min(arr[0] = id)
        FROM (SELECT *, row_number()%2$s n FROM %3$s) numbered %4$s GROUP BY %1$s"""
            .formatted(keys, over.sql(""), input, filters ? "WHERE n <= 3" : "");
    boolean drops = filters && over.hasPlainPartition();
    return new StockQuery(sql, drops || !filters, drops, false, false);
  }

  private static String input(Dice dice) {
    String table = dice.of(Tables.NAMES);
    return dice.of(
                "%s",
                "%s",
                "%s",
                "(SELECT * FROM %s WHERE id %% 10 > 0)",
                "(SELECT %2$s FROM %1$s WHERE part = 0 UNION ALL SELECT %2$s FROM acc_orc WHERE part > 0)",
                "(SELECT t.* FROM %s t JOIN acc_names n ON t.part = n.part)",
                "(SELECT * FROM %s DISTRIBUTE BY part)")
            .formatted(table, COLUMNS)
        + " source";
  }

  private static String layer(String input, List<WindowCall> calls, List<String> outputs) {
    StringBuilder select = new StringBuilder("(SELECT *");
    String from = input.startsWith("FROM") ? "(SELECT * " + input + ") kept" : input;
    for (WindowCall call : calls) {
      outputs.add("w" + outputs.size());
      select.append(", ").append(call.sql()).append(" ").append(outputs.get(outputs.size() - 1));
    }
    return "FROM " + select + " FROM " + from + ") layer";
  }

  private static String around(String from, List<String> outputs, Dice dice) {
    String rows = "SELECT " + String.join(", ", outputs) + " " + from;
    return dice.of(
            "%s",
            "%s",
            "%s",
            "%s ORDER BY id DESC LIMIT 300",
            "SELECT id %% 500, count(*), sum(hash(%2$s)) FROM (%1$s) r GROUP BY id %% 500",
            "SELECT r.*, n.name FROM (%s) r LEFT JOIN acc_names n ON r.id %% 4 = n.part")
        .formatted(rows, String.join(", ", outputs));
  }
}
