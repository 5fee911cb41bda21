package io.keywise.hive.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.jar.JarEntry;
import java.util.jar.JarInputStream;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * HiveServer2 loads the jar anew for each session, and closes it afterwards. But its plan
 * serializer and its cache of input formats remember classes by name, and hand those of one session
 * to all later ones.
 */
public final class SessionClasses {
  private static final String SUFFIX = ".class";
  private static boolean loaded;

  private SessionClasses() {}

  /** Loads all of Keywise while the jar is open, so that a class which outlives it still works. */
  public static synchronized void loadAll() {
    ClassLoader loader = SessionClasses.class.getClassLoader();
    if (loaded || ClassLoader.getSystemClassLoader().equals(loader)) {
      return;
    }
    URL source = SessionClasses.class.getProtectionDomain().getCodeSource().getLocation();
    try (JarInputStream jar = new JarInputStream(source.openStream())) {
      for (JarEntry entry; (entry = jar.getNextJarEntry()) != null; ) {
        String file = entry.getName();
        if (file.startsWith("io/keywise/") && file.endsWith(SUFFIX)) {
          String name = file.substring(0, file.length() - SUFFIX.length()).replace('/', '.');
          Class.forName(name, false, loader);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
    loaded = true;
  }

  /** The format as this job's session has it. Its SerDe knows no other session's records. */
  @SuppressWarnings("unchecked") // A class of the same name.
  public static <K, V> InputFormat<K, V> ofThisSession(InputFormat<K, V> format, JobConf job) {
    Class<?> own = job.getClassByNameOrNull(format.getClass().getName());
    return own == null || own.isInstance(format)
        ? format
        : (InputFormat<K, V>) ReflectionUtils.newInstance(own, job);
  }
}
