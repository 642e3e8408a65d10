package mazetrace;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The calls that are open, and their variables. */
final class Calls {
  static final class Call {
    final Thread thread = Thread.currentThread();
    final Map<String, Integer> shown = new HashMap<>();
    /** The variables whose objects may change inside. */
    final Map<String, Object> changeable = new LinkedHashMap<>();
    Call caller;
    int began, at;
  }

  /** One method that runs. It has a call of its own, or it borrows the one that was running. */
  private static final class Frame {
    Call call;
    boolean isBorrowed;
    int borrowedAt;
  }

  final InnerCalls inner;
  Call running;
  /** The program's top level, which shows its static fields. A solver has none. */
  private Call main;
  private boolean hasMainBegun;
  private final ThreadLocal<ArrayDeque<Frame>> frames = ThreadLocal.withInitial(ArrayDeque::new);
  private final Journal journal;
  private final Grids grids;
  private final Program program;

  Calls(Journal journal, Grids grids, Program program) {
    this.journal = journal;
    this.grids = grids;
    this.program = program;
    inner = new InnerCalls(journal);
  }

  void openMain() {
    main = open(0);
  }

  void closeMain() {
    if (running == main) journal.step('N', main.at, Journal.ABSENT);
  }

  void enter(int number) {
    String name = program.functions.get(number).name;
    boolean isTopLevel = name.equals("main") && running == main && main != null && !hasMainBegun;
    hasMainBegun |= isTopLevel;
    Frame frame = new Frame();
    frame.isBorrowed = name.isEmpty() || isTopLevel;
    frame.call = frame.isBorrowed ? running : open(number);
    frame.borrowedAt = frame.call == null || isTopLevel ? 0 : frame.call.at;
    frames.get().push(frame);
    inner.enter(program.functions.get(number));
  }

  private Call open(int number) {
    Call call = new Call();
    call.caller = running;
    call.at = program.functions.get(number).line;
    // A program often hands its work to one thread and waits. One stack cannot show more.
    boolean isBusy =
        running != null && running.thread != call.thread && running.thread != Launch.MAIN_THREAD;
    if (isBusy) journal.close();
    journal.step('(', running == null ? 0 : running.at, number);
    call.began = journal.steps;
    return running = call;
  }

  void line(int number) {
    Frame frame = frames.get().peek();
    if (frame == null || frame.call != running || running == null) return;
    running.at = number;
    journal.step('L', number, 0);
  }

  void give(Object value) {
    char op = value == null ? 'N' : Values.isFalsy(value) ? 'F' : 'T';
    close(op, codeOf(value, grids.bySource.get(value)));
    inner.leave(value, true);
  }

  void leave(char op) {
    close(op, Journal.ABSENT);
    inner.leave(null, op != 'E');
  }

  private void close(char op, int code) {
    Frame frame = frames.get().poll();
    if (frame == null || frame.call == null) return;
    if (frame.isBorrowed) {
      if (frame.borrowedAt > 0) frame.call.at = frame.borrowedAt;
    } else if (frame.call != running) {
      journal.close();
    } else {
      journal.step(op, running.at, code);
      running = running.caller;
      if (op != 'E') refresh(running, null);
    }
  }

  void set(Object value, String name) {
    inner.set(value);
    Frame frame = frames.get().peek();
    show(frame == null ? null : frame.call, name, value);
  }

  void share(Object value, String name) {
    show(main, name, value);
  }

  /** Show again the variables that hold this object. */
  void changed(Object holder) {
    refresh(running, holder);
    if (running != main) refresh(main, holder);
  }

  private void show(Call call, String name, Object value) {
    Grid grid = grids.notice(name, value);
    if (call == null) return;
    if (Values.isScalar(value) || isTable(grid)) call.changeable.remove(name);
    else call.changeable.put(name, value);
    write(call, name, codeOf(value, grid));
  }

  /** With no holder, every one. */
  private void refresh(Call call, Object holder) {
    if (call == null) return;
    call.changeable.forEach((name, value) -> {
      if (holder != null && value != holder) return;
      write(call, name, codeOf(value, grids.bySource.get(value)));
    });
  }

  private void write(Call call, String name, int code) {
    Integer before = call.shown.put(name, code);
    if (before == null || before != code) journal.variable(call.began, name, code);
  }

  private int codeOf(Object value, Grid grid) {
    return isTable(grid) ? journal.codeOf(grid.name) : Values.codeOf(value, journal);
  }

  private static boolean isTable(Grid grid) {
    return grid != null && grid.kind.equals(Grid.TABLE);
  }
}
