package io.keywise.internal.measure;

import io.keywise.internal.KeywiseException;
import io.keywise.internal.spill.Workspace;

/** One measure's share of the memory that cannot spill. */
final class HeldMemory {
  private final Workspace workspace;
  private final String what;
  private final String remedy;
  private long bytes;

  HeldMemory(Workspace workspace, String what, String remedy) {
    this.workspace = workspace;
    this.what = what;
    this.remedy = remedy;
  }

  void add(long more) {
    bytes += more;
    if (!workspace.hold(more)) {
      throw new KeywiseException(
          what
              + " needs more than a quarter of the heap. "
              + remedy
              + ", or give the reducers more memory.");
    }
  }

  void release() {
    workspace.hold(-bytes);
    bytes = 0;
  }
}
