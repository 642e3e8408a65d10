"""Mend a grid that was sampled too finely, as happens when a margin is off its lines."""

from itertools import groupby

from webapp.core.messages import Message
from webapp.readers.reading import Reading

_SMALLEST_SIDE = 15


def coarsened(grid: list[str]) -> Reading | None:
    """The grid with each run of equal rows or columns made one, if most of it is such runs."""
    rows = _turned(_merged(_turned(_merged(grid))))
    sides = [(len(rows), len(grid)), (len(rows[0]), len(grid[0]))]
    if not all(5 <= new <= 0.6 * old and old >= _SMALLEST_SIDE for new, old in sides):
        return None
    return Reading(
        "picture", rows, [Message("Walls and corridors several cells wide are narrowed to one.")]
    )


def _merged(rows: list[str]) -> list[str]:
    return [row for row, _ in groupby(rows)]


def _turned(rows: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*rows, strict=True)]
