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
    moves, exits, goals, record = grid.moves, grid.exits, grid.goals, log.add
    unseen = grid.costs.copy()  # Set to 0, like a wall, once a cell has been found.
    unseen[grid.start] = 0
    came_from: list[int | None] = [None] * len(unseen)
    queue = deque([(grid.start, 0)])
    record((BEGIN, grid.start, 0))
    while queue:
        cell, distance = queue.popleft()
        record((VISIT, cell, distance))
        if cell in goals:
            log.add_path(path := path_to(cell, came_from))
            return log.search(path)
        for step, _ in moves[exits[cell]]:
            if unseen[neighbour := cell + step]:
                unseen[neighbour] = 0
                came_from[neighbour] = cell
                queue.append((neighbour, further := distance + 1))
                record((DISCOVER, neighbour, further))
    return log.search([])


BFS = Algorithm("bfs", breadth_first, ("order", "diagonal"), "queue", lambda _: "fewest-moves")
