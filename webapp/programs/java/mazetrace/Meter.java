package mazetrace;

import java.util.ArrayDeque;
import java.util.BitSet;

/** Counts what one task does, without recording it, as `meter.py` does. */
final class Meter {
  /** Stops a task. Each later line throws it again, so a program cannot catch it and go on. */
  static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  /** Java counts lines, and a call or a turn of a loop takes a few of them. */
  static final int LINES_A_STEP = 8;
  private static final int MOST_SELF_CALLS = 200;

  private final BitSet loops;
  private final int[] openCalls;
  private final ThreadLocal<ArrayDeque<Integer>> stack = ThreadLocal.withInitial(ArrayDeque::new);
  long linesLeft;
  int selfCalls, loop;
  private int latestLine;
  /** How the task ended, if it was stopped. */
  volatile Ending stopped;

  /** `loops` has the lines on which a loop begins. */
  Meter(Program program, BitSet loops, long steps) {
    this.loops = loops;
    openCalls = new int[program.functions.size()];
    linesLeft = LINES_A_STEP * steps;
  }

  void enter(int function) {
    stack.get().push(function);
    if (openCalls[function]++ > 0 && selfCalls < MOST_SELF_CALLS) selfCalls++;
  }

  void leave() {
    Integer function = stack.get().poll();
    if (function != null) openCalls[function]--;
  }

  void line(int number) {
    if (stopped != null || --linesLeft < 0) stop(new Ending("steps", 0, "", ""));
    if (loop == 0 && loops.get(number)) loop = number;
    latestLine = number;
  }

  void exit(int status) {
    boolean isNormal = status == 0 && Task.FUNCTION.isEmpty();
    stop(isNormal ? new Ending("finished", 0, "", "")
                  : new Ending("exit", latestLine, "System.exit(" + status + ")", "Exit"));
  }

  void stop(Ending how) {
    if (stopped == null) stopped = how;
    throw new Stop();
  }
}
