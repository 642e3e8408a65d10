"""Breadth-first search: take cells in the order they were found, so nearer ones come first."""

from collections import deque

from webapp.maze import Maze
from webapp.options import Options
from webapp.solvers.algorithm import Algorithm, Search
from webapp.solvers.grid import Grid
from webapp.solvers.log import Log, path_to
from webapp.trace import BEGIN, DISCOVER, VISIT


def breadth_first(maze: Maze, options: Options) -> Search:
    grid = Grid(maze, options, options["diagonal"])
    return spread(grid, Log(grid))


def spread(grid: Grid, log: Log) -> Search:
    unseen = grid.costs.copy()  # Set to 0, like a wall, once a cell has been found.
    unseen[grid.start] = 0
    came_from: dict[int, int | None] = {grid.start: None}
    queue = deque([(grid.start, 0)])
    log.add(BEGIN, grid.start, 0)
    while queue:
        cell, distance = queue.popleft()
        log.add(VISIT, cell, distance)
        if cell in grid.goals:
            log.add_path(path := path_to(cell, came_from))
            return log.search(path)
        for step, _ in grid.steps_from(cell):
            if unseen[neighbour := cell + step]:
                unseen[neighbour] = 0
                came_from[neighbour] = cell
                queue.append((neighbour, distance + 1))
                log.add(DISCOVER, neighbour, distance + 1)
    return log.search([])


BFS = Algorithm("bfs", breadth_first, ("order", "diagonal"), "queue", lambda _: "fewest-moves")
