package io.keywise.compat;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.Progressable;

/**
 * HDFS, except that one read under /in and one write under /out break off in mid-file. The task
 * that deletes the local file {@code read.armed} or {@code write.armed} is the one that fails, and
 * it leaves its stack in {@code read.fired} or {@code write.fired}.
 */
public final class FlakyHdfs extends DistributedFileSystem {
  static final String FOLDER = "flaky.folder";
  static final int READ_FAILS_AT = 1_500_000;
  static final int WRITE_FAILS_AT = 500_000;

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    FSDataInputStream in = super.open(file, bufferSize);
    return isUnder("/in/", file) ? new FSDataInputStream(new Input(in)) : in;
  }

  @Override
  public FSDataOutputStream create(
      Path file,
      FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    FSDataOutputStream out =
        super.create(file, permission, overwrite, bufferSize, replication, blockSize, progress);
    return isUnder("/out/", file) ? new FSDataOutputStream(new Output(out), null) : out;
  }

  private static boolean isUnder(String folder, Path file) {
    return file.toUri().getPath().startsWith(folder);
  }

  private void failOnce(String fault) throws IOException {
    java.nio.file.Path folder = java.nio.file.Path.of(getConf().get(FOLDER));
    if (Files.deleteIfExists(folder.resolve(fault + ".armed"))) {
      IOException failure = new IOException("injected " + fault + " fault");
      Files.writeString(folder.resolve(fault + ".fired"), Arrays.toString(failure.getStackTrace()));
      throw failure;
    }
  }

  private final class Input extends FSInputStream {
    private final FSDataInputStream in;

    Input(FSDataInputStream in) {
      this.in = in;
    }

    @Override
    public int read() throws IOException {
      return in.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (getPos() <= READ_FAILS_AT && getPos() + length > READ_FAILS_AT) {
        failOnce("read");
      }
      return in.read(bytes, offset, length);
    }

    @Override
    public void seek(long position) throws IOException {
      in.seek(position);
    }

    @Override
    public long getPos() throws IOException {
      return in.getPos();
    }

    @Override
    public boolean seekToNewSource(long position) throws IOException {
      return in.seekToNewSource(position);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }

  private final class Output extends FilterOutputStream {
    private long written;

    Output(FSDataOutputStream out) {
      super(out);
    }

    @Override
    public void write(int b) throws IOException {
      if (written++ == WRITE_FAILS_AT) {
        failOnce("write");
      }
      out.write(b);
    }
  }
}
