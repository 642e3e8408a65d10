package mazetrace;

import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads the values that `tasks.py` writes, and gives them the types that a method asks for. */
final class Arguments {
  private Arguments() {}

  static Object read(DataInputStream in) throws IOException {
    int kind = in.readByte(), length = in.readInt();
    if (kind == 'l' || kind == 'm') {
      List<Object> items = new ArrayList<>();
      while (items.size() < length) items.add(read(in));
      if (kind == 'l') return items;
      Map<Object, Object> map = new LinkedHashMap<>();
      for (int at = 0; at < length; at += 2) map.put(items.get(at), items.get(at + 1));
      return map;
    }
    String text = new String(in.readNBytes(length), StandardCharsets.UTF_8);
    if (kind == 'i') return new BigInteger(text);
    if (kind == 'f') return Double.valueOf(text);
    if (kind == 'b') return Boolean.valueOf(text);
    return kind == 's' ? text : null;
  }

  /** Returns new objects each time, or null if a value does not fit its type. */
  static Object[] fitted(List<?> values, Type[] types) {
    if (values.size() != types.length) return null;
    Object[] arguments = new Object[types.length];
    try {
      for (int at = 0; at < types.length; at++) arguments[at] = fit(values.get(at), types[at]);
    } catch (ClassCastException | ArithmeticException | IllegalArgumentException misfit) {
      return null;
    }
    return arguments;
  }

  private static Object fit(Object value, Type wanted) {
    Type raw =
        wanted instanceof ParameterizedType ? ((ParameterizedType) wanted).getRawType() : wanted;
    Class<?> type = raw instanceof Class ? (Class<?>) raw : Object.class;
    if (value == null && !type.isPrimitive()) return null;
    if (value instanceof Number) return number((Number) value, type);
    if (value instanceof List) return container((List<?>) value, type, partOf(wanted, 0));
    if (value instanceof Map) {
      Map<Object, Object> map = new LinkedHashMap<>();
      ((Map<?, ?>) value)
          .forEach((key, item) -> map.put(fit(key, partOf(wanted, 0)), fit(item, partOf(wanted, 1))));
      return type.cast(map);
    }
    if (type == boolean.class) return Boolean.class.cast(value);
    if (type != char.class&& type != Character.class) return type.cast(value);
    if (value == null || ((String) value).length() != 1) throw new ClassCastException();
    return ((String) value).charAt(0);
  }

  private static Type partOf(Type type, int index) {
    Type[] parts = type instanceof ParameterizedType
        ? ((ParameterizedType) type).getActualTypeArguments()
        : new Type[0];
    return index < parts.length ? parts[index] : Object.class;
  }

  private static Object number(Number value, Class<?> type) {
    if (type == double.class || type == Double.class) return value.doubleValue();
    if (type == float.class || type == Float.class) return value.floatValue();
    if (value instanceof Double || type == BigInteger.class) return type.cast(value);
    BigInteger whole = (BigInteger) value;
    if (type == long.class || type == Long.class) return whole.longValueExact();
    if (type == int.class) return whole.intValueExact();
    if (whole.bitLength() < Integer.SIZE) return type.cast(whole.intValue());
    return type.cast(whole.longValueExact());
  }

  private static Object container(List<?> items, Class<?> type, Type itemType) {
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), items.size());
      for (int at = 0; at < items.size(); at++) {
        Array.set(array, at, fit(items.get(at), type.getComponentType()));
      }
      return array;
    }
    List<Object> list = items.stream().map(one -> fit(one, itemType)).collect(Collectors.toList());
    for (Collection<Object> one :
        List.of(new ArrayList<>(list), new LinkedList<>(list), new LinkedHashSet<>(list))) {
      if (type.isInstance(one)) return one;
    }
    throw new ClassCastException();
  }
}
