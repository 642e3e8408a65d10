"""The outcome of a search in one English sentence, for the command line and for notebooks."""

from webapp.core.limits import LIMITS
from webapp.puzzles.maze.options import IGNORE_RESULT, NO_BASE_CASE, NO_MARK
from webapp.puzzles.maze.solvers.algorithm import Search

_MAY_EXIST = "A path may still exist"


def summary(search: Search, cost: float | None) -> str:
    moves = len(search.path) - 1
    length = _count(moves, "move") + (
        f" at a cost of {cost:,.6g}" if cost and cost != moves else ""
    )
    paths = _count(search.stats.get("solutions", 0), "path")
    verdict = {
        "found": f"Found a path of {length}",
        "no-path": "No path",
        "all-found": f"Found {paths}, the shortest of {length}",
        "partial": f"Stopped at {LIMITS.exhaustive_steps:,} steps, with a partial count of {paths}",
        "stopped": f"Stopped at the limit of {LIMITS.exhaustive_steps:,} steps. {_MAY_EXIST}",
        "circled": f"Gave up after circling a wall that does not lead to the goal. {_MAY_EXIST}",
        "no-wall": f"Gave up after circling in open space, with no wall to follow. {_MAY_EXIST}",
        "stuck": f"Gave up, because it only goes right. {_MAY_EXIST}",
        "gave-up": f"The walk ended before the goal. {_MAY_EXIST}",
        "blocked": f"The walk met a wall, so it was made in another maze. {_MAY_EXIST}",
        "mistake-hidden": "No path, so the deliberate mistake did no harm",
        **dict.fromkeys(
            (NO_MARK, NO_BASE_CASE, IGNORE_RESULT), "The search failed, with its deliberate mistake"
        ),
    }[search.outcome]
    visited, dead_ends = search.stats["visited"], search.stats["dead_ends"]
    return f"{verdict}: {visited:,} visited, {_count(dead_ends, 'dead end')}."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
