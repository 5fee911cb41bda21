package io.keywise.compat;

import static java.io.File.pathSeparator;

import io.keywise.internal.engine.HiveEngine;
import io.keywise.internal.engine.HiveMode;
import io.keywise.internal.engine.Installation;
import io.keywise.testing.Engines;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/**
 * HDFS and YARN on this machine, and their clients. Tasks run in JVMs of their own, with the class
 * path of the client. That has no Keywise jar: the engine has to ship it.
 */
final class MiniCluster implements AutoCloseable {
  private static final String TASK_CLASS_PATH = "mapreduce.application.classpath";
  private static final String TASK_FLAGS = "-Xmx600m " + JavaProgram.FLAGS;

  final FileSystem hdfs;
  private final Path folder;
  private final JavaProgram daemons;
  private final String classPath;

  MiniCluster(Path folder) throws Exception {
    this.folder = folder;
    Path site = Files.createDirectory(folder.resolve("conf")).resolve("core-site.xml");
    List<String> arguments = new ArrayList<>();
    arguments.add("org.apache.hadoop.mapreduce.MiniHadoopClusterManager");
    arguments.addAll(List.of("-format", "-writeConfig", site.toString()));
    arguments.addAll(List.of("-rmport", freePort(), "-jhsport", freePort()));
    settings().forEach((name, value) -> arguments.addAll(List.of("-D", name + "=" + value)));
    daemons = new JavaProgram("cluster", folder, JavaProgram.engineClassPath(), arguments);
    daemons.awaitReady(
        () -> Files.exists(site) && Files.readString(site).contains("</configuration>"));

    Configuration conf = new Configuration();
    conf.addResource(site.toUri().toURL());
    hdfs = FileSystem.newInstance(conf);
    conf.set("fs.hdfs.impl", FlakyHdfs.class.getName());
    conf.set(FlakyHdfs.FOLDER, folder.toString());
    for (String task : List.of("mapreduce.map.java.opts", "mapreduce.reduce.java.opts")) {
      conf.set(task, TASK_FLAGS);
    }
    conf.set("yarn.app.mapreduce.am.command-opts", TASK_FLAGS);
    try (var out = Files.newOutputStream(site)) {
      conf.writeXml(out);
    }
    for (String copy : List.of("mapred-site.xml", "yarn-site.xml", "hdfs-site.xml")) {
      Files.copy(site, site.resolveSibling(copy));
    }
    classPath =
        String.join(
            pathSeparator,
            site.getParent().toString(),
            JavaProgram.testClasses(),
            JavaProgram.engineClassPath());
  }

  private Properties settings() throws IOException {
    Properties settings = new Properties();
    try (InputStream in = getClass().getResourceAsStream("cluster.properties")) {
      settings.load(in);
    }
    settings.put("hadoop.tmp.dir", folder.resolve("hadoop").toString());
    settings.replaceAll((name, value) -> value.toString().replace("FREE", freePort()));
    return settings;
  }

  private static String freePort() {
    return Integer.toString(JavaProgram.freePort());
  }

  /** Runs {@code hadoop jar keywise-core.jar ARGUMENTS}. */
  void hadoopJar(String... arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.add("org.apache.hadoop.util.RunJar");
    command.add(Installation.current().jar("core").toString());
    command.add("-D" + TASK_CLASS_PATH + "=" + classPath);
    command.addAll(List.of(arguments));
    new JavaProgram("cluster-hadoop-jar", folder, classPath, command).output();
  }

  /** Runs {@code pig -x mapreduce} with Keywise registered. */
  void pig(String name, String script) throws Exception {
    Path file = Files.writeString(folder.resolve(name + ".pig"), script);
    // The host's jar has a class that Pig ships to its tasks and that no published artifact holds.
    String host = Installation.current().jar("host").toString();
    String all = String.join(pathSeparator, classPath, embedded("pig"), host);
    List<String> command =
        List.of(
            "-Dpig.jobcontrol.sleep=100",
            "-D" + TASK_CLASS_PATH + "=" + all,
            "org.apache.pig.Main",
            "-x",
            "mapreduce",
            "-p",
            "jar=" + Installation.current().jar("pig"),
            file.toString());
    new JavaProgram("cluster-pig-" + name, folder, all, command).output();
  }

  /** A Hive that runs on Tez on YARN, which the caller closes. */
  HiveEngine hive() throws IOException {
    String all = embedded("hive") + pathSeparator + classPath;
    return new HiveEngine(
        Engines.options("hive")
            .classPathList(Files.writeString(folder.resolve("hive.classpath"), all))
            .jvmFlags("-XX:TieredStopAtLevel=1")
            .set("fs.defaultFS", hdfs.getUri().toString())
            .set("mapreduce.framework.name", "yarn")
            .set("tez.local.mode", "false")
            .set("tez.local.mode.without.network", "false")
            .set("tez.runtime.optimize.local.fetch", "false")
            .set("tez.runtime.io.sort.mb", "16")
            .set("tez.am.task.max.failed.attempts", "2")
            .set("tez.am.am-rm.heartbeat.interval-ms.max", "100")
            .set("tez.cluster.additional.classpath.prefix", all)
            .set("tez.am.launch.cmd-opts", TASK_FLAGS)
            .set("tez.am.launch.cluster-default.cmd-opts", "-server")
            .set("tez.task.launch.cluster-default.cmd-opts", "-server")
            .set("hive.tez.java.opts", TASK_FLAGS)
            .set("hive.tez.container.size", "1024"),
        HiveMode.TEZ);
  }

  private static String embedded(String engine) throws IOException {
    Path list = Installation.current().lib().resolve(engine + ".classpath");
    return Files.readString(list).strip();
  }

  @Override
  public void close() throws IOException {
    hdfs.close();
    daemons.close();
  }
}
