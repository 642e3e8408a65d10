"""Dijkstra, A* and greedy search are one loop: always take the cell with the least f.

g is the cost from the start to a cell, and h an estimate from there to the goal. The three differ
only in how much of each goes into f.
"""

from heapq import heappop, heappush

from webapp.maze import Maze
from webapp.options import Options
from webapp.solvers.algorithm import Algorithm, Promise, Search
from webapp.solvers.grid import Grid
from webapp.solvers.heuristics import estimates, is_admissible
from webapp.solvers.log import Log, path_to
from webapp.trace import BEGIN, DISCOVER, IMPROVE, VISIT

# The same moves in another order can add up to a hair less. That is still a tie.
ROUNDING = 2**-24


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
    g: dict[int, float] = {grid.start: 0}
    h = bytes(len(unvisited)) if h_weight is None else estimates(maze, options)

    def f(cost: float, guess: float) -> float:
        exact = g_weight * cost + (h_weight or 0) * guess
        return exact if type(exact) is int else int(exact / ROUNDING + 0.5) * ROUNDING

    # A tie in f goes to the cell that looks nearer the goal, then to the first in reading order.
    queue = [(f(0, h[grid.start]), h[grid.start], grid.start)]
    record((BEGIN, grid.start, 0, h[grid.start], queue[0][0]))
    while queue:
        priority, guess, cell = heappop(queue)
        if not unvisited[cell]:
            continue  # It was queued again by a cheaper way, and taken then.
        unvisited[cell] = 0
        so_far = g[cell]
        record((VISIT, cell, so_far, guess, priority))
        if cell in goals:
            path = path_to(cell, came_from)
            costs, guesses = [g[step] for step in path], [h[step] for step in path]
            log.add_path(path, costs, guesses, list(map(f, costs, guesses)))
            return log.search(path)
        for step, length in moves[exits[cell]]:
            if entry := unvisited[neighbour := cell + step]:
                cost = so_far + length * entry
                is_new = neighbour not in g
                if is_new or (g_weight and cost < g[neighbour] - ROUNDING):
                    g[neighbour] = cost
                    came_from[neighbour] = cell
                    priority = f(cost, guess := h[neighbour])
                    heappush(queue, (priority, guess, neighbour))
                    record((DISCOVER if is_new else IMPROVE, neighbour, cost, guess, priority))
    return log.search([])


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
