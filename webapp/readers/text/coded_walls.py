"""Read thin-wall mazes that list each room's walls: as bits of a number, or as pyamaze's table."""

import re
from itertools import pairwise, permutations, product

from webapp.core.errors import quote, refusal
from webapp.core.maze import check_size
from webapp.core.messages import Message
from webapp.readers.border import solid_sides
from webapp.readers.reading import GOAL, START, Hints, Reading, unclear
from webapp.readers.rooms import EAST, NORTH, SOUTH, WEST, cell_of, reading_of_walls
from webapp.readers.text.lines import has_cells, is_prose
from webapp.readers.text.tables import Table

_PAIR = re.compile(r"(\d{1,4})\s*[,;\t]\s*(\d{1,4})")
_SIDES = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}
_NIBBLES = {str(number): number for number in range(16)}


def read_hex(lines: list[str], _: Hints) -> list[Reading]:
    kept = [line.strip().upper() for line in lines if line.strip()]
    first = next((at for at, line in enumerate(lines) if line.strip()), 0)
    if kept and not re.fullmatch("[0-9A-F]+", kept[0]) and is_prose(lines[first]):
        kept.pop(0)
    height = next(
        (at for at, line in enumerate(kept) if not re.fullmatch("[0-9A-F]+", line)), len(kept)
    )
    rows, footer = kept[:height], [_PAIR.fullmatch(line) for line in kept[height : height + 2]]
    ends = [(int(pair[2]), int(pair[1])) for pair in footer if pair]
    if len({len(row) for row in rows}) != 1 or not (
        len(ends) == 2 or re.search("[CD]", "".join(rows))
    ):
        return []
    check_size(2 * height + 1, 2 * len(rows[0]) + 1)
    walls = {(r, c): int(digit, 16) for r, row in enumerate(rows) for c, digit in enumerate(row)}
    reading = reading_of_walls("hex-walls", walls)
    for (row, col), mark in zip(ends, (START, GOAL), strict=False):
        if (row, col) not in walls:
            raise refusal(
                "off_grid", "the footer's room {col},{row} is outside the maze", col=col, row=row
            )
        reading = reading.marking(mark, cell_of((row, col)))
    note = Message("Positions in the footer are read as (column, row).")
    return [reading.noting(note) if ends else reading]


def read_wall_bits(table: Table) -> list[Reading]:
    """Numbers up to 15. Programs give the four bits to the four sides in every order.

    In the right order, neighbours agree about every wall, and the maze has a border.
    """
    rows = [row for row in table if row and not isinstance(row, str)]
    used = {field.strip() for row in rows for field in row}
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or len(used) < 4 or used - _NIBBLES.keys():
        return []
    check_size(len(rows), len(rows[0]))
    grid = [[_NIBBLES[field.strip()] for field in row] for row in rows]
    across = {pair for row in grid for pair in pairwise(row)}
    down = {pair for column in zip(*grid, strict=True) for pair in pairwise(column)}
    for bits, inverted in product(permutations((1, 2, 4, 8)), (0, 15)):
        sides = list(zip(_SIDES.values(), bits, strict=True))
        walls_of = [sum(side for side, bit in sides if (n ^ inverted) & bit) for n in range(16)]
        if all(
            bool(walls_of[one] & side) == bool(walls_of[other] & facing)
            for pairs, side, facing in ((across, EAST, WEST), (down, SOUTH, NORTH))
            for one, other in pairs
        ):
            walls = {(r, c): walls_of[n] for r, row in enumerate(grid) for c, n in enumerate(row)}
            if solid_sides((reading := reading_of_walls("wall-bits", walls)).rows) == 4:
                return [reading]
    return []


def read_pyamaze(lines: list[str], _: Hints) -> list[Reading]:
    """Its columns may be in any order, and pandas may have put an index before them."""
    headers = [re.findall(r"[A-Z]+", line.upper()) for line in lines[:20]]
    at = next((at for at, names in enumerate(headers) if sorted(names) == ["CELL", *"ENSW"]), None)
    if at is None:
        return []
    names = " ".join(headers[at]).replace("CELL", "row col").split()
    walls = {}
    for line in filter(has_cells, lines[at + 1 :]):
        if is_prose(line):
            continue
        numbers = [int(number) for number in re.findall(r"(\d{1,6})(?:\.0+)?", line)]
        room = dict(zip(names, numbers[-6:], strict=False))
        if (
            len(numbers) not in (6, 7)
            or max(map(room.__getitem__, _SIDES)) > 1
            or not room["row"] * room["col"]
        ):
            raise unclear("{line} is not a room with four 0s and 1s", line=quote(line))
        walls[room["row"] - 1, room["col"] - 1] = sum(
            side for name, side in _SIDES.items() if not room[name]
        )
    return [reading_of_walls("pyamaze", walls)]
