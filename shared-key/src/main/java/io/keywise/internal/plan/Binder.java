package io.keywise.internal.plan;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.condition.ConditionParser;
import io.keywise.internal.condition.Scope;
import io.keywise.internal.options.ColumnNames;
import io.keywise.internal.options.Options;
import io.keywise.internal.options.Token;
import io.keywise.internal.options.Tokens;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.spill.RowQueue;
import io.keywise.internal.spill.RowStore;
import io.keywise.internal.spill.Workspace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a report is given to check its options and build its stages with.
 *
 * <p>Stages pass a working row: the input's columns, then the slots that binding asked for. Its
 * width is known only at the end, so stages are given as factories, and only those may call {@link
 * #newRow}, {@link #newQueue} and {@link #newStore}. The order is: time is read, rows without one
 * leave, prev() and next() are filled, and then come the report's stages, in the order given.
 */
public final class Binder implements Scope {
  /** The most that a row passes in one chain of calls, which the thread's stack must hold. */
  private static final int MOST_STAGES = 500;

  private final Call call;
  private final Options options;
  private final Workspace workspace;
  private final ColumnNames names;
  private final Outputs outputs;
  private final List<Column> working;
  private final BitSet read = new BitSet();
  private final Column peerGroup;
  private final Map<String, Column> neighbours = new HashMap<>();
  private final List<UnaryOperator<Stage>> neighbourStages = new ArrayList<>();
  private final List<UnaryOperator<Stage>> stages = new ArrayList<>();
  private @Nullable Time time;
  private @Nullable Untimed untimed;
  private Predicate<Row> droppedUntimed = row -> false;
  private @Nullable Cutoff cutoff;

  /** What becomes of rows whose time is NULL. */
  public enum Untimed {
    DROPPED,
    /** They are output with every added column NULL. */
    OUTPUT
  }

  Binder(Call call, Options options, Workspace workspace) {
    this.call = call;
    this.options = options;
    this.workspace = workspace;
    names = new ColumnNames(call.input());
    outputs =
        new Outputs(
            call,
            options
                .optional("prefix", value -> value.name("a prefix such as x_").text())
                .orElse(""));
    working = new ArrayList<>(call.input());
    peerGroup = new Column(working.size(), "", Type.BIGINT);
    working.add(peerGroup);
  }

  public Call call() {
    return call;
  }

  public Options options() {
    return options;
  }

  public Workspace workspace() {
    return workspace;
  }

  public Outputs outputs() {
    return outputs;
  }

  /** Reads the name of an input column, and has that column shuffled. */
  @Override
  public Column column(Tokens tokens) {
    Column column = names.column(tokens);
    read.set(column.index());
    return column;
  }

  /** Reads one or more column names, none of them twice. */
  public List<Column> columns(Tokens tokens) {
    Set<Column> seen = new HashSet<>();
    return tokens.list(
        rest -> {
          Token name = rest.peek();
          Column column = column(rest);
          if (!seen.add(column)) {
            throw name.error("The column " + column.name() + " is named twice.");
          }
          return column;
        });
  }

  public Predicate<Row> condition(Tokens tokens) {
    return ConditionParser.parse(tokens, this);
  }

  public Column newSlot(Type type) {
    Column slot = new Column(working.size(), "", type);
    working.add(slot);
    return slot;
  }

  /** A number that neighbouring rows share if they are equal on the whole order. */
  public Column peerGroup() {
    return peerGroup;
  }

  /** The time, which is NULL in some rows. */
  public Time time() {
    if (time == null) {
      time = new Time(call.order().get(0), this::newSlot);
    }
    return time;
  }

  /** The time, which is never NULL in the rows that the report's stages get. */
  public Time time(Untimed treatment) {
    untimed = treatment;
    return time();
  }

  /** Makes an exception to {@link Untimed#OUTPUT}. */
  public void dropUntimed(Predicate<Row> condition) {
    droppedUntimed = condition;
  }

  /** Looks across the whole key, whatever the report cuts it into. */
  @Override
  public Column shifted(Column column, long rows) {
    return neighbours.computeIfAbsent(
        column.index() + "+" + rows, name -> shift(column, rows, neighbourStages));
  }

  /** Looks only as far as the stages given so far let it: within a segment, if they cut. */
  public Column thenShift(Column column, long rows) {
    return shift(column, rows, stages);
  }

  /** Adds a stage, which the factory makes from the stage after it. */
  public void then(UnaryOperator<Stage> factory) {
    stages.add(factory);
  }

  public void cutOffAt(Cutoff last) {
    cutoff = last;
  }

  public Row newRow() {
    return new Row(working.size());
  }

  public RowQueue newQueue() {
    return new RowQueue(workspace, Column.kinds(working));
  }

  public RowStore newStore() {
    return new RowStore(workspace, Column.kinds(working));
  }

  private Column shift(Column column, long rows, List<UnaryOperator<Stage>> into) {
    Column slot = newSlot(column.type());
    into.add(
        next ->
            rows <= 0
                ? new Lag(workspace, column, slot, -rows, next)
                : new Lead(newQueue(), column, slot, rows, next));
    return slot;
  }

  @Nullable Cutoff cutoff() {
    return cutoff;
  }

  /** The input columns whose values matter. */
  List<Column> needed() {
    call.key().forEach(column -> read.set(column.index()));
    call.order().forEach(sort -> read.set(sort.column().index()));
    outputs.columns().forEach(column -> read.set(column.index()));
    return call.input().stream()
        .filter(column -> read.get(column.index()))
        .collect(Collectors.toList());
  }

  /** Makes the stages, and returns the first. */
  Stage build(Stage output, Runnable countUntimed) {
    List<UnaryOperator<Stage>> all = new ArrayList<>(neighbourStages);
    all.addAll(stages);
    if (all.size() > MOST_STAGES) {
      throw new KeywiseException(
          "The options have more than the limit of 500 uses of lag, lead, prev and next.");
    }
    Stage first = output;
    for (int i = all.size() - 1; i >= 0; i--) {
      first = all.get(i).apply(first);
    }
    if (untimed != null) {
      first = new TimedOnly(time(), row -> passUntimed(row, output, countUntimed), first);
    }
    return time == null ? first : time.reader(first);
  }

  private void passUntimed(Row row, Stage output, Runnable count) {
    count.run();
    if (untimed == Untimed.OUTPUT) {
      for (int slot = peerGroup.index() + 1; slot < row.width(); slot++) {
        row.get(slot).setNull();
      }
      if (!droppedUntimed.test(row)) {
        output.accept(row);
      }
    }
  }
}
