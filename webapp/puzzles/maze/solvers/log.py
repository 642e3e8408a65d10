"""The record of a search that makes no calls: it keeps a queue, or nothing at all."""

from array import array
from collections.abc import Sequence
from itertools import accumulate

from webapp.core import trace as events
from webapp.core.gc_pause import age_new_objects
from webapp.core.limits import LIMITS
from webapp.core.trace import Recorder
from webapp.puzzles.maze.solvers.algorithm import Search
from webapp.puzzles.maze.solvers.grid import Grid

_MANY_CELLS = 100_000
_JOINS = events.BEGIN + events.DISCOVER + events.FIND_DEAD_END + events.EXPOSE_DEAD_END
_LEAVES = events.VISIT + events.DEAD_END
_GROWTH = bytes(((chr(op) in _JOINS) - (chr(op) in _LEAVES)) % 256 for op in range(256))


def _peak(ops: str) -> int:
    """The queue's greatest length. One out and then one in, the usual case, cannot change that."""
    growth = ops.encode().translate(_GROWTH, events.ON_PATH.encode()).replace(b"\xff\x01", b"")
    return max(accumulate(array("b", growth), initial=0))


class Log(Recorder):
    """Each event has a letter, a cell, and that cell's distance from where the search began.

    The busiest loops append to the lists themselves: a call of `add` costs as much as the
    rest of a step.
    """

    def __init__(self, grid: Grid) -> None:
        super().__init__(LIMITS.trace_steps)
        self._grid = grid
        self.distances: list[float] = self.notes
        # A search that has estimates also notes h and f.
        self.guesses: list[float] = []
        self.priorities: list[float] = []
        if len(grid.costs) > _MANY_CELLS:
            age_new_objects()

    def add(self, op: str, cell: int, distance: float) -> None:
        """Unlike `record`, this goes on past the limit, because the totals count every event."""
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
        estimates = {"h": self.guesses, "f": self.priorities} if self.guesses else {}
        trace = self.trace(g=self.distances, **more_columns, **estimates)
        ops = "".join(self.ops) if self.overflowed else trace["ops"]
        stats = {
            "visited": ops.count(events.VISIT),
            "dead_ends": ops.count(events.DEAD_END),
            "peak": _peak(ops),
        }
        outcome = outcome or ("found" if path else "no-path")
        return Search(self._grid.positions_of(path), outcome, stats, trace, self.overflowed)
