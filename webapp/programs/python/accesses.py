"""The hooks around each subscript, and around each call that may change a container.

A hook only looks. It gives back what it was given, and the program does the real work itself, so
values and errors are exactly Python's own.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from webapp.core import trace as events
from webapp.core.maze import Position
from webapp.programs.journal import ABSENT, Journal
from webapp.programs.plain import Value
from webapp.programs.python.grids import (
    DICT,
    POSITIONS,
    ROW,
    ROWS,
    TABLE,
    Grid,
    Grids,
    holds_positions,
    is_flat,
    is_table,
    position_in,
)
from webapp.programs.python.values import as_position, is_array, plain

ADDING, REMOVING, POPPING = (
    ("add", "append", "appendleft"),
    ("remove", "discard"),
    ("pop", "popleft"),
)
_ONE_ITEM = {*ADDING, *REMOVING, *POPPING}
CHANGING_METHODS = {
    *_ONE_ITEM,
    *("insert", "extend", "clear", "sort", "reverse", "update", "fill"),
}
_DICTS = (dict, defaultdict)
_READ = ord(events.READ)
_MOST_REFUSALS = 1000


@dataclass(eq=False, slots=True)
class Site:
    """One place in the source: `name[index]`, or `name.method(…)`."""

    line: int
    name: str
    outer: "Site | None" = None
    """For `a[i][j]`, the site of `a[i]`."""
    is_spelt_out: bool = False
    """The index is a literal, such as 0 or -1."""
    method: str = ""
    row: tuple[Grid, int] | None = None
    """The row that it gave last."""
    index: int = 0
    held: list[list[Value]] = field(default_factory=list)
    """A row, a container and an index for each change that has begun and not ended."""
    refusals: int = 0


@dataclass(frozen=True)
class Stray:
    line: int
    written: str
    rows: int
    cols: int


class Accesses:
    def __init__(self, journal: Journal, grids: Grids) -> None:
        self._journal, self._grids = journal, grids
        self._present = grids.code_of(True)
        self.sites: list[Site] = []
        self.may_have_board = False
        """If so, a list of numbers is followed even if it is never indexed."""
        self.stray: Stray | None = None
        """The latest index that was too large."""

    def row(self, number: int, table: Value, index: Value) -> tuple[Value, Value]:
        """`a[i]`, in `a[i][j]`."""
        site = self.sites[number]
        site.row = None
        at = index if type(index) is int else plain(index)
        if type(at) is not int:
            return table, index
        grid = self._grids.by_id.get(id(table))
        if (grid is None or grid.kind != TABLE) and site.refusals < _MOST_REFUSALS:
            # A list of pairs that is indexed like this may be a narrow maze, or a path.
            is_new_table = not (grid and type(next(iter(table), ())) is tuple) and is_table(table)
            grid = self._grids.follow(site.name, TABLE, table) if is_new_table else None
            site.refusals += grid is None
        if grid and grid.kind == TABLE:
            site.index = at
            if 0 <= at < len(table) or (at := self._odd_index(site, grid, at, len(table))) >= 0:
                site.row = grid, at
        return table, index

    def read(self, number: int, holder: Value, index: Value) -> tuple[Value, Value]:
        site = self.sites[number]
        found = self._find(site, site.outer and site.outer.row, holder, index)
        if found is not None:
            grid, row, col, code = found
            if grid.kind != DICT and _code_at(grid, row, col) != code:
                self._grids.compare(grid)
            journal = self._journal
            journal.step(_READ, site.line, journal.touches)
            journal.touch(grid.number, row, col, code)
        return holder, index

    def hold(self, number: int, holder: Value) -> Value:
        site = self.sites[number]
        site.held.append([site.outer and site.outer.row, holder, None])
        return holder

    def key(self, number: int, index: Value) -> Value:
        site = self.sites[number]
        held = site.held[-1]
        held[2] = index
        is_subscript = not site.method and type(index) is int
        if is_subscript and type(held[1]) is list and index >= len(held[1]):
            self._find(site, *held)  # The write is about to fail, and this notes why.
        return index

    def wrote(self, number: int) -> None:
        site = self.sites[number]
        outer, holder, index = site.held.pop()
        found = self._find(site, outer, holder, index)
        if found is None:
            return self._compare(site, outer, holder, index)
        grid, row, col, code = found
        if grid.kind == DICT:
            grid.cells[row, col] = code
        elif grid.shares_rows or _code_at(grid, row, col) is None:
            return self._grids.compare(grid, site.line)
        else:
            grid.rows[row][col] = code
        return self._grids.write(grid, site.line, row, col, code)

    def called(self, number: int, result: Value) -> Value:
        site = self.sites[number]
        outer, holder, argument = site.held.pop()
        grid = self._grids.by_id.get(id(holder))
        if grid is None and not (outer or id(holder) in self._grids.by_row_id):
            if type(argument) is not int and site.method in ADDING and holds_positions(holder):
                self._grids.follow(site.name, POSITIONS, holder, site.line)
            elif self.may_have_board and type(holder) is list and type(argument) is int:
                self._grids.follow(site.name, ROW, holder, site.line)
        elif not (grid and self._changed_one(site, grid, argument, result)):
            self._compare(site, outer, holder, None)
        return result

    def _changed_one(self, site: Site, grid: Grid, argument: Value, result: Value) -> bool:
        """Write down a usual change with no pass over the whole grid. False if it is not one."""
        growth = 1 if site.method in ADDING else -1
        if grid.kind == ROW:
            codes = grid.rows[0]
            is_at_end = site.method == "append" or (site.method == "pop" and argument is None)
            if not is_at_end or len(grid.source) != len(codes) + growth:
                return False
            code = self._grids.code_of(argument) if growth > 0 else ABSENT
            codes[len(codes) + min(growth, 0) :] = [code] * growth
            self._grids.write(grid, site.line, 0, len(codes) - (growth > 0), code)
            return True
        cell = position_in(grid.source, result if site.method in POPPING else argument)
        if grid.kind != POSITIONS or cell is None or site.method not in _ONE_ITEM:
            return False
        if len(grid.source) == grid.length + growth:
            self._count(site, grid, cell, growth)
        return len(grid.source) == grid.length

    def _count(self, site: Site, grid: Grid, cell: Position, growth: int) -> None:
        grid.length += growth
        repeats = grid.repeats[cell] = grid.repeats.get(cell, 0) + growth
        grid.cells[cell] = code = self._present if repeats > 0 else ABSENT
        if growth > 0 or code == ABSENT:
            self._grids.write(grid, site.line, *cell, code)

    def _compare(self, site: Site, outer: Value, holder: Value, index: Value) -> None:
        """After a change that may have touched any cell of the holder."""
        if grid := self._grids.by_id.get(id(holder)):
            is_text_row = type(index) is int and grid.kind == TABLE and type(holder[index]) is str
            self._grids.compare(grid, site.line, index % len(holder) if is_text_row else None)
        elif owner := self._owner(outer, holder):
            self._grids.compare(owner[0], site.line, owner[1])

    def _owner(self, outer: Value, holder: Value) -> tuple[Grid, int] | None:
        """The table that has this row, and the row's number."""
        owner: tuple[Grid, int] | None = outer or self._grids.by_row_id.get(id(holder))
        if owner is None or owner[1] >= len(table := owner[0].source):
            return None
        return owner if table[owner[1]] is holder or (outer and is_array(table)) else None

    def _find(
        self, site: Site, outer: Value, holder: Value, index: Value
    ) -> tuple[Grid, int, int, int] | None:
        """The grid, row, column and code of `holder[index]`, if that is a cell."""
        if type(index) is not int and type(index := plain(index)) is not int:
            return self._find_by_pair(site, holder, index)
        if type(holder) not in ROWS and not is_array(holder):
            return None
        owner = self._owner(outer, holder) or self._as_row(site, holder)
        if owner is None:
            return None
        grid, row = owner
        if (
            not 0 <= index < len(holder)
            and (index := self._odd_index(site, grid, index, len(holder))) < 0
        ):
            return None
        return grid, row, index, self._grids.code_of(holder[index])

    def _as_row(self, site: Site, holder: Value) -> tuple[Grid, int] | None:
        grid = self._grids.by_id.get(id(holder))
        could_be = type(holder) in (list, bytearray) or is_array(holder)
        if grid is None and could_be and not site.is_spelt_out and is_flat(holder):
            grid = self._grids.follow(site.name, ROW, holder)
        return (grid, 0) if grid and grid.kind == ROW else None

    def _find_by_pair(
        self, site: Site, holder: Value, index: Value
    ) -> tuple[Grid, int, int, int] | None:
        is_dict = type(holder) in _DICTS
        cell = as_position(index) if is_dict or is_array(holder) else None
        if cell is None or type(index) is list or not (is_dict or is_table(holder)):
            return None
        grid = self._grids.by_id.get(id(holder))
        grid = grid or self._grids.follow(site.name, DICT if is_dict else TABLE, holder)
        if grid is None or (is_dict and cell not in holder):
            return None
        if not is_dict:
            row, col = (
                at if 0 <= at < size else self._odd_index(site, grid, at, size, cell)
                for at, size in zip(cell, holder.shape, strict=True)
            )
            if min(cell := (row, col)) < 0:
                return None
        return grid, *cell, self._grids.code_of(holder[cell])

    def _odd_index(
        self, site: Site, grid: Grid, index: int, size: int, pair: Position | None = None
    ) -> int:
        """Where an index that is negative or too large leads: -1 for nowhere."""
        name = f"{site.outer.name}[{site.outer.index}]" if site.outer else site.name
        written = f"{name}[{pair[0]}, {pair[1]}]" if pair else f"{name}[{str(index)[:20]}]"
        if not -size <= index < 0:
            is_inner = grid.kind == ROW or (site.outer is not None and not pair)
            cols = size if is_inner else max(map(len, grid.rows), default=0)
            self.stray = Stray(site.line, written, len(grid.rows), cols)
            return -1
        if not (site.is_spelt_out or grid.has_wrapped) and grid.kind == TABLE:
            grid.has_wrapped = True
            where = {"step": self._journal.steps + 1, "line": site.line, "grid": grid.number}
            self._journal.declare("wrap", {**where, "written": written})
        return index + size


def _code_at(grid: Grid, row: int, col: int) -> int | None:
    try:
        return grid.rows[row][col]
    except IndexError:
        return None
