"""A maze is a small, immutable value that has checked itself."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from webapp.errors import InputError, count, quote
from webapp.limits import LIMITS

Position = tuple[int, int]
"""(row, col), from 0."""

WALL = "#"
OPEN = "."
_UNKNOWN_CHARACTER = re.compile(r"[^#.2-9]")


@dataclass(frozen=True, init=False)
class Maze:
    """`grid` is one string a row: `#` wall, `.` open, `2`-`9` open at that cost."""

    grid: tuple[str, ...]
    start: Position
    goals: tuple[Position, ...]

    def __init__(
        self, grid: Sequence[str], start: Sequence[int], goals: Sequence[Sequence[int]]
    ) -> None:
        rows = checked_grid(grid)
        object.__setattr__(self, "grid", rows)
        object.__setattr__(self, "start", _checked_position(start, "start", rows))
        object.__setattr__(self, "goals", _checked_goals(goals, rows))

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Make a maze from decoded JSON: `{"grid", "start", "goals"}`."""
        if not isinstance(value, dict):
            raise _wrong_type("maze", "an object with grid, start and goals", value)
        for field in ("grid", "start", "goals"):
            if field not in value:
                raise InputError("missing_field", f'the maze has no "{field}"')
        return cls(value["grid"], value["start"], value["goals"])

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cols(self) -> int:
        return len(self.grid[0])


def path_cost(maze: Maze, path: Sequence[Position]) -> float:
    """A move costs the cell it enters, times √2 if it is diagonal. The start is free."""
    total: float = 0
    for (from_row, from_col), (row, col) in pairwise(path):
        character = maze.grid[row][col]
        cost = 1 if character == OPEN else int(character)
        total += cost if row == from_row or col == from_col else cost * math.sqrt(2)
    return total


def has_costs(maze: Maze) -> bool:
    return any(row.strip(WALL + OPEN) for row in maze.grid)


def _wrong_type(name: str, expected: str, value: object) -> InputError:
    return InputError("wrong_type", f"{name} must be {expected}, not {quote(value)}")


def checked_grid(grid: object) -> tuple[str, ...]:
    if not isinstance(grid, list | tuple):
        raise _wrong_type("grid", "a list of strings, one a row", grid)
    _check_side(len(grid), "rows")
    for index, row in enumerate(grid):
        if not isinstance(row, str):
            raise _wrong_type(f"row {index}", 'a string such as "#..#"', row)
    if not any(grid):
        raise InputError("empty_grid", "the grid has no cells")
    _check_characters(grid)  # First: a line that is no row at all also has the wrong length.
    check_rectangular(grid)
    check_size(len(grid), len(grid[0]))
    return tuple(grid)


def _check_side(length: int, unit: str) -> None:
    if length > LIMITS.side:
        raise InputError(
            "too_large", f"the maze has {length:,} {unit}; the limit is {LIMITS.side:,} a side"
        )


def check_size(rows: int, cols: int) -> None:
    _check_side(rows, "rows")
    _check_side(cols, "columns")
    if rows * cols > LIMITS.cells:
        raise InputError(
            "too_large", f"the maze has {rows * cols:,} cells; the limit is {LIMITS.cells:,}"
        )


def check_rectangular(grid: Sequence[str]) -> None:
    # The odd row out is the one to blame, even when it comes first.
    [(usual, _)] = Counter(map(len, grid)).most_common(1)
    for index, row in enumerate(grid):
        if len(row) != usual:
            raise InputError(
                "ragged_rows",
                f"row {index} has {count(len(row), 'cell')}, the others have {usual:,}",
            )


def _check_characters(grid: Sequence[str]) -> None:
    for index, row in enumerate(grid):
        if unknown := _UNKNOWN_CHARACTER.search(row):
            raise InputError(
                "unknown_character",
                f"row {index}, column {unknown.start()} holds {quote(unknown.group())}; "
                "a cell is # (wall), . (open) or a cost from 2 to 9",
            )


def _checked_position(value: object, name: str, grid: Sequence[str]) -> Position:
    if not isinstance(value, list | tuple) or [type(n) for n in value[:3]] != [int, int]:
        raise _wrong_type(name, "[row, col], two whole numbers", value)
    row, col = value
    if not (0 <= row < len(grid) and 0 <= col < len(grid[0])):
        raise InputError(
            "off_grid",
            f"{name} {quote((row, col))} is outside the grid, which has "
            f"{count(len(grid), 'row')} and {count(len(grid[0]), 'column')}, counted from 0",
        )
    if grid[row][col] == WALL:
        raise InputError("on_wall", f"{name} ({row}, {col}) is on a wall")
    return row, col


def _checked_goals(goals: object, grid: Sequence[str]) -> tuple[Position, ...]:
    if not isinstance(goals, list | tuple) or (goals and isinstance(goals[0], int)):
        raise _wrong_type("goals", "a list of positions such as [[8, 8]]", goals)
    if not goals:
        raise InputError("no_goal", "goals is empty; a maze needs at least one goal")
    if len(goals) > LIMITS.goals:
        raise InputError(
            "too_large", f"the maze has {len(goals):,} goals; the limit is {LIMITS.goals:,}"
        )
    return tuple(dict.fromkeys(_checked_position(goal, "goal", grid) for goal in goals))


CLASSIC_MAZE = Maze(
    grid=[
        "##########",
        "#.......##",
        "#...#.##.#",
        "###.#....#",
        "#...##.#.#",
        "#..#.....#",
        "#..#.....#",
        "###......#",
        "#........#",
        "##########",
    ],
    start=(1, 1),
    goals=[(8, 8)],
)
