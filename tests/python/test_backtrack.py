import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given

from tests.python.strategies import mazes, orders
from tests.support import CLASSIC_RUN, RECORDED_RUNS, maze_of
from webapp import CLASSIC_MAZE, InputError, Maze, digit_map, solve


@pytest.mark.parametrize("run", RECORDED_RUNS, ids=range(len(RECORDED_RUNS)))
def test_matches_the_original_program(run):
    maze = Maze(**run["maze"])
    result = solve(maze)
    assert result.found == run["found"]
    assert (result.trace["ops"], result.trace["cells"]) == (run["ops"], run["cells"])
    assert digit_map(maze, result.trace) == run["final"]
    assert result.stats["calls"] == run["calls"]
    assert result.stats["deepest_call"] == run["deepest_call"]


def test_the_classic_maze_is_the_recorded_one():
    assert Maze(**CLASSIC_RUN["maze"]) == CLASSIC_MAZE
    result = solve(CLASSIC_MAZE)
    assert (result.cost, result.stats["visited"], result.stats["dead_ends"]) == (16, 25, 8)


def test_the_edge_of_a_borderless_maze_is_a_wall():
    # Wrapping round from (1, 0), by a flat or a negative index, would reach the goal.
    result = solve(maze_of("S#G/.#."))
    assert (result.found, result.path, result.cost) == (False, [], None)
    assert result.trace["ops"] == "vvdd"


def test_the_start_may_be_the_goal():
    result = solve(Maze(["."], (0, 0), [(0, 0)]))
    assert (result.found, result.path, result.cost) == (True, [(0, 0)], 0)


def test_a_path_half_a_million_cells_deep(monkeypatch):
    monkeypatch.delattr(sys, "setrecursionlimit")
    gaps = ["#" * 1000 + ".", "." + "#" * 1000]
    snake = [gaps[row // 2 % 2] if row % 2 else "." * 1001 for row in range(1001)]
    result = solve(Maze(snake, (0, 0), [(1000, 1000)]))
    assert len(result.path) == 501 * 1001 + 500


def reachable(maze):
    seen, waiting = set(), [maze.start]
    while waiting:
        row, col = cell = waiting.pop()
        inside = 0 <= row < maze.rows and 0 <= col < maze.cols
        if inside and cell not in seen and maze.grid[row][col] != "#":
            seen.add(cell)
            waiting += [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
    return seen


@given(mazes(), orders)
def test_finds_a_legal_path_exactly_when_there_is_one(maze, order):
    result, region = solve(maze, order=order), reachable(maze)
    assert result.found == bool(region & set(maze.goals))
    if not result.found:
        assert result.stats["visited"] == result.stats["dead_ends"] == len(region)
        return
    assert result.path[0] == maze.start
    assert result.path[-1] in maze.goals
    assert len(set(result.path) & region) == len(result.path)
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(result.path))


def test_cost_is_that_of_the_cells_entered():
    assert solve(Maze(["92.3"], (0, 0), [(0, 3)])).cost == 6


def test_an_option_that_the_algorithm_cannot_use_is_reported():
    assert solve(CLASSIC_MAZE, diagonal=True).ignored == ["diagonal"]
    assert solve(CLASSIC_MAZE, diagonal=False).ignored == []


def test_a_misspelt_option_is_an_error():
    with pytest.raises(InputError, match="no option 'ordre'"):
        solve(CLASSIC_MAZE, ordre="DRLU")


def test_solving_does_not_load_flask():
    program = "import sys, webapp; webapp.solve(webapp.CLASSIC_MAZE); print('flask' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
