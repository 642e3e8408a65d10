"""The record of a search that makes no calls: it keeps a queue, or nothing at all."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate

from webapp import trace as events
from webapp.limits import LIMITS
from webapp.solvers.algorithm import Search
from webapp.solvers.grid import Grid

_GROWTH = {
    events.BEGIN: 1,
    events.DISCOVER: 1,
    events.FIND_DEAD_END: 1,
    events.EXPOSE_DEAD_END: 1,
    events.VISIT: -1,
    events.DEAD_END: -1,
}

CameFrom = Mapping[int, int | None]
"""For each cell reached, the one before it. Where a search began, that is None."""


def path_to(cell: int | None, came_from: CameFrom) -> list[int]:
    """The cells from where the search began to `cell`."""
    cells = []
    while cell is not None:
        cells.append(cell)
        cell = came_from[cell]
    return cells[::-1]


class Log:
    """Each event has a letter, a cell, and that cell's distance from where the search began."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.ops: list[str] = []
        self.cells: list[int] = []
        self.distances: list[float] = []

    def add(self, op: str, cell: int, distance: float) -> None:
        self.ops.append(op)
        self.cells.append(cell)
        self.distances.append(distance)

    def add_path(self, path: list[int], distances: Iterable[float] = ()) -> None:
        """Trace a path back from its goal. Its distances are counts of moves, unless given."""
        marked = list(zip(path, distances or range(len(path)), strict=True))
        for cell, distance in reversed(marked):
            self.add(events.ON_PATH, cell, distance)

    def search(
        self, path: list[int], outcome: str = "", **more_columns: Sequence[object]
    ) -> Search:
        ops = "".join(self.ops)
        columns: dict[str, Sequence[object]] = {
            "ops": ops,
            "cells": self.grid.without_rim(self.cells),
            "g": self.distances,
            **more_columns,
        }
        stats = {
            "visited": ops.count(events.VISIT),
            "dead_ends": ops.count(events.DEAD_END),
            "peak": max(accumulate((_GROWTH.get(op, 0) for op in ops), initial=0)),
        }
        cut = len(ops) > LIMITS.trace_steps
        return Search(
            path=[self.grid.position_of(cell) for cell in path],
            outcome=outcome or ("found" if path else "no-path"),
            stats=stats,
            trace={name: column[: LIMITS.trace_steps] for name, column in columns.items()}
            if cut
            else columns,
            truncated=cut,
        )
