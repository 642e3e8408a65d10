"""Find the grids among a program's values, and write down how they change.

A grid is known by its name. When the name gets a new object, only the differences are written.
"""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import zip_longest

from webapp.core import trace as events
from webapp.core.limits import LIMITS
from webapp.core.maze import Position
from webapp.programs.journal import ABSENT, SMALL, Journal
from webapp.programs.plain import Value
from webapp.programs.python.values import as_entry, as_position, brief, is_array, is_cell, plain

ROWS = frozenset({list, tuple, str, bytearray})
TABLE, ROW, POSITIONS, DICT = "table", "row", "positions", "dict"
_WRITE, _CHANGE = ord(events.WRITE), ord(events.CHANGE)
_MOST_GRIDS = 200
_MOST_COMPARISONS = 3_000_000
"""For each grid, besides a few passes over it."""


@dataclass(eq=False, slots=True)
class Grid:
    number: int
    name: str
    kind: str
    source: Value = None
    rows: list[list[int]] = field(default_factory=list)
    """The codes that were last written, for a table or a row."""
    cells: dict[Position, int] = field(default_factory=dict)
    """The same for the other kinds."""
    repeats: Counter[Position] = field(default_factory=Counter)
    """How often a list holds each position."""
    length: int = 0
    row_ids: list[int] = field(default_factory=list)
    shares_rows: bool = False
    """One list is several of its rows, as in `[[0] * 3] * 3`."""
    has_wrapped: bool = False
    comparisons: int = 0


class Grids:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.by_id: dict[int, Grid] = {}
        self.by_row_id: dict[int, tuple[Grid, int]] = {}
        self._by_name: dict[tuple[object, ...], Grid] = {}
        self._string_codes: dict[str, int] = {}
        self._truth_codes = [journal.code_of(repr(truth)) for truth in (False, True)]

    def code_of(self, value: Value) -> int:
        kind = type(value)
        if kind is int and -SMALL < value < SMALL:
            return 2 * value + 1  # type: ignore[no-any-return]
        if kind is bool:
            return self._truth_codes[value]
        if kind is str and len(value) == 1:
            if value not in self._string_codes:
                self._string_codes[value] = self._journal.code_of(repr(value))
            return self._string_codes[value]
        inner = plain(value)
        return self._journal.code_of(brief(value)) if inner is value else self.code_of(inner)

    def notice(self, name: str, value: Value) -> Grid | None:
        """Follow a value that a variable was given, if it clearly is a grid."""
        if grid := self.by_id.get(id(value)):
            return grid
        if id(value) in self.by_row_id:
            return None
        if _is_clearly_table(value):
            return self.follow(name, TABLE, value)
        return self.follow(name, POSITIONS, value) if holds_positions(value, 3) else None

    def follow(self, name: str, kind: str, source: Value, line: int = 0) -> Grid | None:
        key = (name, kind, len(source) if kind == TABLE else 0)
        grid = self._by_name.get(key)
        is_new = grid is None
        if grid is None:
            size = sum(map(len, source)) if kind == TABLE else len(source)
            is_too_much = len(self._by_name) == _MOST_GRIDS or size > LIMITS.cells
            if is_too_much or not self._journal.make_room(size // 4):
                return None
            grid = self._by_name[key] = Grid(len(self._by_name), name, kind)
        elif grid.source is None:
            return None
        self.by_id.pop(id(grid.source), None)
        grid.source, self.by_id[id(source)] = source, grid
        if is_new:
            grid.rows = self._rows_of(grid) if kind in (TABLE, ROW) else self._dense_rows(grid)
            self._journal.declare("grid", {"name": name, "kind": kind, "first": grid.rows})
        if not (is_new and grid.rows):
            self.compare(grid, line)
        return grid if grid.source is not None else None

    def compare(self, grid: Grid, line: int = 0, only_row: int | None = None) -> None:
        """Write down whatever has changed. With a `line`, that is a step of its own."""
        is_dense = grid.kind in (TABLE, ROW)
        changes = self._changed_rows(grid, only_row) if is_dense else self._changed_cells(grid)
        if len(changes) > 100 and not self._journal.make_room(len(changes)):
            return
        if changes and line:
            self._journal.step(_CHANGE if changes[1:] else _WRITE, line, self._journal.touches)
        for change in changes:
            self._journal.touch(grid.number, *change)
        size = sum(map(len, grid.rows)) if grid.comparisons > _MOST_COMPARISONS else 0
        if grid.comparisons > _MOST_COMPARISONS + 8 * size:
            self._give_up(grid)

    def write(self, grid: Grid, line: int, row: int, col: int, code: int) -> None:
        self._journal.step(_WRITE, line, self._journal.touches)
        self._journal.touch(grid.number, row, col, code)

    def _give_up(self, grid: Grid) -> None:
        if grid.kind == TABLE:
            return self._journal.close()
        self._journal.declare("lost", grid.number)
        self.by_id.pop(id(grid.source), None)
        grid.source = None
        return None

    def _rows_of(self, grid: Grid) -> list[list[int]]:
        source = grid.source.tolist() if is_array(grid.source) else grid.source
        rows = [source] if grid.kind == ROW else [*source]
        if grid.kind == TABLE and source is grid.source:
            for old in grid.row_ids:
                self.by_row_id.pop(old, None)
            lists = [(id(row), number) for number, row in enumerate(rows) if type(row) is list]
            self.by_row_id.update((key, (grid, number)) for key, number in lists)
            grid.row_ids = [key for key, _ in lists]
            for row_grid in filter(None, map(self.by_id.get, grid.row_ids)):
                if row_grid.kind == ROW:  # It was taken for a list of its own.
                    self._give_up(row_grid)
            grid.shares_rows = len(set(grid.row_ids)) < len(lists)
        return list(map(self._codes_in, rows))

    def _dense_rows(self, grid: Grid) -> list[list[int]]:
        """A dictionary that has most cells of a rectangle from the start is like a table."""
        if grid.kind == DICT and len(grid.source) > 3 and self._changed_cells(grid):
            (top, *_, bottom), (left, *_, right) = (
                sorted(one * 2) for one in zip(*grid.cells, strict=True)
            )
            if min(top, left) >= 0 and (bottom + 1) * (right + 1) <= 2 * len(grid.cells):
                rows, cols = range(bottom + 1), range(right + 1)
                return [[grid.cells.get((row, col), ABSENT) for col in cols] for row in rows]
            grid.cells = {}
        return []

    def _codes_in(self, row: Value) -> list[int]:
        row = row.tolist() if is_array(row) else row
        return list(map(self.code_of, row)) if type(row) in ROWS else []

    def _changed_rows(self, grid: Grid, only: int | None) -> list[tuple[int, int, int]]:
        if only is None or grid.shares_rows or len(grid.source) != len(grid.rows):
            first, before, grid.rows = 0, grid.rows, self._rows_of(grid)
            after = grid.rows
        else:
            first, before, after = only, [grid.rows[only]], [self._codes_in(grid.source[only])]
            grid.rows[only] = after[0]
        grid.comparisons += sum(map(len, after))
        no_row: list[int] = []
        return [
            (row, col, code)
            for row, (old, new) in enumerate(zip_longest(before, after, fillvalue=no_row), first)
            if old != new
            for col, (was, code) in enumerate(zip_longest(old, new, fillvalue=ABSENT))
            if was != code
        ]

    def _changed_cells(self, grid: Grid) -> list[tuple[int, int, int]]:
        before, grid.length = grid.cells, len(grid.source)
        if grid.kind == DICT:
            pairs = [(as_position(key), value) for key, value in [*dict.items(grid.source)]]
            grid.cells = {cell: self.code_of(value) for cell, value in pairs if cell}
        else:
            grid.repeats = Counter(filter(None, map(_reader_for(grid.source), [*grid.source])))
            grid.cells = dict.fromkeys(grid.repeats, self.code_of(True))
        grid.comparisons += 10 * (grid.length + 1)
        gone = [(*cell, ABSENT) for cell in before if cell not in grid.cells]
        return gone + [(*at, code) for at, code in grid.cells.items() if before.get(at) != code]


def is_table(value: Value) -> bool:
    if is_array(value):
        return bool(value.ndim == 2 and value.size and value.dtype.kind in "biufU")
    if type(value) not in (list, tuple) or not any(map(_is_row, value[:3])):
        return False
    return all(type(row) in ROWS or is_array(row) for row in value)


def _is_row(row: Value) -> bool:
    return (type(row) in ROWS or is_array(row)) and is_flat(row)


def is_flat(value: Value) -> bool:
    if is_array(value):
        return bool(value.ndim == 1 and value.size and value.dtype.kind in "biufU")
    return bool(value) and is_cell(value[0]) and is_cell(value[-1])


def _is_clearly_table(value: Value) -> bool:
    """A list of pairs or of words is a table only if the program indexes it as one."""
    if not is_table(value) or len(value) < 2:
        return False
    width = len(value[0])
    return width > 2 and all(len(row) == width for row in value)


def holds_positions(value: Value, least: int = 1) -> bool:
    if type(value) not in (set, frozenset, list, deque) or len(value) < least:
        return False
    return _reader_for(value)(next(iter(value))) is not None


def position_in(holder: Value, item: Value) -> Position | None:
    return _reader_for(holder)(item)


def _reader_for(holder: Value) -> Callable[[Value], Position | None]:
    """In a list, three numbers are more likely a row of a table, or an entry of a heap."""
    return as_entry if type(holder) is deque else as_position
