"""A* where every move costs 1 and h is the Manhattan distance to one goal, as in most mazes.

A move towards the goal then leaves f as it is, and any other adds 2. So two lists do the work of
the priority queue, and take the cells in just the same order.
"""

from operator import add

from webapp.solvers.algorithm import Search
from webapp.solvers.grid import Grid
from webapp.solvers.log import Log
from webapp.solvers.moves import path_to
from webapp.trace import BEGIN, DISCOVER, IMPROVE, VISIT


def even_astar(grid: Grid, h: list[int]) -> Search:
    log, exits, came_by = Log(grid), grid.exits, grid.blank_came_by()
    f, unknown = h[grid.start], len(h)  # No path is that long.
    ops, cells, distances, guesses, priorities = log.ops, log.cells, log.distances, [f], [f]
    g = [unknown] * len(h)
    g[grid.start] = 0
    log.add(BEGIN, grid.start, 0)
    least_f, next_f, improved, greater = [grid.start], list[int](), set[int](), f + 2
    while least_f:
        cells.append(cell := least_f.pop())
        ops.append(VISIT)
        distances.append(distance := g[cell])
        guesses.append(guess := h[cell])
        priorities.append(f)
        if guess == 0:
            log.add_path(path := path_to(cell, came_by))
            guesses += (along_path := list(map(h.__getitem__, reversed(path))))
            priorities += map(add, reversed(range(len(path))), along_path)
            return log.result(path, h=guesses, f=priorities)
        further = distance + 1
        for move in came_by[cell].onward[exits[cell]]:
            if g[neighbour := cell + move.step] == unknown:
                ops.append(DISCOVER)
            elif further < g[neighbour]:
                ops.append(IMPROVE)
                improved.add(neighbour)
            else:
                continue
            g[neighbour], came_by[neighbour] = further, move
            cells.append(neighbour)
            distances.append(further)
            guesses.append(its_guess := h[neighbour])
            if its_guess < guess:
                least_f.append(neighbour)
                priorities.append(f)
            else:
                next_f.append(neighbour)
                priorities.append(greater)
        if not least_f:
            if improved:  # They were queued again by a shorter way, and have been taken.
                next_f, improved = list(set(next_f) - improved), set()
            if (
                len(next_f) > 1
            ):  # The least h goes on top, and of equals the first in reading order.
                next_f.sort(reverse=True)
                next_f.sort(key=h.__getitem__, reverse=True)
            least_f, next_f, f, greater = next_f, least_f, greater, greater + 2
    return log.result([], h=guesses, f=priorities)
