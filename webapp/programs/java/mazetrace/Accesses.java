package mazetrace;

import java.util.List;

/** Turns each use of an index into a step, if it is a cell of a grid. */
final class Accesses {
  /** An index that was outside its array or list. */
  static final class Stray {
    int line, rows, cols;
    String written;
    boolean isInText;
  }

  /** The latest one. */
  Stray stray;
  private final Journal journal;
  private final Grids grids;
  /** What the latest `a[i]` took, and what it gave. The next index is likely to be `a[i][j]`. */
  private Object table, row;
  private int rowIndex;

  Accesses(Journal journal, Grids grids) {
    this.journal = journal;
    this.grids = grids;
  }

  void read(Object holder, int index, boolean isSpeltOut, int line) {
    Grids.Place place = reach(holder, index, isSpeltOut, line);
    if (place == null) return;
    int code = Values.codeOf(Values.itemOf(holder, index), journal);
    int[] known = place.grid.codes[place.row];
    if (index >= known.length || known[index] != code) grids.compare(place.grid, 0, -1);
    journal.step('R', line, journal.touches);
    journal.touch(place.grid.number, place.row, index, code);
  }

  /** The row that `holder[index]` is a cell of, or null. It may begin to follow a grid. */
  Grids.Place reach(Object holder, int index, boolean isSpeltOut, int line) {
    int length = Values.lengthOf(holder);
    if (length < 0) return null;
    Grids.Place place = placeOf(holder, isSpeltOut);
    if (index < 0 || index >= length) {
      noteStray(holder, place, index, line);
      return null;
    }
    if (place != null && !(place.grid.kind.equals(Grid.ROW) && holder instanceof Object[])) {
      return place;
    }
    Object item = Values.itemOf(holder, index);
    if (Values.lengthOf(item) >= 0) {
      table = holder;
      row = item;
      rowIndex = index;
      return null;
    }
    if (place != null) return place;
    boolean isList = !isSpeltOut && item != null && Grids.isFlat(holder) && !isInTable(holder);
    return isList && grids.follow(Grid.ROW, holder, 0) != null ? grids.byRow.get(holder) : null;
  }

  private boolean isInTable(Object holder) {
    return holder == row && grids.nameOf(table) != null;
  }

  private Grids.Place placeOf(Object holder, boolean isSpeltOut) {
    if (holder != row) return grids.byRow.get(holder);
    Grid grid = grids.bySource.get(table);
    boolean isFollowed = grid != null && grid.kind.equals(Grid.TABLE);
    if (!isFollowed) {
      grid = !isSpeltOut && Grids.isTable(table) ? grids.follow(Grid.TABLE, table, 0) : null;
    }
    boolean isKnown =
        grid != null && rowIndex < grid.rowSources.size() && grid.rowSources.get(rowIndex) == row;
    if (grid != null && !isKnown) grids.compare(grid, 0, -1);
    // Two rows may be one string, so the index says more than the object does.
    return grid != null && rowIndex < grid.codes.length ? new Grids.Place(grid, rowIndex)
                                                        : grids.byRow.get(holder);
  }

  private void noteStray(Object holder, Grids.Place place, int index, int line) {
    boolean isInner = place != null && place.grid.kind.equals(Grid.TABLE);
    String name = isInner ? place.grid.name + "[" + place.row + "]" : grids.nameOf(holder);
    int length = Values.lengthOf(holder);
    if (name == null || length == 0) return;
    boolean isOuter = !isInner && Grids.isTable(holder)
        && (grids.bySource.containsKey(holder) || !(Values.itemOf(holder, 0) instanceof String));
    stray = new Stray();
    stray.line = line;
    stray.isInText = holder instanceof CharSequence;
    stray.written = name + "[" + index + "]";
    stray.rows = isInner ? place.grid.codes.length : isOuter ? length : 1;
    stray.cols = isOuter ? Values.lengthOf(Values.itemOf(holder, 0)) : length;
  }

  void wrote(Object holder, int index, int line) {
    Grids.Place place = grids.byRow.get(holder);
    if (place == null || place.grid.sharesRows || index >= place.grid.codes[place.row].length) {
      changed(holder, line);
      return;
    }
    int code = Values.codeOf(Values.itemOf(holder, index), journal);
    place.grid.codes[place.row][index] = code;
    journal.step('=', line, journal.touches);
    journal.touch(place.grid.number, place.row, index, code);
  }

  /** After a change that may have touched any cell of the holder. */
  void changed(Object holder, int line) {
    Grids.Place place = grids.byRow.get(holder);
    Grid grid = grids.bySource.get(holder);
    if (place != null) {
      grids.compare(place.grid, line, place.row);
    } else if (grid != null) {
      grids.compare(grid, line, -1);
    } else if (Values.collectionIn(holder) != null) {
      List<Object> first = Values.itemsOf(holder, 1);
      if (!first.isEmpty() && Grid.positionIn(holder, first.get(0)) != null) {
        grids.follow(Grid.POSITIONS, holder, line);
      }
    }
  }
}
