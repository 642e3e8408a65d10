"""The grid that a generator builds on, and the record of its work.

Rooms are the cells with an odd row and column, and a door is the cell between two rooms. An even
size leaves a wall two cells thick at the bottom or right. A cell is `row * cols + col`.
"""

from webapp.core import trace as events
from webapp.core.limits import LIMITS
from webapp.core.maze import OPEN, WALL, Maze
from webapp.core.trace import Recorder

_WALL, _OPEN = ord(WALL), ord(OPEN)


def _room_lines(side: int) -> range:
    return range(1, side - 1, 2) if side >= 3 else range(1)  # Under 3, a border would not fit.


def door_between(room: int, other: int) -> int:
    return (room + other) // 2


class Site:
    def __init__(self, rows: int, cols: int, ground: str, traced: bool) -> None:
        self.rows, self.cols = rows, cols
        self.cells = bytearray(ground * (rows * cols), "ascii")
        self.room_rows, self.room_cols = _room_lines(rows), _room_lines(cols)
        self.rooms = [row * cols + col for row in self.room_rows for col in self.room_cols]
        self.is_room = set(self.rooms)
        # A step off the side lands in a row of walls, so it needs no check of its own.
        self.steps = [2 * cols, -2 * cols, *([2, -2] if len(self.room_cols) > 1 else [])]
        self.recorder = Recorder(LIMITS.trace_steps if traced else 0)

    def neighbours(self, room: int) -> list[int]:
        return [room + step for step in self.steps if room + step in self.is_room]

    def doors(self) -> list[int]:
        """The cell between every two rooms that could be joined."""
        return [
            door_between(room, other)
            for room in self.rooms
            for other in self.neighbours(room)
            if other > room
        ]

    def inner_doors(self) -> list[int]:
        """The doors that have an open room on both sides."""
        return [
            door_between(room, other)
            for room in self.rooms
            for other in self.neighbours(room)
            if other > room and not self.is_wall(room) and not self.is_wall(other)
        ]

    def is_wall(self, cell: int) -> bool:
        return self.cells[cell] == _WALL

    def carve(self, *cells: int) -> None:
        for cell in cells:
            if self.cells[cell] == _WALL:
                self.cells[cell] = _OPEN
                self.recorder.record(events.CARVE, cell)

    def build_wall(self, cell: int) -> None:
        self.cells[cell] = _WALL
        self.recorder.record(events.BUILD_WALL, cell)

    def maze(self, start: int, goal: int) -> Maze:
        text = self.cells.decode()
        grid = [text[first : first + self.cols] for first in range(0, len(text), self.cols)]
        return Maze(grid, divmod(start, self.cols), [divmod(goal, self.cols)])
