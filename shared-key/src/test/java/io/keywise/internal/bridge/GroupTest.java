package io.keywise.internal.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.keywise.internal.row.ByteSink;
import io.keywise.internal.row.ByteSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroupTest {
  private static final GroupShape LIST = shape(GroupShape.UNLIMITED, false);

  @ParameterizedTest
  @CsvSource({"2147483647, false", "1, false", "1, true", "7, false", "7, true"})
  void mergedGroupsGiveWhatOneSortGives(int limit, boolean keepsLast) {
    Random random = new Random(limit);
    GroupShape shape = shape(limit, keepsLast);
    for (int size : new int[] {0, 1, 2, 5, 300, 70_000}) {
      List<Group> mappers = Stream.generate(() -> newGroup(shape)).limit(3).toList();
      List<int[]> rows = new ArrayList<>();
      for (int i = 0; i < size; i++) {
        int[] row = {random.nextInt(size) / 3 - 50, random.nextInt(500)};
        rows.add(row);
        add(mappers.get(random.nextInt(3)), row[0], row[1]);
      }
      rows.sort(Comparator.<int[]>comparingInt(row -> row[0]).thenComparingInt(row -> row[1]));
      Stream<Integer> kept =
          rows.stream().map(row -> row[1]).skip(keepsLast ? Math.max(0, size - limit) : 0);
      assertThat(merged(shape, mappers)).isEqualTo(kept.limit(limit).toList());
    }
  }

  @Test
  void groupsThatPassWhatTheEngineLendsSpillAndLoseNothing() {
    Groups task = new Groups(LIST, lending(1 << 20), true);
    List<Group> groups = Stream.generate(() -> new Group(task)).limit(100).toList();
    long peak = 0;
    for (int n = 399_999; n >= 0; n--) {
      add(groups.get(n % 100), n / 100, n / 100);
      if (n % 100 == 0) {
        peak = Math.max(peak, groups.stream().mapToLong(Group::heldBytes).sum());
      }
    }
    // The rows take three megabytes, and an account is rounded down by up to a quarter of one.
    assertThat(peak).isBetween(1L << 20, 3L << 19);
    for (Group group : groups) {
      assertThat(merged(LIST, List.of(group))).isEqualTo(IntStream.range(0, 4000).boxed().toList());
    }
    assertThat(task.bytesPerGroup()).isZero();
  }

  @Test
  void spilledRowsCountTowardsTheLimit() {
    Groups task = new Groups(LIST, lending(0), true, 1 << 17);
    List<Group> crowd = Stream.generate(() -> new Group(task)).limit(70_000).toList();
    crowd.forEach(other -> add(other, 0, 0));
    Group group = new Group(task);
    assertThatThrownBy(() -> IntStream.range(0, 10_000).forEach(n -> add(group, n, n)))
        .hasMessageContainingAll("kw_list: one group's result needs more than", "Keep fewer");
    assertThat(group.heldBytes()).isLessThan(1000);
  }

  @Test
  void aSetKeepsTheFirstRowOfEachValueAndRepeatsDoNotCountTowardsTheLimit() {
    GroupShape set =
        new GroupShape("kw_collect_set", GroupShape.UNLIMITED, false, true, "Keep fewer");
    Groups task = new Groups(set, lending(0), true, 1 << 17);
    Stream.generate(() -> new Group(task)).limit(70_000).forEach(other -> add(other, 0, 0));
    List<Group> mappers = List.of(new Group(task), newGroup(set));
    Random random = new Random(1);
    List<Integer> values = random.ints(100_000, 0, 3000).boxed().toList();
    List<Integer> places = new ArrayList<>(IntStream.range(0, values.size()).boxed().toList());
    Collections.shuffle(places, random);
    places.forEach(place -> add(mappers.get(random.nextInt(2)), place, values.get(place)));
    assertThat(merged(set, mappers)).isEqualTo(values.stream().distinct().toList());

    Group growing = new Group(task);
    assertThatThrownBy(() -> IntStream.range(0, 10_000).forEach(n -> add(growing, n, n)))
        .hasMessageContaining("kw_collect_set: one group's result needs more than");
  }

  private static Task lending(long most) {
    return new Task() {
      @Override
      public String setting(String name) {
        return null;
      }

      @Override
      public boolean reserve(long bytes) {
        return bytes <= most;
      }
    };
  }

  private static GroupShape shape(int limit, boolean keepsLast) {
    return new GroupShape("kw_list", limit, keepsLast, false, "Keep fewer");
  }

  private static Group newGroup(GroupShape shape) {
    return new Group(new Groups(shape, name -> null, false));
  }

  private static void add(Group group, int order, int value) {
    ByteSink record = new ByteSink();
    record.putNumber(order);
    int orderLength = record.length();
    record.putNumber(value);
    group.add(record.bytes(), orderLength, record.length());
  }

  private static List<Integer> merged(GroupShape shape, List<Group> mappers) {
    Group all = newGroup(shape);
    for (Group mapper : mappers) {
      byte[] partial = mapper.takePartial((bytes, start, length) -> Arrays.copyOf(bytes, length));
      all.merge(partial, partial.length);
    }
    List<Integer> values =
        all.values((bytes, at, length) -> new ByteSource().reset(bytes, at).getInt());
    all.clear();
    return List.copyOf(values);
  }
}
