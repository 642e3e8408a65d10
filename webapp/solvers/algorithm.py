"""What an algorithm is given, what it gives back, and how it describes itself."""

from collections.abc import Callable
from dataclasses import dataclass

from webapp.maze import Maze, Position
from webapp.options import Options
from webapp.trace import Trace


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
    optimal: bool
