"""Breadth-first search from the start and from the goals at once, until the two meet."""

from collections import deque
from collections.abc import Iterable

from webapp.maze import Maze
from webapp.options import Options
from webapp.solvers.algorithm import Algorithm, Search
from webapp.solvers.grid import Grid
from webapp.solvers.log import NOWHERE, Log, path_to
from webapp.trace import BEGIN, DISCOVER, MEET, VISIT


class _Side:
    """One of the two searches."""

    def __init__(self, cells: Iterable[int], log: Log) -> None:
        self.came_from: dict[int, int] = dict.fromkeys(cells, NOWHERE)
        self.queue = deque(self.came_from)
        self.distance = 0
        for cell in self.queue:
            log.add(BEGIN, cell, 0)

    def spread(self, other: "_Side", grid: Grid, log: Log) -> list[int]:
        """Take every cell at the present distance. Returns the path, if that meets the other side.

        Taking turns cell by cell would be simpler, but could meet on a longer path first.
        """
        for _ in range(len(self.queue)):
            cell = self.queue.popleft()
            log.add(VISIT, cell, self.distance)
            for step, _ in grid.moves[grid.exits[cell]]:
                neighbour = cell + step
                if neighbour in other.came_from:
                    log.add(MEET, neighbour, self.distance + 1)
                    return path_to(cell, self.came_from) + path_to(neighbour, other.came_from)[::-1]
                if neighbour not in self.came_from:
                    self.came_from[neighbour] = cell
                    self.queue.append(neighbour)
                    log.add(DISCOVER, neighbour, self.distance + 1)
        self.distance += 1
        return []


def bidirectional(maze: Maze, options: Options) -> Search:
    grid = Grid(maze, options, options["diagonal"])
    log = Log(grid)
    near = from_start = _Side([grid.start], log)
    far = _Side(grid.goals, log)
    sides = ["s"] + ["g"] * len(grid.goals)
    path = [grid.start] if grid.start in grid.goals else []
    while not path and near.queue and far.queue:
        path = near.spread(far, grid, log)
        if near is not from_start:
            path.reverse()
        sides += ("s" if near is from_start else "g") * (len(log.ops) - len(sides))
        near, far = far, near
    log.add_path(path)
    return log.search(path, sides="".join(sides).ljust(len(log.ops), "s"))


BIDIRECTIONAL = Algorithm(
    "bidirectional", bidirectional, ("order", "diagonal"), "queue", lambda _: "fewest-moves"
)
