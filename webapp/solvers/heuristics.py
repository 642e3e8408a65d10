"""Estimates of how far a cell is from the nearest goal."""

import math
from collections.abc import Callable, Sequence

from webapp.maze import Position
from webapp.options import Options

Box = tuple[int, int, int, int]
"""Top, left, bottom and right."""

_MOST_TARGETS = 16

# Each takes the rows and the columns between two cells.
DISTANCES: dict[str, Callable[[int, int], float]] = {
    "manhattan": lambda rows, cols: rows + cols,
    "octile": lambda rows, cols: abs(rows - cols) + math.sqrt(2) * min(rows, cols),
    "euclidean": lambda rows, cols: math.sqrt(rows * rows + cols * cols),
    "chebyshev": max,
}


def heuristic_name(options: Options) -> str:
    """`auto` is the exact distance across an empty grid, under the rule for moving."""
    exact = "octile" if options["diagonal"] else "manhattan"
    return exact if options["heuristic"] == "auto" else str(options["heuristic"])


def is_admissible(options: Options) -> bool:
    """Whether the estimate never exceeds the true cost."""
    return not (options["diagonal"] and heuristic_name(options) == "manhattan")


def targets(goals: Sequence[Position]) -> list[Box]:
    """A box for each goal. Asking about thousands would be slow, so many share one box."""
    if len(goals) <= _MOST_TARGETS:
        return [(row, col, row, col) for row, col in goals]
    rows, cols = zip(*goals, strict=True)
    return [(min(rows), min(cols), max(rows), max(cols))]


def estimator(goals: Sequence[Position], options: Options) -> Callable[[int, int], float]:
    distance, boxes = DISTANCES[heuristic_name(options)], targets(goals)
    if len(goals) == 1:
        [(goal_row, goal_col)] = goals
        return lambda row, col: distance(abs(row - goal_row), abs(col - goal_col))
    return lambda row, col: min(
        distance(max(top - row, 0, row - bottom), max(left - col, 0, col - right))
        for top, left, bottom, right in boxes
    )
