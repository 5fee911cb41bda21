package io.keywise.hive.internal.report;

import io.keywise.hive.internal.cell.HiveTypes;
import io.keywise.internal.bridge.BoundReport;
import io.keywise.internal.bridge.ReportCall;
import io.keywise.internal.row.Column;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/**
 * What only the compiler knows of a call, such as the user's column names. Kryo carries it to the
 * tasks inside the plan, so it holds nothing but strings, numbers, lists and Hive's own
 * expressions.
 */
final class HiveCall {
  final ReportCall report;
  String sessionZone = "UTC";

  /** Of the input's columns, and then of those that are computed for the key and the order. */
  final List<String> names = new ArrayList<>();

  final List<String> typeNames = new ArrayList<>();

  /** Hive's internal names for the input's columns. */
  final List<String> fieldNames = new ArrayList<>();

  final List<ExprNodeDesc> computed = new ArrayList<>();

  HiveCall(ReportCall report) {
    this.report = report;
  }

  BoundReport bind() {
    return bindWithout(Collections.emptySet());
  }

  /** A plan that reads no column only to pass it on to one of these output fields. */
  BoundReport bindWithout(Set<String> unusedOutputs) {
    List<TypeInfo> types = inputTypes();
    List<Column> input = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      input.add(new Column(i, names.get(i), HiveTypes.typeOf(types.get(i), sessionZone)));
    }
    return report.bind(
        input, inputWidth(), output -> !unusedOutputs.contains(outputFieldName(output)));
  }

  /** Hive's internal name for an input column. */
  String fieldName(Column column) {
    return fieldNames.get(column.index());
  }

  int inputWidth() {
    return fieldNames.size();
  }

  /** How a column is got from Hive's row. */
  ExprNodeDesc expression(Column column) {
    return column.index() < inputWidth()
        ? new ExprNodeColumnDesc(inputTypes().get(column.index()), fieldName(column), "", false)
        : computed.get(column.index() - inputWidth());
  }

  /** The internal names of the fields that these columns come from. */
  Set<String> fieldsRead(List<Column> columns) {
    return columns.stream()
        .map(column -> expression(column).getCols())
        .filter(Objects::nonNull)
        .flatMap(List::stream)
        .collect(Collectors.toSet());
  }

  List<TypeInfo> inputTypes() {
    return typeNames.stream()
        .map(TypeInfoUtils::getTypeInfoFromTypeString)
        .collect(Collectors.toList());
  }

  List<TypeInfo> outputTypes(BoundReport plan) {
    return plan.outputColumns().stream()
        .map(column -> HiveTypes.of(column.type()))
        .collect(Collectors.toList());
  }

  /**
   * The output's internal names. Hive's optimizers take a column to pass unchanged through a table
   * function if its internal name does, so these are like no others.
   */
  static List<String> outputFieldNames(BoundReport plan) {
    return IntStream.range(0, plan.outputColumns().size())
        .mapToObj(HiveCall::outputFieldName)
        .collect(Collectors.toList());
  }

  private static String outputFieldName(int place) {
    return "_keywise" + place;
  }
}
