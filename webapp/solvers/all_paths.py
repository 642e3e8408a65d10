"""Backtracking that unmarks each cell as it leaves, and so meets every path to a goal."""

from webapp.job_size import SHORT_JOB_STEPS, expect_steps
from webapp.limits import LIMITS
from webapp.maze import WALL, Maze, Position
from webapp.options import STEPS, Options
from webapp.solvers.algorithm import Algorithm, Search
from webapp.solvers.walk import Walk


def all_paths(maze: Maze, options: Options) -> Search:
    expect_steps(_most_steps(maze))
    walk = Walk(maze, options)
    shortest: list[Position] = []
    solutions = 0
    while walk.stack and walk.moves < LIMITS.exhaustive_steps:
        if walk.on_goal():
            walk.count_as_solution()
            solutions += 1
            if not shortest or len(walk.stack) < len(shortest):
                shortest = walk.path()
            if walk.moves < LIMITS.exhaustive_steps:
                walk.leave_open()
        elif not walk.advance():
            walk.leave_open()
    stopped = bool(walk.stack)
    outcome = "partial" if stopped else "all-found" if solutions else "no-path"
    return walk.result(shortest, outcome, stopped, solutions=solutions)


def _most_steps(maze: Maze) -> int:
    """At most this many, or any large number. Each fork can multiply the number of paths."""
    if (steps := maze.rows * maze.cols) > SHORT_JOB_STEPS:
        return steps
    cells = {
        (row, col)
        for row, line in enumerate(maze.grid)
        for col, character in enumerate(line)
        if character != WALL
    }
    steps = len(cells)
    for row, col in cells:
        exits = sum((row + down, col + right) in cells for down, right in STEPS.values())
        steps = min(steps * max(1, exits - 1), LIMITS.exhaustive_steps)
    return steps


ALL_PATHS = Algorithm("all-paths", all_paths, options=("order", "detail"), structure="stack")
