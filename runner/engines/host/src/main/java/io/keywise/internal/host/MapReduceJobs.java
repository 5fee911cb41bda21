package io.keywise.internal.host;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.jar.JarFile;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.examples.SecondarySort;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Runs jobs on the local MapReduce runner. */
final class MapReduceJobs {
  private final Properties settings;
  private final Replies replies;
  private final Map<String, Class<? extends Tool>> tools = new HashMap<>();

  MapReduceJobs(Properties settings, Replies replies) {
    this.settings = settings;
    this.replies = replies;
  }

  /** As {@code hadoop jar} does, for a main class that is a Tool. */
  void runJar(String jar, List<String> arguments) throws Exception {
    Class<? extends Tool> tool = mainClass(jar);
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(tool.getClassLoader());
    try {
      int status =
          ToolRunner.run(
              configuration(),
              tool.getConstructor().newInstance(),
              arguments.toArray(new String[0]));
      if (status != 0) {
        throw new IOException("The job ended with status " + status);
      }
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  /** Loads each jar once, so that a second job finds its code compiled. */
  private Class<? extends Tool> mainClass(String jar) throws IOException, ClassNotFoundException {
    Class<? extends Tool> tool = tools.get(jar);
    if (tool == null) {
      try (JarFile file = new JarFile(jar)) {
        String name = file.getManifest().getMainAttributes().getValue("Main-Class");
        ClassLoader loader = new URLClassLoader(new URL[] {new File(jar).toURI().toURL()});
        tool = loader.loadClass(name).asSubclass(Tool.class);
      }
      tools.put(jar, tool);
    }
    return tool;
  }

  /** Hadoop's example, put together from its classes because its main method ends the JVM. */
  void runExample(String input, String output, int reducers) throws Exception {
    Job job = Job.getInstance(configuration());
    job.setNumReduceTasks(reducers);
    job.setMapperClass(SecondarySort.MapClass.class);
    job.setMapOutputKeyClass(SecondarySort.IntPair.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setPartitionerClass(SecondarySort.FirstPartitioner.class);
    job.setGroupingComparatorClass(SecondarySort.FirstGroupingComparator.class);
    job.setReducerClass(SecondarySort.Reduce.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    if (!job.waitForCompletion(false)) {
      throw new IOException("Hadoop's example failed");
    }
    replies.counters(job.getCounters());
  }

  private Configuration configuration() {
    Configuration conf = new Configuration();
    settings.stringPropertyNames().forEach(name -> conf.set(name, settings.getProperty(name)));
    return conf;
  }
}
