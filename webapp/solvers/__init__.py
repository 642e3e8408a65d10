"""The registry of algorithms, and the one way to run any of them."""

from dataclasses import dataclass, field
from typing import Any

from webapp.errors import InputError, quote
from webapp.maze import Maze, Position, path_cost
from webapp.solvers.backtrack import BACKTRACK
from webapp.solvers.options import OPTIONS, checked_options
from webapp.trace import Trace

ALGORITHMS = {algorithm.id: algorithm for algorithm in [BACKTRACK]}
DEFAULT_ALGORITHM = BACKTRACK.id


@dataclass(frozen=True)
class Result:
    """The outcome of a search. As JSON, it is the reply of `POST /api/solve`."""

    found: bool
    path: list[Position]
    cost: float | None
    truncated: bool
    stats: dict[str, int]
    ignored: list[str]
    trace: Trace = field(repr=False)


def solve(maze: Maze, algorithm: str = DEFAULT_ALGORITHM, **options: object) -> Result:
    """Search `maze`. Finding no path is a result; only bad input raises, as `InputError`."""
    if not isinstance(maze, Maze):
        raise InputError("wrong_type", f"maze must be a Maze, not {quote(maze)}")
    if not isinstance(algorithm, str) or algorithm not in ALGORITHMS:
        raise InputError(
            "unknown_algorithm",
            f"there is no algorithm {quote(algorithm)}; choose from {', '.join(ALGORITHMS)}",
        )
    chosen, settings = ALGORITHMS[algorithm], checked_options(options)
    search = chosen.search(maze, settings)
    changed = [name for name in OPTIONS if settings[name] != OPTIONS[name].default]
    return Result(
        found=bool(search.path),
        path=search.path,
        cost=path_cost(maze, search.path) if search.path else None,
        truncated=search.truncated,
        stats=search.stats,
        ignored=[name for name in changed if name not in chosen.options],
        trace=search.trace,
    )


def describe_algorithms() -> list[dict[str, Any]]:
    """The registry as plain data, for the API and the page."""
    return [
        {
            "id": algorithm.id,
            "optimal": algorithm.optimal,
            "options": {name: {"default": OPTIONS[name].default} for name in algorithm.options},
        }
        for algorithm in ALGORITHMS.values()
    ]
