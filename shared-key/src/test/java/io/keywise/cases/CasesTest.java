package io.keywise.cases;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.internal.row.Column;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CasesTest {
  @ParameterizedTest
  @MethodSource("io.keywise.cases.CaseFiles#all")
  void givesTheExpectedRowsOnEveryRoute(Case example) {
    assertThat(example.query().bind().outputColumns())
        .extracting(Column::name)
        .isEqualTo(example.header());
    example.query().assertGives(example.expected());
  }
}
