package life_judge;

import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Records what the solution reads and writes. See {@code recording.rs} for the records. */
public final class Tracer implements Driver.Observer {
  private static final int MOST_RECORDS = 500_000;
  private static final List<String> RECORDS = new ArrayList<>();
  private static final Map<Object, Integer> IDS = new IdentityHashMap<>();
  /** The arrays whose index is being worked out. */
  private static final List<Object> INDEXED = new ArrayList<>();
  /** The site, array and index of each assignment whose value is being worked out. */
  private static final Deque<Object[]> ASSIGNED = new ArrayDeque<>();

  private static int[][] board = {};
  private static int[][] known = {};
  private static int[][] knownRows = {};

  private Tracer() {}

  public static void main(String[] args) throws Exception {
    Driver.observer = new Tracer();
    Driver.main(args);
  }

  @Override
  public void before(int[][] given) {
    RECORDS.clear();
    board = given;
    knownRows = new int[0][];
    known = new int[given.length][];
    for (int i = 0; i < given.length; i++) {
      known[i] = given[i].clone();
    }
    look(-1);
  }

  @Override
  public void after() throws Exception {
    look(-1);
    try (PrintStream file = new PrintStream(new FileOutputStream("records", true))) {
      file.print(RECORDS + "\n");
    }
  }

  public static void enter(int site) {
    add("enter", site, 0, 0, null);
  }

  public static void look(int site) {
    if (!Arrays.equals(board, knownRows)) {
      knownRows = board.clone();
      List<Integer> ids = new ArrayList<>();
      for (int[] row : board) {
        ids.add(idOf(row));
      }
      add("rows", site, 0, 0, ids);
    }
    for (int i = 0; i < board.length; i++) {
      for (int j = 0; board[i] != null && j < Math.min(board[i].length, known[i].length); j++) {
        if (board[i][j] != known[i][j]) {
          known[i][j] = board[i][j];
          add("changed", site, i, j, known[i][j]);
        }
      }
    }
  }

  public static <T> T of(T array) {
    INDEXED.add(array);
    return array;
  }

  public static int at(int site, boolean isAssigned, int index) {
    Object array = INDEXED.remove(INDEXED.size() - 1);
    if (isAssigned) {
      ASSIGNED.push(new Object[] {site, array, index});
    } else {
      access("read", site, array, index);
    }
    return index;
  }

  public static <T> T assigned(T value) {
    Object[] target = ASSIGNED.pop();
    access("write", (Integer) target[0], target[1], (Integer) target[2]);
    return value;
  }

  private static void access(String kind, int site, Object array, int index) {
    if (array == null || index < 0 || index >= Array.getLength(array)) {
      return;
    }
    Object value = Array.get(array, index);
    if (value instanceof Number || value instanceof Boolean) {
      add(kind, site, idOf(array), index, value);
    } else if (value != null && value.getClass().isArray() && kind.equals("read")) {
      add("fetch", site, 0, index, idOf(value));
    }
  }

  private static int idOf(Object row) {
    IDS.putIfAbsent(row, IDS.size() + 1);
    return IDS.get(row);
  }

  private static void add(String kind, int site, int row, int index, Object value) {
    if (RECORDS.size() > MOST_RECORDS) {
      Runtime.getRuntime().halt(1);
    }
    RECORDS.add("[\"" + kind + "\"," + site + "," + row + "," + index + "," + value + "]");
  }
}
