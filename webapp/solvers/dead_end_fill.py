"""Fill in dead ends until none is left.

In a perfect maze, what remains is the path. Loops and rooms remain too, so a breadth-first search
then picks the path out of what is left.
"""

from collections import deque

from webapp.maze import Maze
from webapp.options import Options
from webapp.solvers.algorithm import Algorithm, Search
from webapp.solvers.breadth_first import spread
from webapp.solvers.grid import Grid
from webapp.solvers.log import Log
from webapp.trace import DEAD_END, EXPOSE_DEAD_END, FIND_DEAD_END


def dead_end_fill(maze: Maze, options: Options) -> Search:
    grid = Grid(maze, options)
    log = Log(grid)
    is_open, steps = grid.costs, grid.offsets.values()
    known = {grid.start, *grid.goals}  # Queued already, or never to be.
    queue: deque[int] = deque()

    def consider(cell: int, op: str) -> None:
        if is_open[cell] and cell not in known and sum(is_open[cell + s] > 0 for s in steps) <= 1:
            known.add(cell)
            queue.append(cell)
            log.add(op, cell, 0)

    for cell in range(len(is_open)):
        consider(cell, FIND_DEAD_END)
    while queue:
        cell = queue.popleft()
        is_open[cell] = 0
        log.add(DEAD_END, cell, 0)
        for step in steps:
            consider(cell + step, EXPOSE_DEAD_END)
    return spread(grid, log)


DEAD_END_FILL = Algorithm("dead-end-fill", dead_end_fill, (), "queue", lambda _: "fewest-moves")
