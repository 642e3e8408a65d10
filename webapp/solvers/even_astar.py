"""A* where every move costs 1 and h is the Manhattan distance to one goal, as in most mazes.

A move towards the goal then leaves f as it is, and any other adds 2. So two lists do the work of
the priority queue, and take the cells in just the same order.
"""

from operator import add, sub

from webapp.solvers.algorithm import Search
from webapp.solvers.grid import Grid
from webapp.solvers.log import Log, blank_came_from, path_to
from webapp.trace import BEGIN, DISCOVER, IMPROVE, VISIT


def even_astar(grid: Grid, h: list[int]) -> Search:
    log = Log(grid)
    moves, exits, goals, ops, cells = grid.moves, grid.exits, grid.goals, log.ops, log.cells
    came_from = blank_came_from(grid)
    f = h[grid.start]
    # The f with which each cell is queued; 0 before that, and -1 once it has been visited.
    queued_at = [0] * len(h)
    least_f, priorities = [grid.start], [f]
    path: list[int] = []
    ops.append(BEGIN)
    cells.append(grid.start)
    while least_f and not path:
        next_f: list[int] = []
        greater = f + 2
        while least_f:
            if queued_at[cell := least_f.pop()] < 0:
                continue
            queued_at[cell] = -1
            ops.append(VISIT)
            cells.append(cell)
            priorities.append(f)
            if cell in goals:
                path = path_to(cell, came_from)
                break
            for step, _ in moves[exits[cell]]:
                if (known := queued_at[neighbour := cell + step]) < 0:
                    continue
                its_f = f if h[neighbour] < h[cell] else greater
                if not known or its_f < known:
                    queued_at[neighbour] = its_f
                    came_from[neighbour] = cell
                    (least_f if its_f == f else next_f).append(neighbour)
                    ops.append(IMPROVE if known else DISCOVER)
                    cells.append(neighbour)
                    priorities.append(its_f)
        if len(next_f) > 1:  # The least h goes on top, and of equals the first in reading order.
            next_f.sort(reverse=True)
            next_f.sort(key=h.__getitem__, reverse=True)
        least_f, f = next_f, greater

    return _with_figures(log, path, h, priorities)


def _with_figures(log: Log, path: list[int], h: list[int], priorities: list[int]) -> Search:
    """g is f less h, so the search did not need to keep it."""
    guesses = [h[cell] for cell in log.cells]
    log.distances += map(sub, priorities, guesses)
    log.add_path(path)
    along_path = [h[cell] for cell in reversed(path)]
    guesses += along_path
    priorities += map(add, reversed(range(len(path))), along_path)
    return log.search(path, h=guesses, f=priorities)
