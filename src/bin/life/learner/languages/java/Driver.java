package life_judge;

import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The judge's driver for Java. The protocol is described in {@code protocol.rs}. */
final class Driver {
  private static final int SAMPLES = 6;
  /** A call that allocates no more than this in all needs no closer look. */
  private static final long FEW_BYTES = 400;
  private static final long SAMPLING_NANOS = 4_000_000_000L;

  /** What is told of each call in a traced build. */
  interface Observer {
    void before(Object given) throws Exception;

    void after();
  }

  static Observer observer;
  private static Method method;
  private static volatile boolean inCall;

  private Driver() {}

  public static void main(String[] args) throws Exception {
    boolean space = args[0].equals("space");
    PrintStream replies = new PrintStream(new FileOutputStream("replies", true), true, "UTF-8");
    List<String> entry = Files.readAllLines(Paths.get("entry"));
    String task = entry.get(0);
    method = Loader.find(task, entry.get(1), entry.get(2));
    replies.print(method == null ? "missing\n" : "ready\n");
    if (space) {
      System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    }
    for (String request : Files.readAllLines(Paths.get("requests"))) {
      System.out.print('\u001e');
      System.out.flush();
      String reply;
      try {
        String[] fields = request.split(" ");
        if (task.equals("infinite")) {
          reply = FollowUps.callOnCells(method, fields);
        } else if (task.equals("stream")) {
          reply = FollowUps.callOnStream(method, fields, space);
        } else {
          reply = callOnBoard(fields, space);
        }
      } catch (InvocationTargetException | ExceptionInInitializerError error) {
        reply = "error\t" + describe(error.getCause());
      } catch (IllegalArgumentException error) {
        reply = "error\t0\tthe class needs a constructor without arguments";
      }
      System.out.flush();
      replies.print(reply + "\n");
    }
    Runtime.getRuntime().halt(0); // The solution may have left a thread running.
  }

  private static String callOnBoard(String[] request, boolean space) throws Exception {
    int[][] board = new int[Integer.parseInt(request[0])][Integer.parseInt(request[1])];
    fill(board, request[3]);
    Object solution = Loader.instance(method);
    Object returned = null;
    // Before the first call, which may leave a copy in a static field.
    long before = space ? Heap.liveBytes() : 0;
    long start = System.nanoTime();
    long mark = space ? Heap.mark() : 0;
    for (long calls = Long.parseLong(request[2]); calls > 0; calls--) {
      returned = invoke(solution, (Object) board);
    }
    long nanos = System.nanoTime() - start;
    long measure = space ? Heap.allocatedSince(mark) : nanos;
    if (space && measure > FEW_BYTES) {
      measure = sampleLiveBytes(board, request[3], before, nanos);
    }
    String other = returned instanceof int[][] ? Arrays.deepToString((int[][]) returned) : "null";
    return "ok\t" + measure + "\t" + Arrays.deepToString(board) + "\t" + other;
  }

  static Object invoke(Object solution, Object... given) throws Exception {
    if (observer == null) {
      return method.invoke(solution, given);
    }
    observer.before(given[0]);
    try {
      return method.invoke(solution, given);
    } finally {
      observer.after();
    }
  }

  private static void fill(int[][] board, String cells) {
    int next = 0;
    for (int[] row : board) {
      for (int j = 0; j < row.length; j++) {
        row[j] = cells.charAt(next++) - '0';
      }
    }
  }

  /**
   * Repeats the call while another thread forces collections, spread over the time that one call
   * takes. Gives -1 if too few fell inside.
   */
  private static long sampleLiveBytes(int[][] board, String cells, long before, long callNanos)
      throws Exception {
    long deadline = System.nanoTime() + SAMPLING_NANOS;
    long[] peak = {-1};
    Thread sampler = new Thread(() -> {
      long most = 0;
      for (int samples = 0; System.nanoTime() < deadline; Thread.yield()) {
        if (inCall) {
          most = Math.max(most, Heap.liveBytes());
          if (++samples == SAMPLES) {
            peak[0] = most;
            return;
          }
          LockSupport.parkNanos(Math.max(200_000, callNanos / (SAMPLES + 1)));
        }
      }
    });
    sampler.start();
    while (sampler.isAlive()) {
      fill(board, cells);
      Object solution = Loader.instance(method);
      inCall = true;
      method.invoke(solution, (Object) board);
      inCall = false;
    }
    return peak[0] < 0 ? -1 : Math.max(0, peak[0] - before);
  }

  private static String describe(Throwable error) {
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (line == 0 && "learner_file.java".equals(frame.getFileName())) {
        line = frame.getLineNumber();
      }
    }
    return line + "\t" + error.toString().replaceAll("\\s+", " ");
  }
}
