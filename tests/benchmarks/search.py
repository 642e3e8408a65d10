"""BFS and A* with their whole trace, beside two libraries that keep none."""

import json
import random
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder

from tests.benchmarks.measure import SEED, maze_of_side, milliseconds, post, real_server, row
from webapp import Maze, solve
from webapp.puzzles.maze.analysis import analyse

FINDERS = {"bfs": BreadthFirstFinder, "astar": AStarFinder}

# It prints the path's length, and the milliseconds of each of five runs in a fresh process.
IN_NODE = """
const PF = require("pathfinding");
const { maze, finder } = JSON.parse(require("fs").readFileSync(0));
const matrix = maze.grid.map((row) => [...row].map((cell) => Number(cell === "#")));
const [[row, col], [[toRow, toCol]]] = [maze.start, maze.goals];
let path;
const times = Array.from({ length: 5 }, () => {
  const began = performance.now();
  path = new PF[finder]().findPath(col, row, toCol, toRow, new PF.Grid(matrix));
  return performance.now() - began;
});
console.log(JSON.stringify([path.length, times]));
"""


def scattered(side):
    """A quarter of the cells are walls, but for the corners where the search begins and ends."""
    chance = random.Random(SEED).random
    clear = {0, 1, 2, side - 3, side - 2, side - 1}
    grid = [
        "".join("#" if chance() < 0.25 and not {r, c} <= clear else "." for c in range(side))
        for r in range(side)
    ]
    return Maze(grid, (0, 0), [(side - 1, side - 1)])


def peer_milliseconds(maze, algorithm, length):
    matrix = [[int(cell != "#") for cell in line] for line in maze.grid]

    def search():
        grid = Grid(matrix=matrix)
        ends = (grid.node(col, row) for row, col in (maze.start, maze.goals[0]))
        path, _ = FINDERS[algorithm]().find_path(*ends, grid)
        assert len(path) == length
        return grid

    return milliseconds(search)


def compare(name, maze, algorithm, server, node_folder):
    name, is_perfect = f"{algorithm}, {name}", "scattered" not in name
    length = len(solve(maze, algorithm).path)
    assert length
    ours = milliseconds(lambda: solve(maze, algorithm), runs=5)
    if is_perfect:
        peer = peer_milliseconds(maze, algorithm, length)
        body = json.dumps({"maze": vars(maze), "algorithm": algorithm})
        assert post(server.url, body)[0] == 200
        by_http = milliseconds(lambda: post(server.url, body))
        for way, time, least in (("in process", ours, 8), ("by HTTP", by_http, 5)):
            row(
                f"{name}, {way}", f"{time:.0f} ms", f"pathfinding {peer:.0f} ms", peer / time, least
            )
    if node_folder:
        job = json.dumps({"maze": vars(maze), "finder": FINDERS[algorithm].__name__})
        said = subprocess.check_output(["node", "-e", IN_NODE], input=job.encode(), cwd=node_folder)
        its_length, times = json.loads(said)
        assert its_length == length
        median = sorted(times)[2]
        beside = f"PathFinding.js {median:.0f} ms (first run {times[0]:.0f})"
        row(name, f"{ours:.0f} ms", beside, median / ours, is_perfect and 1)


def compare_analysis():
    mazes = {name: maze_of_side(1001, name) for name in ("backtracker", "kruskal")}
    mazes["no walls"] = Maze(["." * 1001] * 1001, (0, 0), [(1000, 1000)])
    for name, maze in mazes.items():
        bfs = milliseconds(partial(solve, maze, "bfs"), runs=5)
        for what, with_details in (("analysis", False), ("analysis with details", True)):
            ours = milliseconds(partial(analyse, maze, with_details), runs=5)
            row(f"{what}, {name} 1001²", f"{ours:.0f} ms", f"BFS {bfs:.0f} ms", ours / bfs, most=5)


def run():
    compare_analysis()
    with real_server() as server, tempfile.TemporaryDirectory() as folder:
        install = [shutil.which("npm"), "install", "--silent", "--prefix", folder, "pathfinding"]
        has_peer = install[0] and subprocess.run(install).returncode == 0
        for side in (501, 1001):
            mazes = {name: maze_of_side(side, name) for name in ("backtracker", "kruskal")}
            for name, maze in (
                mazes | ({"scattered": scattered(side)} if has_peer else {})
            ).items():
                for algorithm in FINDERS:
                    compare(f"{name} {side}²", maze, algorithm, server, has_peer and Path(folder))
    if not has_peer:
        print("\nNode is not installed, so PathFinding.js is left out.")
