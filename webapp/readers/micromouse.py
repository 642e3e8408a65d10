"""Read micromouse `.maz` and `.num` files. Both give rooms as (x, y), from the bottom left."""

import re

from webapp.core.maze import Position
from webapp.core.messages import Message
from webapp.readers.reading import GOAL, START, Hints, Reading
from webapp.readers.rooms import EAST, NORTH, SOUTH, WEST, cell_of, reading_of_walls

_SIDES_OF_MAZ = {256: 16, 1024: 32}
_NUM_LINE = re.compile(r"(\d{1,4})[\s,;]+(\d{1,4})" + r"[\s,;]+([01])" * 4 + r"[\s,;]*")


def read_maz(data: bytes) -> list[Reading]:
    """A byte for each room, a column at a time, with the same bits as `rooms` uses."""
    side = _SIDES_OF_MAZ.get(len(data))
    if not side or max(data) > 15 or not all(bits & WEST for bits in data[:side]):
        return []
    return [_reading({divmod(index, side): bits for index, bits in enumerate(data)})]


def read_num(lines: list[str], _: Hints) -> list[Reading]:
    """A line for each room: x, y, and then 1 for a wall to the north, east, south and west."""
    walls: dict[Position, int] = {}
    for line in filter(None, (line.strip(" \t,;") for line in lines)):
        if not (found := _NUM_LINE.fullmatch(line)):
            return []
        x, y, *is_wall = map(int, found.groups())
        if (x, y) in walls:
            return []
        walls[x, y] = sum(s * w for s, w in zip((NORTH, EAST, SOUTH, WEST), is_wall, strict=True))
    # With fewer rooms, these lines could be a matrix of digits.
    return [_reading(walls)] if len(walls) > 4 and walls.get((0, 0), 0) & WEST else []


def _reading(walls: dict[Position, int]) -> Reading:
    right, top = (max(room[axis] for room in walls) for axis in (0, 1))
    reading = reading_of_walls("micromouse", {(top - y, x): bits for (x, y), bits in walls.items()})
    middle_rows, middle_cols = ({last // 2, (last + 1) // 2} for last in (top, right))
    middle = [cell_of((row, col)) for row in middle_rows for col in middle_cols]
    note = Message("A micromouse starts at the bottom left, and its goal is the middle.")
    return reading.marking(GOAL, *middle).marking(START, cell_of((top, 0))).noting(note)
