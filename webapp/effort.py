"""Guesses whether a small request is a long job. Its fields have not been checked yet."""

import re

from webapp.options import GENERATOR_OPTIONS, STEPS
from webapp.scene import Fields
from webapp.solvers.all_paths import ALL_PATHS

LIGHT_CELLS = 25_000
"""A few hundredths of a second of searching."""
_LIGHT_QUEENS = 8
_LIGHT_TEXT_BYTES = 4_000
_LIGHT_SEARCHED_MAP_BYTES = 400


def is_long_search(fields: Fields) -> bool:
    """Each loop in a maze may double the number of its paths, and each loop needs a fork."""
    maze = fields.get("maze")
    grid = maze.get("grid") if isinstance(maze, dict) else None
    if fields.get("algorithm") != ALL_PATHS.id or not isinstance(grid, list):
        return False
    cells = {
        (row, hit.start())
        for row, line in enumerate(grid)
        for hit in re.finditer("[^#]", str(line))
    }
    forks = sum(
        sum((row + down, col + right) in cells for down, right in STEPS.values()) > 2
        for row, col in cells
    )
    return len(cells) << forks > 4 * LIGHT_CELLS


def is_long_queens(fields: Fields) -> bool:
    return isinstance(n := fields.get("n"), int) and n > _LIGHT_QUEENS


def is_long_build(fields: Fields) -> bool:
    rows, cols = (fields.get(side, GENERATOR_OPTIONS[side].default) for side in ("rows", "cols"))
    if not (isinstance(rows, int) and isinstance(cols, int)):
        return False
    # A random walk takes the square of a corridor's length to cross it.
    steps = 10 * max(rows, cols) ** 2 if fields.get("generator") == "wilson" else rows * cols
    return steps > LIGHT_CELLS


def is_long_read(data: bytes) -> bool:
    """A few bytes of picture or link can stand for millions of cells, and 2s are retraced."""
    unpacks = b"\0" in data or b"#scene=" in data or data.startswith(b"GIF")
    return unpacks or len(data) > (_LIGHT_SEARCHED_MAP_BYTES if b"2" in data else _LIGHT_TEXT_BYTES)
