"""Lines of bare numbers before or after a grid, as in a contest's input: its size and its ends."""

import re
from dataclasses import dataclass
from itertools import takewhile

from webapp.core.errors import quote
from webapp.core.maze import check_size
from webapp.core.messages import Message
from webapp.readers.reading import Listed, unclear
from webapp.readers.text.lines import has_cells
from webapp.readers.text.tables import Table, table_of, trimmed_size

_NUMBERS = re.compile(r"[\s(]*\d{1,4}(?:[\s,;x×()]+\d{1,4}){0,5}[\s,;)]*")
_SIGNED = re.compile(r"[-\d\s,;]+")
_SIZE_AND_MORE = re.compile(r"\s*\d{1,4} ?[x×] ?\d{1,4}(?=[^\d\s,;x×()])")
_CELL_DIGITS = {0, 1, 2, 3, 9}
# How many lines of numbers come before the grid, and how many after it.
_LAYOUTS = [(1, 0), (2, 0), (3, 0), (1, 2), (1, 1), (4, 0)]


@dataclass(frozen=True)
class Header:
    size: frozenset[int] = frozenset()
    listed: Listed | None = None
    notes: tuple[Message, ...] = ()


def table_under_header(lines: list[str]) -> tuple[Table, Header]:
    filled = [at for at, line in enumerate(lines) if has_cells(line)]
    check_size(len(filled) - 5, 1)
    top = lines[filled[0]]
    first = _numbers_in(top)
    size = _SIZE_AND_MORE.match(top)
    if size and filled[1:] and (found := _explained([_numbers_in(size[0])], lines[filled[1] :])):
        return found
    counted, numbered = None, len(list(takewhile(_SIGNED.fullmatch, (lines[at] for at in filled))))
    if first == [numbered - 1] and filled[numbered:] and len(top) < len(lines[filled[numbered]]):
        note = Message("Skipped the numbers above the grid.")
        counted = table_of(lines[filled[numbered] :]), Header(notes=(note,))
    if len(filled) == 1 or not first or 0 in first[:2] or set(first) == {1}:
        return counted or (table_of(lines), Header())
    is_like_a_row = len(top) == len(lines[filled[1]])
    if len(first) == 1 and is_like_a_row and " " not in lines[filled[1]]:
        return table_of(lines), Header()  # A row of packed digits.

    for before, after in _LAYOUTS:
        places = filled[:before] + filled[len(filled) - after :]
        groups = [_numbers_in(lines[at]) for at in places]
        if len(filled) > before + after and all(groups):
            grid = lines[filled[before - 1] + 1 : filled[-after] if after else None]
            if found := _explained(groups, grid):
                return found
    are_cells = set(first) <= _CELL_DIGITS and is_like_a_row and _numbers_in(lines[filled[1]])
    if len(first) > 2 or are_cells:
        return table_of(lines), Header()  # A row of spaced digits.
    if counted:
        return counted
    raise unclear(
        "the first line, {line}, looks like a size, but not that of the grid below it",
        line=quote(top),
    )


def _numbers_in(line: str) -> list[int]:
    return [int(n) for n in re.findall(r"\d+", line)] if _NUMBERS.fullmatch(line) else []


def _explained(groups: list[list[int]], grid: list[str]) -> tuple[Table, Header] | None:
    """Return the grid and its header, if the first one or two numbers are the size of this grid."""
    numbers = [number for group in groups for number in group]
    count = 1 if len(groups[0]) in (1, 5) and len(numbers) % 2 else 2
    size, rest = numbers[:count], numbers[count:]
    are_cells = len(groups[0]) > 2 and set(groups[0]) <= _CELL_DIGITS and _numbers_in(grid[0])
    if len(numbers) > 7 or are_cells:
        return None  # These are rows.
    if not set(size) & {sum(map(has_cells, grid)), sum(map(bool, grid))}:
        return None
    table = table_of(grid)
    rows = [row for row in table if row]
    sizes = [trimmed_size(table), (len(rows), max(map(len, rows)))]
    is_ragged = "".join(rows[0]).isdecimal() and len({len(row) for row in rows}) > 1
    fitting = [one for one in sizes if set(size) == set(one) or size == [one[0]]]
    if is_ragged or not fitting:
        return None

    notes = (Message("The first line gives the size."),)
    if len(rest) not in (2, 4):
        skipped = [Message("Skipped the numbers {numbers}.", numbers=quote(rest))] if rest else []
        return table, Header(frozenset(size), None, (*notes, *skipped))
    start, *goals = zip(rest[::2], rest[1::2], strict=True)
    width_first = size[0] != fitting[0][0]
    return table, Header(frozenset(size), Listed(start, tuple(goals), None, width_first), notes)
