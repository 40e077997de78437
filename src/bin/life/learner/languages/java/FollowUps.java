package life_judge;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The driver's calls for the tasks that take no board. */
final class FollowUps {
  private FollowUps() {}

  static String callOnCells(Method method, String[] request) throws Exception {
    long[][] live = new long[Integer.parseInt(request[0])][2];
    for (int i = 0; i < 2 * live.length; i++) {
      live[i / 2][i % 2] = Long.parseLong(request[i + 1]);
    }
    return "ok\t0\t" + toJson(Driver.invoke(Loader.instance(method), (Object) live)) + "\tnull";
  }

  static String callOnStream(Method method, String[] request, boolean space) throws Exception {
    int rows = Integer.parseInt(request[0]);
    int cols = Integer.parseInt(request[1]);
    List<String> written = new ArrayList<>();
    List<Integer> reads = new ArrayList<>();
    long before = space ? Heap.liveBytes() : 0;
    int[] read = {0};
    long[] held = {-1};
    Supplier<int[]> readRow = () -> {
      if (read[0] == rows) {
        return null;
      }
      if (++read[0] == rows && space) {
        held[0] = Math.max(0, Heap.liveBytes() - before);
      }
      int[] row = new int[cols];
      Arrays.setAll(row, j -> request[3].charAt((read[0] - 1) * cols + j) - '0');
      return row;
    };
    Consumer<int[]> writeRow = row -> {
      if (!space && written.size() <= rows) {
        written.add(Arrays.toString(row));
        reads.add(read[0]);
      }
    };
    Driver.invoke(Loader.instance(method), readRow, writeRow);
    return "ok\t" + held[0] + "\t" + written + "\t[" + reads + "]";
  }

  /** Numbers in any kind of pair, in any kind of collection. */
  private static String toJson(Object value) {
    List<String> parts = new ArrayList<>();
    if (value instanceof Number) {
      return value.toString();
    } else if (value instanceof Map.Entry) {
      parts.add(toJson(((Map.Entry<?, ?>) value).getKey()));
      parts.add(toJson(((Map.Entry<?, ?>) value).getValue()));
    } else if (value instanceof Iterable) {
      ((Iterable<?>) value).forEach(part -> parts.add(toJson(part)));
    } else if (value instanceof Stream) {
      ((Stream<?>) value).forEachOrdered(part -> parts.add(toJson(part)));
    } else if (value != null && value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        parts.add(toJson(Array.get(value, i)));
      }
    } else {
      return "null";
    }
    return parts.toString();
  }
}
