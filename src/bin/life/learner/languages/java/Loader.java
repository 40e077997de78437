package life_judge;

import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Finds the learner's method, and something to call it on. */
final class Loader {
  private Loader() {}

  /** Looks through the learner's classes: the one that is named first, then {@code Solution}. */
  static Method find(String task, String name, String scopes) throws ClassNotFoundException {
    Class<?>[] types = {task.equals("infinite") ? long[][].class : int[][].class};
    if (task.equals("stream")) {
      types = new Class<?>[] {Supplier.class, Consumer.class};
    }
    String named = scopes.replaceFirst(".", "").replace('.', '$') + ".class";
    String[] files = new File(".").list((folder, file) -> file.endsWith(".class"));
    Arrays.sort(files);
    Arrays.sort(files, Comparator.comparing(file -> !file.endsWith("Solution.class")));
    Arrays.sort(files, Comparator.comparing(file -> !file.equals(named)));
    for (String file : files) {
      Class<?> owner = Loader.class.getClassLoader().loadClass(file.replace(".class", ""));
      for (Method found : owner.getDeclaredMethods()) {
        if (found.getName().equals(name)
            && !Modifier.isAbstract(found.getModifiers())
            && Arrays.equals(found.getParameterTypes(), types)) {
          found.setAccessible(true);
          return found;
        }
      }
      if (file.equals(named) && !Modifier.isAbstract(owner.getModifiers())) {
        return null; // Another class must not be judged under this one's name.
      }
    }
    return null;
  }

  /** A new instance for each call, as on LeetCode, or null for a static method. */
  static Object instance(Method method) throws ReflectiveOperationException {
    return Modifier.isStatic(method.getModifiers()) ? null : instance(method.getDeclaringClass());
  }

  private static Object instance(Class<?> owner) throws ReflectiveOperationException {
    Constructor<?> constructor = owner.getDeclaredConstructors()[0];
    for (Constructor<?> other : owner.getDeclaredConstructors()) {
      constructor = other.getParameterCount() == 0 ? other : constructor;
    }
    constructor.setAccessible(true);
    if (constructor.getParameterCount() == 1 && owner.isMemberClass()) {
      return constructor.newInstance(instance(owner.getEnclosingClass()));
    }
    return constructor.newInstance();
  }
}
