"""A maze laid out for searching.

A cell here is an index into a flat map with a rim of wall, so a neighbour is one addition away
and needs no check of bounds.
"""

import math
from collections.abc import Iterable

from webapp.maze import Maze, Position
from webapp.options import STEPS, Options

Step = tuple[int, float]
"""What to add to a cell, and how long that move is."""

_COST_OF_CHARACTER = bytes.maketrans(b"#.23456789", bytes(range(10)))
_CORNERS = (("D", "R"), ("D", "L"), ("U", "R"), ("U", "L"))


class Grid:
    def __init__(self, maze: Maze, options: Options, diagonal: bool = False) -> None:
        self.cols = maze.cols
        self.stride = maze.cols + 1
        # The cost of entering each cell, or 0 for a wall.
        self.costs = self.with_rim(
            bytearray("".join(maze.grid), "ascii").translate(_COST_OF_CHARACTER), 0
        )
        self.start = self.cell_at(maze.start)
        self.goals = dict.fromkeys(map(self.cell_at, maze.goals))  # A set that keeps its order.
        self.offsets = {way: down * self.stride + right for way, (down, right) in STEPS.items()}
        self._straight: list[Step] = [(self.offsets[way], 1) for way in options["order"]]
        self._corners = [(self.offsets[a], self.offsets[b]) for a, b in _CORNERS if diagonal]

    def steps_from(self, cell: int) -> list[Step]:
        """The moves to try, straight ones first. A diagonal needs both cells beside it open."""
        if not self._corners:
            return self._straight
        costs = self.costs
        diagonals = [
            (a + b, math.sqrt(2)) for a, b in self._corners if costs[cell + a] and costs[cell + b]
        ]
        return self._straight + diagonals

    def with_rim(self, cells: bytearray, rim: int) -> bytearray:
        """Add a row above and below, and one column that is both to the right and to the left."""
        edge = bytearray([rim])
        rows = [cells[first : first + self.cols] for first in range(0, len(cells), self.cols)]
        return edge.join([edge * self.cols, *rows, edge * self.cols])

    def cell_at(self, position: Position) -> int:
        row, col = position
        return (row + 1) * self.stride + col

    def position_of(self, cell: int) -> Position:
        return divmod(cell - self.stride, self.stride)

    def without_rim(self, cells: Iterable[int]) -> list[int]:
        """The cells as a trace numbers them: row * cols + col."""
        stride, cols = self.stride, self.cols
        return [cell - cell // stride - cols for cell in cells]
