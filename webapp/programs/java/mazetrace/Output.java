package mazetrace;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.IntConsumer;

/** Standard output or standard error, with a limit on its size. */
final class Output extends OutputStream {
  private static final int MOST_BYTES = Integer.getInteger("mazetrace.output");
  /** Up to here all is saved at once, so that a sudden end loses none. */
  private static final int PROMPT_BYTES = 20_000;

  private final OutputStream file;
  private final IntConsumer beforeWrite;
  private final Runnable onFlood;
  private int size;

  /** `beforeWrite` is told how many bytes have been written. */
  Output(FileDescriptor descriptor, IntConsumer beforeWrite, Runnable onFlood) {
    file = new BufferedOutputStream(new FileOutputStream(descriptor));
    this.beforeWrite = beforeWrite;
    this.onFlood = onFlood;
  }

  @Override
  public void write(int one) throws IOException {
    write(new byte[] {(byte) one}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) throws IOException {
    beforeWrite.accept(size);
    file.write(bytes, start, length);
    size += length;
    if (size > MOST_BYTES) onFlood.run();
    if (size < PROMPT_BYTES) save();
  }

  void save() throws IOException {
    file.flush();
  }
}
