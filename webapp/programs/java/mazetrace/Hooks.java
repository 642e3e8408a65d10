package mazetrace;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.ReentrantLock;

/**
 * What the program's rewritten classes call. Once the recording has ended, calls are only counted.
 */
public final class Hooks {
  private static final long LONGEST_SKIPPED_PAUSE_MS = 2000, LONGEST_WAIT_MS = 1000;
  private static final long PLAIN_CALL_BYTES = 50, HOOKED_CALL_BYTES = 400;
  private static final long LARGEST_STACK = 1L << 30;
  private static final ThreadLocal<int[]> DEPTH = ThreadLocal.withInitial(() -> new int[1]);

  static final ReentrantLock LOCK = new ReentrantLock();
  static volatile boolean isOn, isCutShort;
  static int deepest;
  static AtomicLongArray counts;
  static Calls calls;
  static Grids grids;
  static Accesses accesses;
  /** Only a task that is not recorded has one. */
  static Meter meter;

  private Hooks() {}

  public static void enter(int function) {
    int[] depth = DEPTH.get();
    if (depth[0] >= deepest) throw overflow();
    depth[0]++;
    if (meter != null) meter.enter(function);
    if (LOCK.isHeldByCurrentThread()) return;
    counts.incrementAndGet(function);
    if (isOn) record
    (() -> calls.enter(function));
  }

  /** The real stack is larger, so that the hooks never meet its end. */
  private static StackOverflowError overflow() {
    StackOverflowError error = new StackOverflowError();
    StackTraceElement[] places = error.getStackTrace();
    error.setStackTrace(Arrays.copyOfRange(places, Math.min(3, places.length), places.length));
    return error;
  }

  public static void give(Object value) {
    countLeaving();
    if (isOn) record
    (() -> calls.give(value));
  }

  public static void leave() {
    countLeaving();
    if (isOn) record
    (() -> calls.leave('N'));
  }

  public static void fail() {
    countLeaving();
    if (isOn) record
    (() -> calls.leave('E'));
  }

  private static void countLeaving() {
    DEPTH.get()[0]--;
    if (meter != null) meter.leave();
  }

  public static void line(int number) {
    if (meter != null) meter.line(number);
    if (isOn) record
    (() -> calls.line(number));
  }

  public static void set(Object value, String name) {
    if (isOn) record
    (() -> calls.set(value, name));
  }

  public static void share(Object value, String name) {
    if (isOn) record
    (() -> calls.share(value, name));
  }

  public static void name(Object value, String name) {
    if (isOn) record
    (() -> grids.notice(name, value));
  }

  public static void read(Object holder, int index, boolean isSpeltOut, int line) {
    if (isOn) record
    (() -> accesses.read(holder, index, isSpeltOut, line));
  }

  public static void reach(Object holder, int index, boolean isSpeltOut, int line) {
    if (isOn) record
    (() -> accesses.reach(holder, index, isSpeltOut, line));
  }

  public static void wrote(Object holder, int index, int line) {
    if (isOn) record
    (() -> accesses.wrote(holder, index, line));
    if (isOn) record
    (() -> calls.changed(holder));
  }

  public static void changed(Object holder, int line) {
    if (isOn) record
    (() -> accesses.changed(holder, line));
    if (isOn) record
    (() -> calls.changed(holder));
  }

  /** Many programs pause to animate their output. With other threads, a pause may matter. */
  public static void sleep(long milliseconds) throws InterruptedException {
    boolean isSkipped = milliseconds > 0 && milliseconds <= LONGEST_SKIPPED_PAUSE_MS;
    Thread.sleep(isSkipped && Thread.activeCount() == 1 ? 0 : milliseconds);
  }

  /** A thread that asks for a larger stack may go deeper, and needs more room for the hooks. */
  public static long stackFor(long bytes) {
    long depth = Math.min(bytes / PLAIN_CALL_BYTES, LARGEST_STACK / HOOKED_CALL_BYTES);
    deepest = Math.max(deepest, (int) depth);
    return Math.min(LARGEST_STACK, (long) deepest * 2 * HOOKED_CALL_BYTES);
  }

  public static void exit(int status) {
    if (meter != null) meter.exit(status);
    Launch.noteExit(status);
    System.exit(status);
  }

  /** No fault of ours may reach the program. If there is one, the recording ends. */
  static void record(Runnable writing) {
    if (LOCK.isHeldByCurrentThread() || !lock()) return;
    try {
      if (isOn) writing.run();
    } catch (RuntimeException fault) {
      isOn = false;
      isCutShort = true;
    } finally {
      LOCK.unlock();
    }
  }

  /** Another thread may hold it, and wait for a container that this thread has locked. */
  static boolean lock() {
    boolean wasInterrupted = Thread.interrupted();
    try {
      if (LOCK.tryLock(LONGEST_WAIT_MS, TimeUnit.MILLISECONDS)) return true;
    } catch (InterruptedException interruption) {
      wasInterrupted = true;
    } finally {
      if (wasInterrupted) Thread.currentThread().interrupt();
    }
    isOn = false;
    isCutShort = true;
    return false;
  }
}
