package mazetrace;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The constant pool of a class file. Entries can be read and added. */
final class Pool {
  private static final int TEXT = 1, INTEGER = 3, LONG = 5, DOUBLE = 6, TYPE = 7, STRING = 8;
  private static final int METHOD = 10, NAME_AND_TYPE = 12, HANDLE = 15;
  private static final int[] ONE_INDEX = {TYPE, STRING, 16, 19, 20};

  /** A field or a method that an instruction names. */
  final class Member {
    final String owner, name, descriptor;

    Member(int index) {
      owner = typeName(first[index]);
      name = text(first[second[index]]);
      descriptor = text(second[second[index]]);
    }
  }

  private final String[] texts;
  private final int[] first, second;
  private final Bytes entries = new Bytes();
  private final Map<String, Integer> added = new HashMap<>();
  private int count;

  Pool(DataInputStream in) throws IOException {
    count = in.readUnsignedShort();
    texts = new String[count];
    first = new int[count];
    second = new int[count];
    for (int index = 1; index < count; index++) {
      int tag = in.readUnsignedByte();
      entries.u1(tag);
      if (tag == TEXT) {
        entries.text(texts[index] = in.readUTF());
      } else if (tag == LONG || tag == DOUBLE) {
        entries.all(in.readNBytes(8));
        index++;
      } else if (tag == HANDLE) {
        entries.all(in.readNBytes(3));
      } else {
        entries.u2(first[index] = in.readUnsignedShort());
        if (Arrays.binarySearch(ONE_INDEX, tag) < 0) {
          entries.u2(second[index] = in.readUnsignedShort());
        }
      }
    }
  }

  String text(int index) {
    return texts[index];
  }

  String typeName(int index) {
    return texts[first[index]];
  }

  int addText(String text) {
    return add(new Bytes().u1(TEXT).text(text));
  }

  int addInteger(int value) {
    return add(new Bytes().u1(INTEGER).u4(value));
  }

  int addString(String text) {
    return add(new Bytes().u1(STRING).u2(addText(text)));
  }

  int addType(String name) {
    return add(new Bytes().u1(TYPE).u2(addText(name)));
  }

  int addMethod(String owner, String name, String descriptor) {
    int signature = add(new Bytes().u1(NAME_AND_TYPE).u2(addText(name)).u2(addText(descriptor)));
    return add(new Bytes().u1(METHOD).u2(addType(owner)).u2(signature));
  }

  private int add(Bytes entry) {
    return added.computeIfAbsent(Arrays.toString(entry.toByteArray()), key -> {
      entries.all(entry.toByteArray());
      return count++;
    });
  }

  byte[] toByteArray() {
    return new Bytes().u2(count).all(entries.toByteArray()).toByteArray();
  }
}
