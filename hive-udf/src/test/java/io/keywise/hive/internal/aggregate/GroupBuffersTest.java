package io.keywise.hive.internal.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.internal.bridge.GroupShape;
import io.keywise.internal.bridge.Groups;
import org.junit.jupiter.api.Test;

class GroupBuffersTest {
  /** With its two lengths, a row takes nine bytes. */
  private static final byte[] ROW = new byte[7];

  private final GroupBuffers buffers =
      new GroupBuffers(
          new Groups(
              new GroupShape("kw_list", GroupShape.UNLIMITED, false, false, ""),
              name -> null,
              false));

  @Test
  void aNewGroupIsEstimatedAtTheAverage() {
    GroupBuffers.Buffer old = buffers.new Buffer();
    for (int n = 0; n < 1000; n++) {
      old.group.add(ROW, 0, ROW.length);
    }
    GroupBuffers.Buffer fresh = buffers.new Buffer();
    fresh.group.add(ROW, 0, ROW.length);
    assertThat(old.estimate()).isBetween(9000, 18_000);
    assertThat(fresh.estimate()).isBetween(4500, 9000);
  }

  @Test
  void anEstimateForEveryRowStillFitsHivesInt() {
    GroupBuffers.Buffer buffer = buffers.new Buffer();
    long total = 0;
    for (int n = 0; n < 100_000; n++) {
      buffer.group.add(ROW, 0, ROW.length);
      total += buffer.estimate();
    }
    assertThat(total).isBetween(1L << 20, Integer.MAX_VALUE / 16L);
  }
}
