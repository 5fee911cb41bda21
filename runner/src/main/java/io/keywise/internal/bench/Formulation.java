package io.keywise.internal.bench;

import java.io.IOException;

/** One way to compute a workload's result. */
record Formulation(String label, Job job, boolean survivesHotKey) {
  Formulation(String label, Job job) {
    this(label, job, true);
  }

  interface Job {
    Measurement run(Lab lab, DataSet data) throws IOException;
  }
}
