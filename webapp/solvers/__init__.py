"""The registry of algorithms, and the one way to run any of them."""

from dataclasses import dataclass, field
from typing import Any

from webapp.collector import collector_paused
from webapp.errors import no_such, wrong_value
from webapp.maze import Maze, Position, has_costs, path_cost
from webapp.options import MAZE_OPTIONS, Options, checked_options, describe_options
from webapp.solvers.algorithm import Algorithm, Promise
from webapp.solvers.all_paths import ALL_PATHS
from webapp.solvers.backtrack import BACKTRACK
from webapp.solvers.best_first import ASTAR, DIJKSTRA, GREEDY
from webapp.solvers.bidirectional import BIDIRECTIONAL
from webapp.solvers.breadth_first import BFS
from webapp.solvers.dead_end_fill import DEAD_END_FILL
from webapp.solvers.summary import summary
from webapp.solvers.wall_follower import WALL_FOLLOWER
from webapp.trace import Trace
from webapp.words import Words

ALGORITHMS = {
    algorithm.id: algorithm
    for algorithm in [
        BACKTRACK,
        ALL_PATHS,
        BFS,
        BIDIRECTIONAL,
        DIJKSTRA,
        ASTAR,
        GREEDY,
        WALL_FOLLOWER,
        DEAD_END_FILL,
    ]
}
DEFAULT_ALGORITHM = BACKTRACK.id


@dataclass(frozen=True)
class Result:
    """The outcome of a search. As JSON, it is the reply of `POST /api/solve`."""

    found: bool
    path: list[Position]
    cost: float | None
    outcome: str
    summary: str
    guarantee: Promise
    truncated: bool
    stats: dict[str, int]
    ignored: list[str]
    trace: Trace = field(repr=False)


def solve(maze: Maze, algorithm: str = DEFAULT_ALGORITHM, **options: object) -> Result:
    """Search `maze`. Finding no path is a result; only bad input raises, as `InputError`."""
    if not isinstance(maze, Maze):
        raise wrong_value("maze", Words("a Maze"), maze)
    chosen, settings = prepare(algorithm, options)
    with collector_paused():
        search = chosen.search(maze, settings)
    weighted = has_costs(maze)
    cost: float | None = len(search.path) - 1 if search.path else None
    if cost and (weighted or settings["diagonal"]):
        cost = path_cost(maze, search.path)
    ignored = [
        name
        for name, value in options.items()
        if name not in chosen.options and value != MAZE_OPTIONS[name].default
    ]
    if not chosen.heeds_costs and weighted:
        ignored.append("costs")
    return Result(
        found=bool(search.path),
        path=search.path,
        cost=cost,
        outcome=search.outcome,
        summary=summary(search, cost),
        guarantee=_guarantee(chosen, settings, ignored),
        truncated=search.truncated,
        stats=search.stats,
        ignored=ignored,
        trace=search.trace,
    )


def prepare(algorithm: object, options: Options) -> tuple[Algorithm, Options]:
    """Look up an algorithm and check its options. Those it cannot use get their defaults."""
    if not isinstance(algorithm, str) or algorithm not in ALGORITHMS:
        raise no_such(Words("algorithm"), algorithm, ALGORITHMS, "unknown_algorithm")
    chosen, given = ALGORITHMS[algorithm], checked_options(options, MAZE_OPTIONS)
    return chosen, checked_options({name: given[name] for name in chosen.options}, MAZE_OPTIONS)


def _guarantee(algorithm: Algorithm, settings: Options, ignored: list[str]) -> Promise:
    if "diagonal" in ignored:
        return "none"  # A move that it never tries could be a short cut.
    promise = algorithm.promise(settings)
    all_moves_cost_one = "costs" not in ignored and not settings["diagonal"]
    return "cheapest" if promise == "fewest-moves" and all_moves_cost_one else promise


def describe_algorithms() -> list[dict[str, Any]]:
    """The registry as plain data, for the API and the page."""
    return [
        {
            "id": algorithm.id,
            "optimal": algorithm.promise(checked_options({}, MAZE_OPTIONS)) != "none",
            "complete": algorithm.complete,
            "heeds_costs": algorithm.heeds_costs,
            "marks_dead_ends": algorithm.marks_dead_ends,
            "structure": algorithm.structure,
            "options": describe_options({name: MAZE_OPTIONS[name] for name in algorithm.options}),
        }
        for algorithm in ALGORITHMS.values()
    ]
