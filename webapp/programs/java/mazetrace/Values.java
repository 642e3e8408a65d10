package mazetrace;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Makes sense of a program's values, without running any of its code. */
final class Values {
  private static final int MOST_ITEMS = 8, LONGEST = 48;

  /** The fields of a class that we may read. */
  private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
    @Override
    protected List<Field> computeValue(Class<?> type) {
      List<Field> fields = new ArrayList<>();
      if (type.getSuperclass() != null) fields.addAll(get(type.getSuperclass()));
      for (Field field : type.getDeclaredFields()) {
        int flags = field.getModifiers();
        boolean isOpen = type.getClassLoader() != null || Modifier.isPublic(flags);
        boolean isOwn = !Modifier.isStatic(flags) && !field.isSynthetic();
        if (isOpen && isOwn && field.trySetAccessible()) fields.add(field);
      }
      return fields;
    }
  };

  /** A view or a wrapper may call the program's code when we read it. These do not. */
  private static final ClassValue<Boolean> IS_PLAIN_CONTAINER = new ClassValue<>() {
    @Override
    protected Boolean computeValue(Class<?> type) {
      return type.getName().matches(
          "java\\.lang\\.String(Builder|Buffer)?|java\\.util\\.(concurrent\\.)?"
          + "(\\w+|Arrays\\$ArrayList|ImmutableCollections\\$(List|Set|Map)\\w+)");
    }
  };
  private static final List<String> AXES = List.of("row col", "row column", "r c", "i j", "x y");

  private Values() {}

  /** A class of the program's own could run its code when we ask it anything. */
  private static boolean isLibrary(Object value) {
    return value.getClass().getClassLoader() == null;
  }

  static boolean isScalar(Object value) {
    return value == null || value instanceof String || value instanceof Enum
        || value instanceof Boolean || value instanceof Character
        || (value instanceof Number && isLibrary(value));
  }

  /** Whether a grid may hold it. */
  static boolean isCell(Object value) {
    return isScalar(value) && !(value instanceof String && ((String) value).length() > 3);
  }

  /** How many items can be reached by an index, or -1 if it has no indexes. */
  static int lengthOf(Object value) {
    if (value == null) return -1;
    if (value.getClass().isArray()) return Array.getLength(value);
    if (!IS_PLAIN_CONTAINER.get(value.getClass())) return -1;
    if (value instanceof CharSequence) return ((CharSequence) value).length();
    return value instanceof List ? ((List<?>) value).size() : -1;
  }

  static Object itemOf(Object holder, int index) {
    if (holder instanceof int[]) return ((int[]) holder)[index];
    if (holder instanceof Object[]) return ((Object[]) holder)[index];
    if (holder instanceof CharSequence) return ((CharSequence) holder).charAt(index);
    return holder instanceof List ? ((List<?>) holder).get(index) : Array.get(holder, index);
  }

  /** A collection, or the keys of a map. Null for anything else. */
  static Collection<?> collectionIn(Object value) {
    if (value == null || !IS_PLAIN_CONTAINER.get(value.getClass())) return null;
    if (value instanceof Map) return ((Map<?, ?>) value).keySet();
    return value instanceof Collection ? (Collection<?>) value : null;
  }

  /** The first items, up to a number. Null if it is no container. */
  static List<Object> itemsOf(Object value, int most) {
    List<Object> items = new ArrayList<>();
    Collection<?> collection = collectionIn(value);
    if (collection != null) {
      Iterator<?> rest = collection.iterator();
      while (items.size() < most && rest.hasNext()) items.add(rest.next());
      return items;
    }
    int length = lengthOf(value);
    for (int index = 0; index < Math.min(length, most); index++) items.add(itemOf(value, index));
    return length < 0 ? null : items;
  }

  /** A row and a column: a short list of numbers, or an object that has them. Or null. */
  static List<Integer> positionIn(Object value, int longest) {
    if (isScalar(value)) return null;
    List<Object> parts = itemsOf(value, longest + 1);
    if (parts == null) parts = axesOf(value);
    else if (parts.size() > longest) return null;
    if (parts.size() < 2 || !(parts.get(0) instanceof Integer && parts.get(1) instanceof Integer)) {
      return null;
    }
    return List.of((Integer) parts.get(0), (Integer) parts.get(1));
  }

  /** The fields that are named like a row and a column. Else all, if there are only two. */
  private static List<Object> axesOf(Object value) {
    List<String> names = new ArrayList<>();
    for (Field field : FIELDS.get(value.getClass())) names.add(field.getName());
    List<Object> values = fieldsOf(value);
    for (String axes : AXES) {
      int first = names.indexOf(axes.split(" ")[0]), second = names.indexOf(axes.split(" ")[1]);
      if (first >= 0 && second >= 0) return Arrays.asList(values.get(first), values.get(second));
    }
    return values.size() == 2 ? values : List.of();
  }

  private static List<Object> fieldsOf(Object value) {
    List<Object> values = new ArrayList<>();
    for (Field field : FIELDS.get(value.getClass())) {
      try {
        values.add(field.get(value));
      } catch (IllegalAccessException error) {
        throw new IllegalStateException(error);
      }
    }
    return values;
  }

  static boolean isFalsy(Object value) {
    boolean isZero =
        isScalar(value) && value instanceof Number && ((Number) value).doubleValue() == 0;
    return isZero || Boolean.FALSE == value || lengthOf(value) == 0;
  }

  static int codeOf(Object value, Journal journal) {
    if (value instanceof Integer || value instanceof Long || value instanceof Short
        || value instanceof Byte) {
      long number = ((Number) value).longValue();
      if (-Journal.SMALL < number && number < Journal.SMALL) return 2 * (int) number + 1;
    }
    return journal.codeOf(brief(value, 2));
  }

  static String brief(Object value, int depth) {
    if (value instanceof Character) return "'" + escaped(value.toString()) + "'";
    if (value instanceof CharSequence && lengthOf(value) >= 0) {
      CharSequence text = (CharSequence) value;
      String start = text.subSequence(0, Math.min(text.length(), LONGEST)).toString();
      return "\"" + escaped(start) + (text.length() > LONGEST ? "\"\u2026" : "\"");
    }
    if (value instanceof Enum) return ((Enum<?>) value).name();
    if (isScalar(value)) return cut(String.valueOf(value));
    List<Object> items = itemsOf(value, MOST_ITEMS + 1);
    if (items == null) return briefObject(value, depth);
    if (value instanceof Map) return items.isEmpty() ? "{}" : "{\u2026}";
    StringBuilder words = new StringBuilder();
    for (int index = 0; index < items.size(); index++) {
      String item =
          depth == 0 || index == MOST_ITEMS ? "\u2026" : brief(items.get(index), depth - 1);
      if (index > 0 && words.length() + item.length() > LONGEST) item = "\u2026";
      words.append(index > 0 ? ", " : "").append(item);
      if (item.equals("\u2026")) break;
    }
    return "[" + words + "]";
  }

  private static String briefObject(Object value, int depth) {
    String name = value.getClass().getName().replaceAll("\\$\\$Lambda.*", "\\$lambda");
    name = name.replaceAll(".*[.$](?=\\D)", "");
    if (depth == 0) return name;
    List<Field> fields = FIELDS.get(value.getClass());
    List<Object> values = fieldsOf(value);
    List<String> shown = new ArrayList<>();
    for (int index = 0; index < fields.size() && shown.size() < 3; index++) {
      Object one = values.get(index);
      if (one != null && isScalar(one))
        shown.add(fields.get(index).getName() + "=" + brief(one, 0));
    }
    if (shown.isEmpty()) return name;
    return name + "(" + String.join(", ", shown)
        + (shown.size() < fields.size() ? ", \u2026)" : ")");
  }

  private static String escaped(String text) {
    return text.replace("\n", "\\n").replace("\t", "\\t").replace("\0", "\\0");
  }

  private static String cut(String text) {
    return text.length() > LONGEST ? "\u2026" : text;
  }
}
