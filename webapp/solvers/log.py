"""The record of a search that makes no calls: it keeps a queue, or nothing at all."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, chain, repeat
from typing import Any

from webapp import trace as events
from webapp.limits import LIMITS
from webapp.solvers.algorithm import Search
from webapp.solvers.grid import Grid

_JOINS = events.BEGIN + events.DISCOVER + events.FIND_DEAD_END + events.EXPOSE_DEAD_END
_LEAVES = events.VISIT + events.DEAD_END
_GROWTH = bytes(((chr(op) in _JOINS) - (chr(op) in _LEAVES)) % 256 for op in range(256))

CameFrom = Mapping[int, int | None] | Sequence[int | None]
"""For each cell reached, the one before it. Where a search began, that is None."""


def path_to(cell: int | None, came_from: CameFrom) -> list[int]:
    """The cells from where the search began to `cell`."""
    cells = []
    while cell is not None:
        cells.append(cell)
        cell = came_from[cell]
    return cells[::-1]


def _peak(ops: str) -> int:
    """The queue's greatest length. One out and then one in, the usual case, cannot change that."""
    growth = ops.encode().translate(_GROWTH).replace(b"\xff\x01", b"")
    return max(accumulate(array("b", growth), initial=0))


class Log:
    """An event is a letter, a cell, its distance g from the start, and any `more` figures."""

    def __init__(self, grid: Grid, *more: str) -> None:
        self._grid = grid
        self._columns = ("ops", "cells", "g", *more)
        self._fields: list[Any] = []
        # A list's own method is several times quicker to call than one of ours.
        self.add = self._fields.extend

    def __len__(self) -> int:
        return len(self._fields) // len(self._columns)

    def add_path(self, path: list[int], *figures: Sequence[float]) -> None:
        """Trace a path back from its goal. Its distances are counts of moves, unless given."""
        backwards: list[Iterable[Any]] = [
            reversed(column) for column in (path, *(figures or [range(len(path))]))
        ]
        self.add(chain.from_iterable(zip(repeat(events.ON_PATH), *backwards)))

    def search(self, path: list[int], outcome: str = "", **more_columns: str) -> Search:
        width = len(self._columns)
        ops = "".join(self._fields[::width])
        stats = {
            "visited": ops.count(events.VISIT),
            "dead_ends": ops.count(events.DEAD_END),
            "peak": _peak(ops),
        }
        kept = LIMITS.trace_steps
        numbers = {
            name: self._fields[place : kept * width : width]
            for place, name in enumerate(self._columns)
            if place > 0
        }
        letters = {name: column[:kept] for name, column in more_columns.items()}
        return Search(
            path=self._grid.positions_of(path),
            outcome=outcome or ("found" if path else "no-path"),
            stats=stats,
            trace={"ops": ops[:kept], **numbers, **letters},
            truncated=len(ops) > kept,
        )
