"""Dijkstra, A* and greedy search are one loop: always take the cell with the least f.

g is the cost from the start to a cell, and h an estimate from there to the goal. The three differ
only in how much of each goes into f.
"""

from collections.abc import Callable
from heapq import heappop, heappush, heappushpop
from operator import add

from webapp.maze import Maze
from webapp.options import Options
from webapp.solvers.algorithm import Algorithm, Promise, Search
from webapp.solvers.grid import Grid
from webapp.solvers.heuristics import Estimates, estimates, is_admissible
from webapp.solvers.log import Log, blank_came_from, path_to
from webapp.trace import BEGIN, DISCOVER, IMPROVE, VISIT

# The same moves in another order can add up to a hair less. That is still a tie.
ROUNDING = 2**-24

Priority = Callable[[float, float], float]
"""f, from g and h."""
Entry = tuple[float, float, int]
"""f, h and the cell."""


def dijkstra(maze: Maze, options: Options) -> Search:
    return _best_first(maze, options, g_weight=1, h_weight=None)


def astar(maze: Maze, options: Options) -> Search:
    return _best_first(maze, options, g_weight=1, h_weight=options["weight"])


def greedy(maze: Maze, options: Options) -> Search:
    return _best_first(maze, options, g_weight=0, h_weight=1)


def _best_first(maze: Maze, options: Options, g_weight: int, h_weight: float | None) -> Search:
    grid = Grid(maze, options, options["diagonal"])
    log = Log(grid)
    h = bytes(len(grid.costs)) if h_weight is None else estimates(maze, options)
    # With equal weights and whole numbers, the usual case, f is a plain sum.
    is_plain = g_weight == 1 and h_weight in (1, None) and not isinstance(h_weight, float)
    is_whole = isinstance(h, bytes | list) and not options["diagonal"]
    f = add if is_plain and is_whole else _weighted_sum(g_weight, h_weight or 0)
    path = _take_least_f(grid, log, h, f, improves=g_weight > 0)
    guesses = [h[cell] for cell in log.cells]
    return log.search(path, h=guesses, f=list(map(f, log.distances, guesses)))


def _take_least_f(grid: Grid, log: Log, h: Estimates, f: Priority, improves: bool) -> list[int]:
    moves, exits, goals = grid.moves, grid.exits, grid.goals
    ops, cells, distances = log.ops, log.cells, log.distances
    unvisited = grid.costs.copy()  # Set to 0, like a wall, once a cell has been visited.
    came_from = blank_came_from(grid)
    g: list[float] = [0] * len(unvisited)
    # A tie in f goes to the cell that looks nearer the goal, then to the first in reading order.
    queue: list[Entry] = []
    newest: Entry | None = (0, 0, grid.start)
    log.add(BEGIN, grid.start, 0)
    while newest or queue:
        # The newest entry is often the next taken, so it goes in only as one comes out.
        _, _, cell = heappushpop(queue, newest) if newest else heappop(queue)
        newest = None
        if not unvisited[cell]:
            continue  # It was queued again by a cheaper way, and taken then.
        unvisited[cell] = 0
        ops.append(VISIT)
        cells.append(cell)
        distances.append(so_far := g[cell])
        if cell in goals:
            path = path_to(cell, came_from)
            log.add_path(path, [g[step] for step in path])
            return path
        for step, length in moves[exits[cell]]:
            if entry := unvisited[neighbour := cell + step]:
                cost, known = so_far + length * entry, g[neighbour]
                if not known or (improves and cost < known - ROUNDING):
                    g[neighbour] = cost
                    came_from[neighbour] = cell
                    if newest:
                        heappush(queue, newest)
                    newest = (f(cost, guess := h[neighbour]), guess, neighbour)
                    ops.append(IMPROVE if known else DISCOVER)
                    cells.append(neighbour)
                    distances.append(cost)
    return []


def _weighted_sum(g_weight: int, h_weight: float) -> Priority:
    def f(cost: float, guess: float) -> float:
        exact = g_weight * cost + h_weight * guess
        return exact if isinstance(exact, int) else int(exact / ROUNDING + 0.5) * ROUNDING

    return f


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
