package io.keywise.internal.host;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;

/** Calls methods whose declaring class differs between versions of an engine. */
final class Reflection {
  private Reflection() {}

  /** Returns nothing if the target has no such method, or if that returns null. */
  static Optional<Object> call(Object target, String name, Object... arguments) throws Exception {
    Optional<Method> method =
        Arrays.stream(target.getClass().getMethods())
            .filter(m -> m.getName().equals(name) && m.getParameterCount() == arguments.length)
            .findFirst();
    if (!method.isPresent()) {
      return Optional.empty();
    }
    try {
      method.get().setAccessible(true);
      return Optional.ofNullable(method.get().invoke(target, arguments));
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Exception ? (Exception) e.getCause() : e;
    }
  }
}
