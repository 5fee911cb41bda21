package io.keywise.internal.bench;

import java.io.IOException;

/** One way to compute a workload's result. */
record Formulation(String label, Job job) {
  interface Job {
    Measurement run(Lab lab, DataSet data) throws IOException;
  }
}
