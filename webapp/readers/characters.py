"""Read a grid in Mazetrace's own characters, with S at the start and G at each goal."""

import re

from webapp.errors import InputError
from webapp.maze import OPEN, Maze, Position, checked_grid


def read_characters(text: str) -> Maze:
    lines = [line.rstrip() for line in text.strip("\r\n").rstrip().splitlines()]
    grid = checked_grid([line.replace("S", OPEN).replace("G", OPEN) for line in lines])
    starts, goals = _find("S", lines), _find("G", lines)
    if len(starts) != 1:
        raise InputError("no_start", f"the maze needs one S for its start, but has {len(starts):,}")
    if not goals:
        raise InputError("no_goal", "the maze needs a G for its goal, but has none")
    return Maze(grid, starts[0], goals)


def _find(mark: str, lines: list[str]) -> list[Position]:
    return [(row, hit.start()) for row, line in enumerate(lines) for hit in re.finditer(mark, line)]
