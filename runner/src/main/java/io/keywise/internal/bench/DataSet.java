package io.keywise.internal.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** Seeded rows in random order. No two share a time, so that no result depends on ties. */
record DataSet(Columns columns, Keys keys, int rows) {
  /**
   * Times are milliseconds below this. With 100 rows a key, one in six opens a 30-minute session.
   */
  static final int TIME_SPAN = 100_000_000;

  private static final int ROWS_PER_KEY = 100;
  private static final long SCRAMBLING_PRIME = 2_654_435_761L;
  private static final List<String> PAGES = List.of("home", "cart", "pay");

  enum Columns {
    PAIRS("k INT, ts INT"),
    EVENTS("k STRING, ts BIGINT, page STRING, amount DOUBLE");

    final String hiveSchema;

    Columns(String hiveSchema) {
      this.hiveSchema = hiveSchema;
    }
  }

  enum Keys {
    EVEN(""),
    /** About 95 rows in 100 start a new key. */
    UNIQUE("-unique"),
    /** One key holds half the rows. */
    HOT("-hot");

    final String suffix;

    Keys(String suffix) {
      this.suffix = suffix;
    }
  }

  String name() {
    return (columns + "_" + keys + "_" + rows).toLowerCase(Locale.ROOT);
  }

  DataSet tenth() {
    return new DataSet(columns, keys, Math.max(1, rows / 10));
  }

  void write(Path file) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    int keyRange = keys == Keys.UNIQUE ? 10 * rows : Math.max(1, rows / ROWS_PER_KEY);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (long row = 0; row < rows; row++) {
        int key = keys == Keys.HOT && random.nextBoolean() ? 0 : random.nextInt(keyRange);
        long time = row * SCRAMBLING_PRIME % rows * (TIME_SPAN / rows);
        if (columns == Columns.PAIRS) {
          out.write(key + "\t" + time + "\n");
        } else {
          // Quarters add up exactly, in any order.
          double amount = random.nextInt(4000) / 4.0;
          out.write(
              "user-"
                  + key
                  + "\t"
                  + time
                  + "\t"
                  + PAGES.get(random.nextInt(PAGES.size()))
                  + "\t"
                  + amount
                  + "\n");
        }
      }
    }
  }
}
