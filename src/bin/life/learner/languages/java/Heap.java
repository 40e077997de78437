package life_judge;

import java.lang.ref.WeakReference;

/** What the runtime can tell of its heap. Without buffers for each thread, its figures are exact. */
final class Heap {
  /** A collection clears it. */
  private static WeakReference<Object> witness = new WeakReference<>(null);

  private Heap() {}

  static long liveBytes() {
    System.gc();
    return usedBytes();
  }

  /** Starts a stretch for {@link #allocatedSince}. */
  static long mark() {
    witness = new WeakReference<>(new Object());
    return usedBytes();
  }

  /** A stretch with a collection in it has allocated more than can be told. */
  static long allocatedSince(long mark) {
    long bytes = usedBytes() - mark;
    return witness.get() == null ? Long.MAX_VALUE : bytes;
  }

  private static long usedBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
