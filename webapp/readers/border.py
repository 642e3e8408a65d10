"""The outer ring of a grid: whether it is a wall, and whether blank cells round it belong to it."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from functools import partial

from webapp.core.limits import LIMITS
from webapp.core.maze import OPEN, WALL
from webapp.core.messages import Message
from webapp.readers.reading import Guess, Hints, Reading

EXACT, PLAUSIBLE, UNLIKELY = -2, 2, 9
"""How odd it is that a blank edge is open cells. It is exact if the file ends where cells end."""
_MARGIN = Guess("edge", Message("The blank edge is left out as a margin."), "margin")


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
    """How odd it would be to read them as open cells."""


def with_either_edge(reading: Reading, margins: Margins, hints: Hints) -> list[Reading]:
    """The grid without the blank cells round it, and the grid with them as open cells."""
    *sides, oddness = astuple(margins)
    top, bottom, left, right = sides
    height, width = top + len(reading.rows) + bottom, left + len(reading.rows[0]) + right
    if not any(sides):
        return [reading]

    def widened(inner: Reading, oddness: float = oddness) -> Reading:
        middle = [OPEN * left + row + OPEN * right for row in inner.rows]
        rows = [OPEN * width] * top + middle + [OPEN * width] * bottom
        guess = Guess("edge", Message("The blank edge is read as open cells."), "open", oddness)
        notes = tuple(note for note in inner.notes if note != _MARGIN)
        return replace(inner, rows=rows, notes=notes, otherwise=None).noting(guess)

    cut = reading.noting(_MARGIN)
    if hints.edge:
        return [cut if hints.edge == "margin" else widened(reading)]
    if max(height, width) > LIMITS.side or height * width > LIMITS.cells:
        return [cut]
    # Round a border, only a route that needs the edge shows that it is more than a margin.
    has_border = solid_sides(reading.rows) == 4
    is_a_corridor = has_border and oddness <= PLAUSIBLE and not all(sides)
    cut = replace(cut, otherwise=partial(widened, oddness=EXACT if is_a_corridor else 4))
    return [cut] if has_border else [cut, widened(reading)]
