import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Tracing must change nothing that this prints. */
public class Tricky {
  enum Way { UP { @Override int sign() { return -1; } }, DOWN; int sign() { return 1; } }
  interface Shape { default String name() { return "shape"; } }

  static class Base {
    final int[] sizes;
    Base(int[] sizes, boolean flag) { this.sizes = sizes; if (flag) throw new IllegalStateException("base"); }
  }

  class Inner extends Base implements Shape {
    long[][] wide = new long[2][3];
    Inner(int n) { super(n > 0 ? new int[] {n, n + 1} : new int[0], new StringBuilder(n < 0 ? "x" : "").length() > 0); }
    Inner() { this(2); wide[1][2] += 1L << 40; }
  }

  static int calls;
  static final double[] HALVES = {0.5, 1.5, Double.NaN};
  static String[] rows = {"#.#", "...", "#.#"};

  static boolean noisy(boolean value) { calls++; return value; }

  @SuppressWarnings("finally")
  static int twice(int[] a) {
    try { return a[a.length]; } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println(e.getMessage() + " at " + e.getStackTrace()[0]);
      return 1;
    } finally { a[0]++; if (a[0] > 5) return 2; }
  }

  static String kind(int n, String s) {
    switch (n) { case 1: case 2: return "low"; case 3: s += "!"; break; default: }
    switch (n * 1000) { case 3000: s += "k"; break; case 90000: return "many"; }
    switch (s) { case "a!k": return "three"; default: return s; }
  }

  static synchronized int down(int n) { while (n > 3) n--; return n; }
  static int depth(int n) { return depth(n + 1) + 1; }
  static <T extends Comparable<T>> T largest(List<T> items) { return Collections.max(items); }

  public static void main(String... args) throws Exception {
    int[][] a = new int[3][4];
    int i = 0, j = 1;
    a[i++][j] += 1;
    a[i][j = 2] = a[--i][j++]++ + 7;
    a[2] = a[0];
    a[2][3] = 9;
    byte[] bytes = {127}; bytes[0]++;
    char[][] letters = {"abc".toCharArray(), "def".toCharArray()};
    letters[1][i] ^= ' ';
    boolean[][] seen = new boolean[2][3];
    seen[1][1] |= noisy(false) && noisy(true) || noisy(true) || noisy(false);
    System.out.println(Arrays.deepToString(a) + i + j + bytes[0] + Arrays.deepToString(letters) + seen[1][1] + calls);
    System.out.println(twice(new int[] {1}) + " " + twice(new int[] {7}) + down(9));
    for (int n : new int[] {1, 3, 90, 7}) System.out.print(kind(n, "a") + ",");

    List<List<Integer>> lists = new ArrayList<>();
    for (int r = 0; r < 3; r++) lists.add(new ArrayList<>(List.of(r, r, r)));
    System.out.println(lists.get(j - 2).set(i, 5) + " " + lists.get(2).remove(0) + lists);
    List<Integer> view = lists.get(0).subList(0, 1);
    lists.get(0).add(4);
    BiFunction<Integer, Integer, Integer> at = (r, c) -> a[r][c]++;
    Supplier<Supplier<int[]>> nested = () -> () -> a[1];
    System.out.println(at.apply(0, 3) + " " + nested.get().get()[2] + IntStream.range(0, 3).map(r -> a[r][3]).sum());
    int[][] pairs = {{2, 1}, {1, 2}, {0, 3}};
    Arrays.sort(pairs, (p, q) -> p[0] - q[0]);
    Arrays.fill(HALVES, 1, 2, 2.5);
    System.arraycopy(a[1], 0, a[0], 1, 3);
    System.out.println(Arrays.deepToString(pairs) + Arrays.toString(HALVES) + largest(List.of(1, 3)) + rows[j - 1].charAt(i));

    Tricky outer = new Tricky();
    System.out.println(outer.new Inner().wide[1][2] + outer.new Inner(0).name() + Way.UP.sign() + Way.valueOf("DOWN"));
    try { outer.new Inner(-1); } catch (IllegalStateException e) { System.out.println(e.getStackTrace()[1]); }
    try (AutoCloseable closing = () -> System.out.println("closed")) {
      Object[] texts = new String[1];
      texts[0] = 1;
    } catch (ArrayStoreException e) { System.out.println(e); }
    try { int[][] none = new int[2][]; none[1][0] = 1; } catch (NullPointerException e) { System.out.println(e.getStackTrace()[0]); }
    try { depth(0); } catch (StackOverflowError e) { System.out.println("overflow"); }
    List<Integer> loud = new ArrayList<>() {
      @Override public int size() { System.out.println("size"); return 0; }
      @Override public String toString() { System.out.println("toString"); return ""; }
    };
    loud.add(1);
    List<Integer> wrapped = Collections.unmodifiableList(loud);
    TreeSet<int[]> sorted = new TreeSet<>((p, q) -> p[0] - q[0]);
    sorted.addAll(Arrays.asList(pairs));
    SortedSet<int[]> part = sorted.subSet(pairs[0], pairs[2]);
    System.out.println(part.size());
    search:
    for (int[] row : a) for (int cell : row) { if (cell == 0) continue search; System.out.printf("%d 格 ", cell); }
    int far = 0; far += 1000;
    Runnable failing = () -> System.out.println(1 / (a.length - 3));
    System.out.println(far);
    failing.run();
  }
}
