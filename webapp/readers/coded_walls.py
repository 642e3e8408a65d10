"""Read thin-wall mazes that list each room's walls: as a hex digit, or as a line of pyamaze CSV."""

import re
from collections.abc import Mapping

from webapp.core.errors import InputError, quote
from webapp.core.maze import OPEN, Position, check_size
from webapp.core.messages import Message
from webapp.readers.reading import GOAL, START, Hints, Reading, doubt
from webapp.readers.rooms import grid_of_rooms, rooms_note, wall_if
from webapp.readers.text import is_prose

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
_PAIR = re.compile(r"(\d{1,4})\s*[,;\t]\s*(\d{1,4})")


def read_hex(lines: list[str], _: Hints) -> Reading | None:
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
        return None
    check_size(2 * height + 1, 2 * len(rows[0]) + 1)
    walls = {(r, c): int(digit, 16) for r, row in enumerate(rows) for c, digit in enumerate(row)}
    reading = _reading("hex-walls", walls)
    for (row, col), mark in zip(ends, (START, GOAL), strict=False):
        if (row, col) not in walls:
            raise InputError(
                "off_grid",
                Message("the footer's room {col},{row} is outside the maze", col=col, row=row),
            )
        reading.mark((2 * row + 1, 2 * col + 1), mark)
    reading.notes += (
        [Message("The footer gives the start and the goal, as column and row.")] if ends else []
    )
    return reading


def read_pyamaze(lines: list[str], _: Hints) -> Reading | None:
    header = next(
        (
            at
            for at, line in enumerate(lines[:20])
            if re.match(r"\W*cell(\W+[EWNS]){4}\W*$", line, re.IGNORECASE)
        ),
        None,
    )
    if header is None:
        return None
    sides = [
        {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}[s]
        for s in re.findall(r"\b[EWNS]\b", lines[header].upper())
    ]
    walls = {}
    for line in lines[header + 1 :]:
        if not line.strip(" ,;\t") or is_prose(line):
            continue
        numbers = [int(number) for number in re.findall(r"(\d{1,6})(?:\.0+)?", line)]
        if len(numbers) != 6 or max(numbers[2:]) > 1 or min(numbers[:2]) < 1:
            raise doubt(
                Message("{line} is not a room followed by four 0s and 1s", line=quote(line))
            )
        row, col, *doors = numbers
        walls[row - 1, col - 1] = sum(
            side for side, door in zip(sides, doors, strict=True) if not door
        )
    return _reading("pyamaze", walls)


def _reading(name: str, walls: Mapping[Position, int]) -> Reading:
    height, width = (1 + max((room[axis] for room in walls), default=0) for axis in (0, 1))
    if len(walls) != height * width:
        raise doubt(
            Message(
                "only {count:,} of its {height:,} × {width:,} rooms are listed",
                count=len(walls),
                height=height,
                width=width,
            )
        )

    def cell_at(row: int, col: int) -> str:
        if row % 2 and col % 2:
            return OPEN
        r, c = row // 2, col // 2
        sides = (
            [((r, c), WEST), ((r, c - 1), EAST)]
            if row % 2
            else [((r, c), NORTH), ((r - 1, c), SOUTH)]
        )
        answers = {bool(walls[room] & side) for room, side in sides if room in walls}
        if len(answers) > 1:
            raise doubt(
                Message(
                    "room ({row}, {col}) and its neighbour disagree about the wall between them",
                    row=r,
                    col=c,
                )
            )
        return wall_if(answers.pop())

    rows = grid_of_rooms(height, width, cell_at)
    return Reading(name, rows, [rooms_note(rows)])
