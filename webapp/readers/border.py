"""The outer ring of a grid: whether it is a wall, and whether blank cells round it belong to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from webapp.core.limits import LIMITS
from webapp.core.maze import OPEN, WALL
from webapp.core.messages import Message
from webapp.readers.reading import Guess, Hints, Reading

EXACT, PLAUSIBLE, UNLIKELY = -2, 2, 9
"""How odd it is that a blank edge is open cells. It is exact if the file ends where cells end."""


def sides_of(grid: Sequence[str]) -> list[str]:
    return [grid[0], grid[-1], *("".join(row[col] for row in grid) for col in (0, -1))]


def solid_sides(grid: Sequence[str]) -> int:
    """How many sides are wall, apart from a doorway or so."""
    return sum(
        len(side) >= 3
        and side[0] == side[-1] == WALL
        and len(side) - side.count(WALL) <= max(1, len(side) / 8)
        for side in sides_of(grid)
    )


@dataclass(frozen=True)
class Margins:
    """Blank cells that were cut off round a grid."""

    top: int = 0
    bottom: int = 0
    left: int = 0
    right: int = 0
    oddness: float = UNLIKELY
    """Of reading them as open cells."""


def with_either_edge(reading: Reading, margins: Margins, hints: Hints) -> list[Reading]:
    """The grid without the blank cells round it, and the grid with them as open cells."""
    top, bottom, left, right = margins.top, margins.bottom, margins.left, margins.right
    height, width = top + len(reading.rows) + bottom, left + len(reading.rows[0]) + right
    if not (top or bottom or left or right):
        return [reading]
    cut = reading.noting(
        Guess("edge", Message("The blank edge is left out as a margin."), "margin")
    )
    is_too_large = max(height, width) > LIMITS.side or height * width > LIMITS.cells
    has_own_border = solid_sides(reading.rows) == 4
    if hints.edge == "margin" or (not hints.edge and (has_own_border or is_too_large)):
        return [cut]
    middle = [OPEN * left + row + OPEN * right for row in reading.rows]
    rows = [OPEN * width] * top + middle + [OPEN * width] * bottom
    words = Message("The blank edge is read as open cells.")
    whole = replace(reading, rows=rows).noting(Guess("edge", words, "open", margins.oddness))
    return [whole] if hints.edge else [cut, whole]
