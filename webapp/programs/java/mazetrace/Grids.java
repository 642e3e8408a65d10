package mazetrace;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Finds the grids among a program's values, and writes down how they change. A grid is known by
 * its name. When the name gets a new object, only the differences are written.
 */
final class Grids {
  private static final int MOST_GRIDS = 200, MOST_CELLS = Integer.getInteger("mazetrace.cells");
  /** For each grid, besides a few passes over it. */
  private static final int MOST_COMPARISONS = 10_000_000;

  /** One row of a grid. */
  static final class Place {
    final Grid grid;
    final int row;

    Place(Grid grid, int row) {
      this.grid = grid;
      this.row = row;
    }
  }

  final Map<Object, Grid> bySource = new IdentityHashMap<>();
  final Map<Object, Place> byRow = new IdentityHashMap<>();
  private final Map<String, Grid> byName = new HashMap<>();
  /** The first name that each container had, until that name gets another. */
  private final Map<Object, String> names = new IdentityHashMap<>();
  private final Map<String, Object> named = new HashMap<>();
  /** The last name of each table, for when it is used after that name has got another. */
  private final Map<Object, String> lastNames = new WeakHashMap<>();
  private final Journal journal;

  Grids(Journal journal) {
    this.journal = journal;
  }

  /** A variable was given this value. It is followed at once if it clearly is a grid. */
  Grid notice(String name, Object value) {
    if (Values.isScalar(value) || byRow.containsKey(value)) return null;
    if (value instanceof Object[]) lastNames.put(value, name);
    if (bySource.containsKey(value)) return bySource.get(value);
    if (Values.lengthOf(value) < 0 && Values.collectionIn(value) == null) return null;
    if (names.putIfAbsent(value, name) == null) names.remove(named.put(name, value));
    return isClearlyTable(value) ? follow(Grid.TABLE, value, 0) : null;
  }

  String nameOf(Object value) {
    if (bySource.containsKey(value)) return bySource.get(value).name;
    return names.getOrDefault(value, value instanceof Object[] ? lastNames.get(value) : null);
  }

  /** Null if it has no name, or cannot be followed. With a `line`, its cells come as a step. */
  Grid follow(String kind, Object source, int line) {
    String name = nameOf(source);
    if (name == null) return null;
    long rows = kind.equals(Grid.TABLE) ? Values.lengthOf(source) : 0;
    long size =
        rows > 0 ? rows * Values.lengthOf(Values.itemOf(source, 0)) : Values.lengthOf(source);
    String key = name + " " + kind + " " + rows;
    Grid grid = byName.get(key);
    // Two tables that take one name in turns are two grids.
    if (grid != null && grid.pushedOut == source) grid = byName.get(key += " again");
    Place first = rows > 0 ? byRow.get(Values.itemOf(source, 0)) : null;
    boolean isShallowCopy = first != null && first.grid != grid
        && first.grid.kind.equals(Grid.TABLE)
        && !(first.grid.rowSources.get(first.row) instanceof String);
    if (isShallowCopy) return null;
    if (grid == null && (byName.size() == MOST_GRIDS || size > MOST_CELLS)) return null;
    if (grid == null ? !journal.makeRoom(size / 4) : grid.source == null) return null;
    Grid earlier = bySource.get(source);
    if (earlier != null) giveUp(earlier);
    boolean isNew = grid == null;
    if (isNew) byName.put(key, grid = new Grid(byName.size(), name, kind, journal));
    grid.pushedOut = names.containsKey(source) ? null : grid.source;
    bySource.remove(grid.source);
    bySource.put(grid.source = source, grid);
    if (isNew && !kind.equals(Grid.POSITIONS)) grid.read();
    if (isNew) {
      String fields = "\"name\":" + Journal.quoted(name) + ",\"kind\":" + Journal.quoted(kind);
      journal.declare("grid", "{" + fields + ",\"first\":" + Arrays.deepToString(grid.codes) + "}");
    }
    if (isNew && !kind.equals(Grid.POSITIONS)) listRows(grid, List.of());
    else compare(grid, line, -1);
    return grid.source == null ? null : grid;
  }

  /** Write down whatever has changed. With a `line`, that is a step of its own. */
  void compare(Grid grid, int line, int onlyRow) {
    List<Object> rowsBefore = grid.rowSources;
    List<int[]> changes = grid.changes(onlyRow);
    if (grid.rowSources != rowsBefore) listRows(grid, rowsBefore);
    if (!journal.makeRoom(changes.size())) return;
    if (!changes.isEmpty() && line > 0) {
      journal.step(changes.size() > 1 ? 'U' : '=', line, journal.touches);
    }
    for (int[] change : changes) journal.touch(grid.number, change[0], change[1], change[2]);
    if (grid.comparisons < MOST_COMPARISONS) return;
    if (grid.comparisons < MOST_COMPARISONS + 8L * grid.codes.length * grid.widest()) return;
    if (grid.kind.equals(Grid.TABLE)) journal.close();
    else giveUp(grid);
  }

  /** A library may have changed a grid unseen. */
  void catchUp() {
    for (Grid grid : List.copyOf(bySource.values())) {
      if (grid.source != null) compare(grid, 0, -1);
    }
  }

  private void listRows(Grid grid, List<Object> before) {
    for (Object row : before) byRow.remove(row);
    grid.sharesRows = false;
    for (int row = 0; row < grid.rowSources.size(); row++) {
      Object source = grid.rowSources.get(row);
      Place earlier = source == null ? null : byRow.put(source, new Place(grid, row));
      if (earlier == null || source instanceof String) continue;
      if (earlier.grid == grid) grid.sharesRows = true;
      else if (earlier.grid.kind.equals(Grid.ROW)) giveUp(earlier.grid); // It is part of a table.
    }
  }

  private void giveUp(Grid grid) {
    journal.declare("lost", grid.number);
    bySource.remove(grid.source);
    byRow.values().removeIf(place -> place.grid == grid);
    grid.source = null;
  }

  static boolean isFlat(Object value) {
    return Values.lengthOf(value) > 0 && Values.isCell(Values.itemOf(value, 0));
  }

  /** A table whose last row is missing is still being built. */
  static boolean isTable(Object value) {
    int rows = Values.lengthOf(value);
    return rows > 0 && isFlat(Values.itemOf(value, rows - 1)) && isFlat(Values.itemOf(value, 0));
  }

  /** A list of pairs or of words is a table only if the program indexes it as one. */
  private static boolean isClearlyTable(Object value) {
    if (Values.lengthOf(value) < 2 || !isTable(value)) return false;
    int width = Values.lengthOf(Values.itemOf(value, 0));
    for (Object row : Values.itemsOf(value, Integer.MAX_VALUE)) {
      if (Values.lengthOf(row) != width) return false;
    }
    return width > 2;
  }
}
