package io.keywise.internal.host;

import java.util.List;

/** An engine, as its host drives it. */
interface Session {
  void serve(String command, List<String> arguments) throws Exception;
}
