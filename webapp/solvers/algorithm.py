"""What an algorithm is given, what it gives back, and how it describes itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from webapp.maze import Maze, Position
from webapp.options import Options
from webapp.trace import Trace

Structure = Literal["stack", "queue", "priority", "none"]
"""Where an algorithm keeps the cells that it has still to deal with. The stack is of calls."""

Promise = Literal["cheapest", "fewest-moves", "none"]
"""What its path is sure to be, on any maze."""


@dataclass(frozen=True)
class Search:
    """What a search found. The path is empty if it found none."""

    path: list[Position]
    outcome: str
    stats: dict[str, int]
    trace: Trace
    truncated: bool = False


@dataclass(frozen=True)
class Algorithm:
    id: str
    search: Callable[[Maze, Options], Search]
    options: tuple[str, ...]
    structure: Structure
    promise: Callable[[Options], Promise] = lambda _: "none"
    heeds_costs: bool = False
    marks_dead_ends: bool = False
    complete: bool = True
    """It finds a path whenever there is one."""
