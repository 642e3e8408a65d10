"""A grid that tells at once whether one more wall would cut the open cells in two.

That happens only if the new wall closes a ring of walls. So it is enough to know which walls touch,
by a side or a corner. A cell is `row * cols + col`. The lists here have a rim of wall round that.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

_AROUND = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
"""Clockwise from above, so the even ones share a side with the cell."""


class Effect(NamedTuple):
    splits: bool
    is_on_loop: bool


@cache
def _gaps(walls: tuple[int, ...]) -> tuple[int, list[int]]:
    """For the 8 cells round one: how many ways out there are, and a wall after each group of ways.

    Two ways are in one group if the corner between them is open.
    """
    ways = [side for side in range(0, 8, 2) if not walls[side]]
    after = [(side + 1, (side + 2) % 8) for side in ways]
    return len(ways), [a if walls[a] else b for a, b in after if walls[a] or walls[b]]


class Walls:
    def __init__(self, is_wall: Sequence[bool], cols: int) -> None:
        self._cols, self._stride = cols, cols + 2
        rows = [bytes(is_wall[first : first + cols]) for first in range(0, len(is_wall), cols)]
        rim = b"\1" * (cols + 1)
        self._cells = bytearray(b"\1\1".join([rim, *rows, rim]))
        self._steps = [down * self._stride + right for down, right in _AROUND]
        self._size = len(is_wall)
        self._join_all()

    def is_wall(self, cell: int) -> bool:
        return bool(self._cells[self._place(cell)])

    def effect_of_closing(self, cell: int) -> Effect:
        place = self._place(cell)
        ways, gaps = _gaps(self._around(place))
        pieces = 1 + len(gaps) - len({self._leader(place + self._steps[gap]) for gap in gaps})
        return Effect(pieces > 1, ways > pieces)

    def close(self, cell: int) -> None:
        self._cells[place := self._place(cell)] = True
        self._join(place)

    def reopen(self, cells: Iterable[int]) -> None:
        """Unlike `close`, this takes time in proportion to the whole grid."""
        for cell in cells:
            self._cells[self._place(cell)] = False
        self._join_all()

    def _join_all(self) -> None:
        # For each wall, one that it is joined to. The rim is all joined to its first cell.
        self._leaders = array("i", bytes(4 * len(self._cells)))
        places = list(map(self._place, range(self._size)))
        for place in places:
            self._leaders[place] = place
        for place in filter(self._cells.__getitem__, places):
            self._join(place)

    def _place(self, cell: int) -> int:
        return cell + 2 * (cell // self._cols) + self._stride + 1

    def _around(self, place: int) -> tuple[int, ...]:
        cells = self._cells
        return tuple([cells[place + step] for step in self._steps])

    def _join(self, place: int) -> None:
        for step in self._steps:
            if self._cells[place + step]:
                self._leaders[self._leader(place)] = self._leader(place + step)

    def _leader(self, place: int) -> int:
        leaders = self._leaders
        while leaders[place] != place:
            leaders[place] = leaders[leaders[place]]  # Shorten the chain for next time.
            place = leaders[place]
        return place
