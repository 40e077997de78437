package life_judge;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.ref.WeakReference;
import java.util.List;

/** What the runtime can tell of its heap. Without per-thread buffers, its figures are exact. */
final class Heap {
  private static final List<MemoryPoolMXBean> POOLS = ManagementFactory.getMemoryPoolMXBeans();
  /** A collection clears it. */
  private static WeakReference<Object> witness = new WeakReference<>(null);

  private Heap() {}

  /** As the collection left it, since another thread may allocate again at once. */
  static long liveBytes() {
    System.gc();
    long bytes = 0;
    for (MemoryPoolMXBean pool : POOLS) {
      bytes += pool.getType() == MemoryType.HEAP ? pool.getCollectionUsage().getUsed() : 0;
    }
    return bytes;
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
