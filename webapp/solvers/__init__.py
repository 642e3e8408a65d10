"""The registry of algorithms, and the one way to run any of them."""

from dataclasses import dataclass, field
from typing import Any

from webapp.errors import InputError, quote
from webapp.maze import Maze, Position, path_cost
from webapp.options import MAZE_OPTIONS, Options, checked_options, describe_options
from webapp.solvers.algorithm import Algorithm
from webapp.solvers.all_paths import ALL_PATHS
from webapp.solvers.backtrack import BACKTRACK
from webapp.trace import Trace

ALGORITHMS = {algorithm.id: algorithm for algorithm in [BACKTRACK, ALL_PATHS]}
DEFAULT_ALGORITHM = BACKTRACK.id


@dataclass(frozen=True)
class Result:
    """The outcome of a search. As JSON, it is the reply of `POST /api/solve`."""

    found: bool
    path: list[Position]
    cost: float | None
    outcome: str
    truncated: bool
    stats: dict[str, int]
    ignored: list[str]
    trace: Trace = field(repr=False)


def solve(maze: Maze, algorithm: str = DEFAULT_ALGORITHM, **options: object) -> Result:
    """Search `maze`. Finding no path is a result; only bad input raises, as `InputError`."""
    if not isinstance(maze, Maze):
        raise InputError("wrong_type", f"maze must be a Maze, not {quote(maze)}")
    chosen, settings = prepare(algorithm, options)
    search = chosen.search(maze, settings)
    changed = [name for name, option in MAZE_OPTIONS.items() if settings[name] != option.default]
    return Result(
        found=bool(search.path),
        path=search.path,
        cost=path_cost(maze, search.path) if search.path else None,
        outcome=search.outcome,
        truncated=search.truncated,
        stats=search.stats,
        ignored=[name for name in changed if name not in chosen.options],
        trace=search.trace,
    )


def prepare(algorithm: object, options: Options) -> tuple[Algorithm, Options]:
    """Look up an algorithm, and check and complete its options."""
    if not isinstance(algorithm, str) or algorithm not in ALGORITHMS:
        raise InputError(
            "unknown_algorithm",
            f"there is no algorithm {quote(algorithm)}; choose from {', '.join(ALGORITHMS)}",
        )
    return ALGORITHMS[algorithm], checked_options(options, MAZE_OPTIONS)


def describe_algorithms() -> list[dict[str, Any]]:
    """The registry as plain data, for the API and the page."""
    return [
        {
            "id": algorithm.id,
            "optimal": algorithm.optimal,
            "options": describe_options({name: MAZE_OPTIONS[name] for name in algorithm.options}),
        }
        for algorithm in ALGORITHMS.values()
    ]
