package io.keywise.internal.measure;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.row.Column;
import io.keywise.internal.row.Kind;
import io.keywise.internal.row.Row;
import io.keywise.internal.row.Type;
import io.keywise.internal.row.Value;
import io.keywise.internal.row.Values;

/** A sum or an average. Integers carry, so only a result that does not fit is an overflow. */
final class Sum extends Fold {
  private final boolean average;
  private final Value carry = state.get(CARRY).setLong(0);

  Sum(Column column, boolean average) {
    super(column);
    this.average = average;
  }

  static Type typeOf(Column column) {
    if (column.kind() == Kind.DECIMAL) {
      return Type.decimalSumOf(column.type());
    }
    return column.kind() == Kind.INTEGER ? Type.BIGINT : Type.DOUBLE;
  }

  @Override
  public void reset() {
    super.reset();
    carry.setLong(0);
  }

  @Override
  void merge(Row other) {
    super.merge(other);
    carry.setLong(carry.asLong() + other.get(CARRY).asLong());
  }

  @Override
  void combine(Value value) {
    if (column.kind() == Kind.INTEGER) {
      long sum = total.asLong() + value.asLong();
      if (((total.asLong() ^ sum) & (value.asLong() ^ sum)) < 0) {
        carry.setLong(carry.asLong() + Long.signum(value.asLong()));
      }
      total.setLong(sum);
    } else if (column.kind() == Kind.DOUBLE) {
      total.setDouble(total.asDouble() + value.asDouble());
    } else {
      total.setDecimal(total.asDecimal().add(value.asDecimal()));
    }
  }

  @Override
  public void result(Value out) {
    if (total.isNull()) {
      out.setNull();
    } else if (average) {
      out.setDouble(
          (Values.toDouble(column.kind(), total) + (double) carry.asLong() * 0x1p64)
              / (double) count.asLong());
    } else if (carry.asLong() == 0) {
      out.set(total);
    } else {
      throw new KeywiseException(
          "sum(" + column.name() + ") overflows a BIGINT. Cast the column to a decimal.");
    }
  }
}
