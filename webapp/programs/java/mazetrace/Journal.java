package mazetrace;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Writes the same files as `journal.py`. They are mapped, so they outlive a sudden end. */
final class Journal {
  static final int ABSENT = 0, SMALL = 1 << 29;
  private static final int MOST_STEPS = Integer.getInteger("mazetrace.steps");
  private static final int MOST_BYTES = Integer.getInteger("mazetrace.table");
  private static final int LAST_STEP = Integer.getInteger("mazetrace.last");
  private static final int TOUCH_BYTES = 20;

  private final ByteBuffer stepTable, touchTable, variableTable, notes;
  private final Map<String, Integer> codes = new HashMap<>(Map.of("", ABSENT));
  int steps, touches;
  boolean isFull;

  Journal(Path folder) throws IOException {
    stepTable = mapped(folder.resolve("steps"));
    touchTable = mapped(folder.resolve("touches"));
    variableTable = mapped(folder.resolve("variables"));
    notes = mapped(folder.resolve("notes"));
  }

  private static ByteBuffer mapped(Path path) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      return file.getChannel()
          .map(FileChannel.MapMode.READ_WRITE, 0, 2L * MOST_BYTES)
          .order(ByteOrder.LITTLE_ENDIAN);
    }
  }

  void step(char op, int line, int note) {
    if (!makeRoom(0)) return;
    stepTable.putInt(op).putInt(line).putInt(note);
    if (++steps == LAST_STEP) Launch.halt(new Ending("steps", line, "", ""));
  }

  /** From the latest step on, a cell has this value. */
  void touch(int grid, int row, int col, int value) {
    if (isFull) return;
    touchTable.putInt(Math.max(steps, 1)).putInt(grid).putInt(row).putInt(col).putInt(value);
    touches++;
  }

  void variable(int call, String name, int value) {
    if (!isFull) variableTable.putInt(steps).putInt(call).putInt(codeOf(name)).putInt(value);
  }

  int codeOf(String text) {
    Integer code = codes.get(text);
    if (code != null) return code;
    codes.put(text, code = 2 * codes.size());
    addNote(quoted(text));
    return code;
  }

  void declare(String kind, Object json) {
    addNote("{" + quoted(kind) + ":" + json + "}");
  }

  private void addNote(String json) {
    notes.put(json.getBytes(StandardCharsets.US_ASCII)).put((byte) '\n');
  }

  /** Whether that many cells can be written. If not, the recording ends here. */
  boolean makeRoom(long cells) {
    int used =
        Math.max(touchTable.position(), Math.max(variableTable.position(), notes.position()));
    if (steps >= MOST_STEPS || used + cells * TOUCH_BYTES > MOST_BYTES) close();
    return !isFull;
  }

  /** End the recording. The program goes on, and declarations are still written. */
  void close() {
    if (!isFull) declare("truncated", true);
    isFull = true;
    Hooks.isOn = false;
  }

  /** As JSON. */
  static String quoted(String text) {
    StringBuilder out = new StringBuilder("\"");
    // Half of a character cannot be written as UTF-8 later.
    for (char letter : text.replaceAll("\\p{Cs}", "?").toCharArray()) {
      if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') out.append(letter);
      else out.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
    }
    return out.append('"').toString();
  }
}
