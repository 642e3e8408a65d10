package mazetrace;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** One grid of a program, and what the journal last said that it holds. */
final class Grid {
  static final String TABLE = "table", ROW = "row", POSITIONS = "positions";

  final int number;
  final String name, kind;
  Object source;
  /** Its source before an older table came back. */
  Object pushedOut;
  /** The objects that are its rows. */
  List<Object> rowSources = List.of();
  /** One object is several of its rows, and can be changed. */
  boolean sharesRows;
  int[][] codes = {};
  long comparisons;
  private Set<List<Integer>> cells = Set.of();
  private final Journal journal;

  Grid(int number, String name, String kind, Journal journal) {
    this.number = number;
    this.name = name;
    this.kind = kind;
    this.journal = journal;
  }

  /** Look at it again. Each change is a row, a column and a code. `only` is a row, or -1. */
  List<int[]> changes(int only) {
    List<int[]> changes = new ArrayList<>();
    if (kind.equals(POSITIONS)) {
      addChangedCells(changes);
    } else if (only >= 0 && !sharesRows) {
      int[] before = codes[only];
      addChanged(only, before, codes[only] = codesIn(rowSources.get(only)), changes);
    } else {
      int[][] before = codes;
      read();
      for (int row = 0; row < Math.max(before.length, codes.length); row++) {
        addChanged(row, rowOf(before, row), rowOf(codes, row), changes);
      }
    }
    return changes;
  }

  void read() {
    rowSources = kind.equals(ROW) ? List.of(source) : Values.itemsOf(source, Integer.MAX_VALUE);
    codes = new int[rowSources.size()][];
    for (int row = 0; row < codes.length; row++) codes[row] = codesIn(rowSources.get(row));
  }

  int widest() {
    int widest = 0;
    for (int[] row : codes) widest = Math.max(widest, row.length);
    return widest;
  }

  private static int[] rowOf(int[][] rows, int row) {
    return row < rows.length ? rows[row] : new int[0];
  }

  private int[] codesIn(Object row) {
    List<Object> items = Values.itemsOf(row, Integer.MAX_VALUE);
    int[] found = new int[items == null ? 0 : items.size()];
    for (int col = 0; col < found.length; col++)
      found[col] = Values.codeOf(items.get(col), journal);
    comparisons += found.length;
    return found;
  }

  private static void addChanged(int row, int[] before, int[] after, List<int[]> changes) {
    for (int col = 0; col < Math.max(before.length, after.length); col++) {
      int code = col < after.length ? after[col] : Journal.ABSENT;
      if (col >= before.length || before[col] != code) changes.add(new int[] {row, col, code});
    }
  }

  private void addChangedCells(List<int[]> changes) {
    Set<List<Integer>> before = cells;
    Collection<?> items = Values.collectionIn(source);
    cells = new HashSet<>();
    for (Object item : items) {
      List<Integer> cell = positionIn(source, item);
      if (cell != null && cells.add(cell) && !before.contains(cell)) {
        changes.add(new int[] {cell.get(0), cell.get(1), journal.codeOf("true")});
      }
    }
    for (List<Integer> cell : before) {
      if (!cells.contains(cell)) changes.add(new int[] {cell.get(0), cell.get(1), Journal.ABSENT});
    }
    comparisons += items.size() + 1;
  }

  /** In a list, three numbers are more likely a row of a table. */
  static List<Integer> positionIn(Object holder, Object item) {
    return Values.positionIn(item, holder instanceof Queue ? 3 : 2);
  }
}
