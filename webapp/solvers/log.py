"""The record of a search that makes no calls: it keeps a queue, or nothing at all."""

from array import array
from collections.abc import Sequence
from itertools import accumulate

from webapp import trace as events
from webapp.collector import age_new_objects
from webapp.limits import LIMITS
from webapp.solvers.algorithm import Search
from webapp.solvers.grid import Grid

_MANY_CELLS = 100_000
_JOINS = events.BEGIN + events.DISCOVER + events.FIND_DEAD_END + events.EXPOSE_DEAD_END
_LEAVES = events.VISIT + events.DEAD_END
_GROWTH = bytes(((chr(op) in _JOINS) - (chr(op) in _LEAVES)) % 256 for op in range(256))


def _peak(ops: str) -> int:
    """The queue's greatest length. One out and then one in, the usual case, cannot change that."""
    growth = ops.encode().translate(_GROWTH, events.ON_PATH.encode()).replace(b"\xff\x01", b"")
    return max(accumulate(array("b", growth), initial=0))


class Log:
    """Each event has a letter, a cell, and that cell's distance from where the search began.

    The busiest loops append to the lists themselves: a call of `add` costs as much as the
    rest of a step.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.ops: list[str] = []
        self.cells: list[int] = []
        self.distances: list[float] = []
        # For a search that has estimates, h and f.
        self.guesses: list[float] = []
        self.priorities: list[float] = []
        if len(grid.costs) > _MANY_CELLS:
            age_new_objects()

    def add(self, op: str, cell: int, distance: float) -> None:
        self.ops.append(op)
        self.cells.append(cell)
        self.distances.append(distance)

    def add_path(self, path: list[int], distances: Sequence[float] = ()) -> None:
        """Trace a path back from its goal. Its distances are counts of moves, unless given."""
        self.ops += events.ON_PATH * len(path)
        self.cells += reversed(path)
        self.distances += reversed(distances or range(len(path)))

    def result(
        self, path: list[int], outcome: str = "", **more_columns: Sequence[object]
    ) -> Search:
        ops = "".join(self.ops)
        stats = {
            "visited": ops.count(events.VISIT),
            "dead_ends": ops.count(events.DEAD_END),
            "peak": _peak(ops),
        }
        trace = {"ops": ops, "cells": self.cells, "g": self.distances, **more_columns}
        if self.guesses:
            trace |= {"h": self.guesses, "f": self.priorities}
        if cut := len(ops) > LIMITS.trace_steps:
            trace = {name: column[: LIMITS.trace_steps] for name, column in trace.items()}
        outcome = outcome or ("found" if path else "no-path")
        return Search(self._grid.positions_of(path), outcome, stats, trace, cut)
