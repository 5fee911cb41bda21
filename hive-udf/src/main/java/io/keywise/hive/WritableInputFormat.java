package io.keywise.hive;

import io.keywise.hive.internal.RawRecord;
import io.keywise.hive.internal.RawRecordReader;
import io.keywise.hive.internal.SessionClasses;
import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Reads SequenceFiles for {@link WritableSerDe}, without the classes that wrote them. */
public final class WritableInputFormat extends FileInputFormat<NullWritable, RawRecord> {
  @Override
  public RecordReader<NullWritable, RawRecord> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) throws IOException {
    InputFormat<NullWritable, RawRecord> own = SessionClasses.ofThisSession(this, job);
    return own instanceof WritableInputFormat
        ? new RawRecordReader(job, (FileSplit) split)
        : own.getRecordReader(split, job, reporter);
  }
}
