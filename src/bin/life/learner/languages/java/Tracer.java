package life_judge;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Records what the solution evaluates. The records are described in {@code recording.rs}. */
public final class Tracer implements Driver.Observer {
  private static final int MOST_ITEMS = 32;
  private static final Map<Object, Integer> IDS = new IdentityHashMap<>();
  /** The value that each site last had. */
  private static final Map<Integer, Object> LAST = new HashMap<>();

  /** It is open only during a call. */
  private static PrintStream file;
  private static Thread caller;
  private static volatile boolean hasOtherThreads;
  private static int[][] board = {};
  private static int[][] knownRows = {};
  private static int[][] knownCells = {};

  private Tracer() {}

  public static void main(String[] args) throws Exception {
    Driver.observer = new Tracer();
    Driver.main(args);
  }

  @Override
  public void before(Object given) throws IOException {
    file = new PrintStream(new BufferedOutputStream(new FileOutputStream("records", true)));
    caller = Thread.currentThread();
    board = given instanceof int[][] ? (int[][]) given : new int[0][];
    knownRows = new int[board.length][];
    knownCells = new int[board.length][];
    add(List.of("\"call\"", idOf(board)));
    watchBoard();
  }

  @Override
  public void after() {
    watchBoard();
    if (hasOtherThreads) {
      add(List.of("\"thread\""));
    }
    file.close();
    file = null;
  }

  public static void enter(int site, Object[] values) {
    if (isOnTheCallersThread()) {
      addValues(site, values, false);
    }
  }

  public static void note(int site, Object[] values) {
    if (isOnTheCallersThread()) {
      watchBoard();
      addValues(site, values, true);
    }
  }

  public static <T> T value(int site, T value) {
    if (isOnTheCallersThread()) {
      LAST.put(site, value);
      addValues(site, new Object[] {value}, false);
    }
    return value;
  }

  // A boxed number would be compared by its identity, so a primitive must come back as one.

  public static boolean value(int site, boolean value) {
    return value(site, Boolean.valueOf(value));
  }

  public static char value(int site, char value) {
    return value(site, Character.valueOf(value));
  }

  public static int value(int site, int value) {
    return value(site, Integer.valueOf(value));
  }

  public static long value(int site, long value) {
    return value(site, Long.valueOf(value));
  }

  public static double value(int site, double value) {
    return value(site, Double.valueOf(value));
  }

  public static <T> T written(int site, int containerSite, int indexSite, T result) {
    Object index = isOnTheCallersThread() ? LAST.get(indexSite) : null;
    if (index instanceof Integer) {
      value(site, Array.get(LAST.get(containerSite), (Integer) index));
    }
    return result;
  }

  private static boolean isOnTheCallersThread() {
    boolean isOther = caller != null && caller != Thread.currentThread();
    if (isOther) {
      hasOtherThreads = true;
    }
    return !isOther;
  }

  private static void watchBoard() {
    for (int i = 0; i < board.length; i++) {
      boolean isKnown = board[i] == knownRows[i] && Arrays.equals(board[i], knownCells[i]);
      if (board[i] != null && !isKnown) {
        knownRows[i] = board[i];
        knownCells[i] = board[i].clone();
        add(List.of("\"row\"", i, idOf(board[i]), Arrays.toString(board[i])));
      }
    }
  }

  private static String describe(Object value, boolean deep) {
    boolean isNumber = value instanceof Number && !(value instanceof BigInteger);
    if (value == null || value instanceof Boolean || isNumber) {
      boolean isFloat = value instanceof Double || value instanceof Float;
      return isFloat ? "\"" + value + "\"" : String.valueOf(value);
    }
    List<String> items = new ArrayList<>();
    int length;
    if (value.getClass().isArray()) {
      length = Array.getLength(value);
      boolean isFlat = !value.getClass().getComponentType().isArray();
      for (int i = 0; (deep || isFlat) && i < Math.min(length, MOST_ITEMS); i++) {
        items.add(describe(Array.get(value, i), false));
      }
    } else if (value instanceof Collection) {
      length = ((Collection<?>) value).size();
    } else if (value instanceof Map) {
      length = ((Map<?, ?>) value).size();
    } else if (value instanceof BitSet) {
      length = ((BitSet) value).length();
    } else if (value instanceof BigInteger) {
      length = ((BigInteger) value).bitLength();
    } else if (value instanceof CharSequence) {
      length = ((CharSequence) value).length();
    } else {
      return "{}";
    }
    return "{\"id\":" + idOf(value) + ",\"len\":" + length + ",\"items\":" + items + "}";
  }

  private static int idOf(Object list) {
    IDS.putIfAbsent(list, IDS.size() + 1);
    return IDS.get(list);
  }

  private static void addValues(int site, Object[] values, boolean deep) {
    List<Object> record = new ArrayList<>(List.of(site));
    for (Object value : values) {
      record.add(describe(value, deep));
    }
    add(record);
  }

  private static void add(List<?> record) {
    if (file != null) {
      file.print(record + "\n");
    }
  }
}
