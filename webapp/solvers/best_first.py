"""Dijkstra, A* and greedy search are one loop: always take the cell with the least f.

g is the cost from the start to a cell, and h an estimate from there to the goal. The three differ
only in how much of each goes into f.
"""

from heapq import heappop, heappush

from webapp.maze import Maze
from webapp.options import Options
from webapp.solvers.algorithm import Algorithm, Promise, Search
from webapp.solvers.grid import Grid
from webapp.solvers.heuristics import estimator, is_admissible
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
    log = Log(grid)
    estimate = estimator(maze.goals, options) if h_weight is not None else lambda _row, _col: 0
    unvisited = grid.costs.copy()  # Set to 0, like a wall, once a cell has been visited.
    g: dict[int, float] = {}
    h: dict[int, float] = {}
    came_from: dict[int, int | None] = {}
    # A tie in f goes to the cell that looks nearer the goal, then to the first in reading order.
    queue: list[tuple[float, float, int]] = []

    def f(cost: float, guess: float) -> float:
        exact = g_weight * cost + (h_weight or 0) * guess
        return exact if isinstance(exact, int) else int(exact / ROUNDING + 0.5) * ROUNDING

    def add(op: str, cell: int, before: int | None, cost: float) -> None:
        g[cell], came_from[cell] = cost, before
        guess = h[cell] = estimate(*grid.position_of(cell))
        heappush(queue, (f(cost, guess), guess, cell))
        log.add(op, cell, cost)

    path: list[int] = []
    add(BEGIN, grid.start, None, 0)
    while queue:
        _, _, cell = heappop(queue)
        if not unvisited[cell]:
            continue  # It was queued again by a cheaper way, and taken then.
        unvisited[cell] = 0
        log.add(VISIT, cell, g[cell])
        if cell in grid.goals:
            path = path_to(cell, came_from)
            log.add_path(path, [g[step] for step in path])
            break
        for step, length in grid.steps_from(cell):
            if entry := unvisited[neighbour := cell + step]:
                cost = g[cell] + length * entry
                if neighbour not in g:
                    add(DISCOVER, neighbour, cell, cost)
                elif g_weight and cost < g[neighbour] - ROUNDING:
                    add(IMPROVE, neighbour, cell, cost)

    guesses = [h[cell] for cell in log.cells]
    return log.search(path, h=guesses, f=list(map(f, log.distances, guesses)))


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
