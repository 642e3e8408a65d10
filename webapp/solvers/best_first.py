"""Dijkstra, A* and greedy search are one loop: always take the cell with the least f.

g is the cost from the start to a cell, and h an estimate from there to the goal. The three differ
only in how much of each goes into f.
"""

from heapq import heappop, heappush, heappushpop

from webapp.maze import Maze
from webapp.options import Options
from webapp.solvers.algorithm import Algorithm, Promise, Search
from webapp.solvers.grid import Grid
from webapp.solvers.heuristics import Estimates, estimates, is_admissible
from webapp.solvers.log import Log, path_to
from webapp.trace import BEGIN, DISCOVER, IMPROVE, VISIT

# The same moves in another order can add up to a hair less. That is still a tie.
ROUNDING = 2**-24

Entry = tuple[float, float, int, float]
"""f, h, the cell and g."""


def dijkstra(maze: Maze, options: Options) -> Search:
    return _best_first(maze, options, g_weight=1, h_weight=None)


def astar(maze: Maze, options: Options) -> Search:
    return _best_first(maze, options, g_weight=1, h_weight=options["weight"])


def greedy(maze: Maze, options: Options) -> Search:
    return _best_first(maze, options, g_weight=0, h_weight=1)


def _best_first(maze: Maze, options: Options, g_weight: int, h_weight: float | None) -> Search:
    grid = Grid(maze, options, options["diagonal"])
    log = Log(grid, "h", "f")
    moves, exits, goals, record = grid.moves, grid.exits, grid.goals, log.add
    unvisited = grid.costs.copy()  # Set to 0, like a wall, once a cell has been visited.
    came_from: list[int | None] = [None] * len(unvisited)
    g: list[float] = [0] * len(unvisited)
    h = bytes(len(unvisited)) if h_weight is None else estimates(maze, options)
    h_weight = h_weight or 0
    # A tie in f goes to the cell that looks nearer the goal, then to the first in reading order.
    queue: list[Entry] = []
    f = _rounded(h_weight * h[grid.start])
    newest: Entry | None = (f, h[grid.start], grid.start, 0)
    record((BEGIN, grid.start, 0, h[grid.start], f))
    while newest or queue:
        # The newest entry is often the next taken, so it goes in only as one comes out.
        f, guess, cell, so_far = heappushpop(queue, newest) if newest else heappop(queue)
        newest = None
        if not unvisited[cell]:
            continue  # It was queued again by a cheaper way, and taken then.
        unvisited[cell] = 0
        record((VISIT, cell, so_far, guess, f))
        if cell in goals:
            path = path_to(cell, came_from)
            log.add_path(path, *_figures_along(path, g, h, g_weight, h_weight))
            return log.search(path)
        for step, length in moves[exits[cell]]:
            if entry := unvisited[neighbour := cell + step]:
                cost, known = so_far + length * entry, g[neighbour]
                if not known or (g_weight and cost < known - ROUNDING):
                    g[neighbour] = cost
                    came_from[neighbour] = cell
                    f = g_weight * cost + h_weight * (guess := h[neighbour])
                    if type(f) is not int:
                        f = _rounded(f)
                    record((IMPROVE if known else DISCOVER, neighbour, cost, guess, f))
                    if newest:
                        heappush(queue, newest)
                    newest = (f, guess, neighbour, cost)
    return log.search([])


def _rounded(f: float) -> float:
    return f if type(f) is int else int(f / ROUNDING + 0.5) * ROUNDING


def _figures_along(
    path: list[int], g: list[float], h: Estimates, g_weight: int, h_weight: float
) -> list[list[float]]:
    costs, guesses = [g[cell] for cell in path], [h[cell] for cell in path]
    sums = [g_weight * cost + h_weight * guess for cost, guess in zip(costs, guesses, strict=True)]
    return [costs, guesses, list(map(_rounded, sums))]


def _astar_promise(options: Options) -> Promise:
    return "cheapest" if options["weight"] <= 1 and is_admissible(options) else "none"


DIJKSTRA = Algorithm(
    "dijkstra", dijkstra, ("diagonal",), "priority", lambda _: "cheapest", heeds_costs=True
)
ASTAR = Algorithm(
    "astar",
    astar,
    ("diagonal", "heuristic", "weight"),
    "priority",
    _astar_promise,
    heeds_costs=True,
)
GREEDY = Algorithm("greedy", greedy, ("diagonal", "heuristic"), "priority")
