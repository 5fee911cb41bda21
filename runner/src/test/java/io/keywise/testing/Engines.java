package io.keywise.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.keywise.internal.engine.EngineOptions;
import io.keywise.internal.engine.HiveEngine;
import io.keywise.internal.engine.HiveMode;
import io.keywise.internal.engine.Installation;
import io.keywise.internal.engine.PigEngine;
import io.keywise.internal.engine.PigMode;
import io.keywise.internal.engine.SparkEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * Real engines for tests. One Hive and one Pig serve all the tests of a JVM, because starting them
 * is slow. Their logs are in {@code target/engine-logs}.
 *
 * <p>The system properties {@code keywise.hive.classpath} (a file), {@code keywise.hive.java},
 * {@code keywise.hive.mode} and {@code keywise.hive.flags}, and the same for {@code pig} and {@code
 * spark}, select another version or set-up.
 */
public final class Engines {
  /** The checkout, where the shared engines' relative paths start. */
  public static final Path ROOT = Installation.current().root();

  private static HiveEngine hive;
  private static PigEngine pig;
  private static SparkEngine spark;
  private static int started;
  private static int hiveVersion;

  private Engines() {}

  /** The shared Hive with its settings reset. Tables stay, so a test names its own. */
  public static HiveEngine hive() {
    return hive(hiveMode());
  }

  public static HiveEngine hive(HiveMode mode) {
    assumeTrue(mode == HiveMode.MR || hiveMode() == HiveMode.TEZ, "This Hive runs without Tez.");
    if (hive == null || !hive.isAlive()) {
      hive = new HiveEngine(shared("hive"), hiveMode());
    }
    return hive.reset(mode).in(ROOT);
  }

  /** The first number of the version of {@link #hive()}. */
  public static int hiveVersion() {
    if (hiveVersion == 0) {
      HiveEngine running = hive == null || !hive.isAlive() ? hive() : hive;
      hiveVersion = Integer.parseInt(running.rows("SELECT version()").get(0).split("\\.", 2)[0]);
    }
    return hiveVersion;
  }

  /** The shared Pig. */
  public static PigEngine pig() {
    return pig(pigMode());
  }

  public static PigEngine pig(PigMode mode) {
    if (pig == null || !pig.isAlive()) {
      pig = new PigEngine(shared("pig"), mode);
    }
    return pig.mode(mode).in(ROOT);
  }

  /** The shared Spark with its settings reset. Tables and views stay. */
  public static SparkEngine spark() {
    if (spark == null || !spark.isAlive()) {
      spark = SparkEngine.withExtension(forTinyJobs(sparkOptions()));
    }
    spark.run("RESET");
    return spark.in(ROOT);
  }

  /** The options of a Spark whose tasks fail if they end without giving their memory back. */
  public static EngineOptions sparkOptions() {
    return options("spark")
        .set("spark.master", "local[2]")
        .set("spark.sql.shuffle.partitions", "2")
        .set("spark.sql.session.timeZone", "UTC")
        .set("spark.unsafe.exceptionOnMemoryLeak", "true");
  }

  /** A Hive with a heap of 512 MB, which the caller closes. */
  public static HiveEngine smallHeapHive() {
    return new HiveEngine(options("hive").jvmFlags("-Xmx512m"), hiveMode()).in(ROOT);
  }

  /**
   * A Pig with a heap of 512 MB, which the caller closes. In local mode, Pig keeps the last
   * mapper's sort buffer of 100 MB while the reducer fetches, so the shuffle gets less.
   */
  public static PigEngine smallHeapPig() {
    EngineOptions options =
        options("pig").set("mapreduce.reduce.shuffle.input.buffer.percent", "0.3");
    return new PigEngine(options.jvmFlags("-Xmx512m"), pigMode()).in(ROOT);
  }

  /** The options of a private {@code hive} or {@code pig}, as the system properties select it. */
  public static EngineOptions options(String engine) {
    EngineOptions options =
        new EngineOptions(
            ROOT.resolve(
                "runner/target/engine-logs/%s-%d-%d.log"
                    .formatted(engine, ProcessHandle.current().pid(), ++started)));
    property(engine, "classpath").map(Path::of).ifPresent(options::classPathList);
    property(engine, "java").map(Path::of).ifPresent(options::java);
    property(engine, "flags").ifPresent(flags -> options.jvmFlags(flags.split(" +")));
    return options;
  }

  /** The class path of {@code hive} or {@code pig}, as the system properties select it. */
  public static String classPath(String engine) throws IOException {
    Path standard = Installation.current().lib().resolve(engine + ".classpath");
    return Files.readString(property(engine, "classpath").map(Path::of).orElse(standard)).strip();
  }

  private static EngineOptions shared(String engine) {
    return forTinyJobs(options(engine)).jvmFlags(ShortDefaults.flag(engine));
  }

  /** Trades peak speed for a quick start. */
  public static EngineOptions forTinyJobs(EngineOptions options) {
    return options
        .jvmFlags("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=160m", "-Xms512m")
        .jvmFlags("-XX:MetaspaceSize=256m")
        .set("mapreduce.task.io.sort.mb", "4")
        .set("tez.runtime.io.sort.mb", "4")
        .set("tez.runtime.unordered.output.buffer.size-mb", "4");
  }

  /** The mode of {@link #hive()}. */
  public static HiveMode hiveMode() {
    return HiveMode.valueOf(property("hive", "mode").orElse("tez").toUpperCase(Locale.ROOT));
  }

  /** The mode of {@link #pig()}. */
  public static PigMode pigMode() {
    return PigMode.valueOf(property("pig", "mode").orElse("local").toUpperCase(Locale.ROOT));
  }

  private static Optional<String> property(String engine, String name) {
    return Optional.ofNullable(System.getProperty("keywise." + engine + "." + name));
  }
}
