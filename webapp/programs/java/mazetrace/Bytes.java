package mazetrace;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes the numbers and texts of a class file. */
class Bytes extends ByteArrayOutputStream {
  Bytes u1(int value) {
    write(value);
    return this;
  }

  Bytes u2(int value) {
    return u1(value >> 8).u1(value);
  }

  Bytes u4(int value) {
    return u2(value >> 16).u2(value);
  }

  Bytes all(byte[] bytes) {
    writeBytes(bytes);
    return this;
  }

  Bytes attribute(int name, byte[] content) {
    return u2(name).u4(content.length).all(content);
  }

  Bytes text(String text) {
    try {
      new DataOutputStream(this).writeUTF(text);
      return this;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
