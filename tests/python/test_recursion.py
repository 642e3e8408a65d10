"""Every call, the order of directions, every path, and the beginners' mistakes."""

import json
from dataclasses import replace

import pytest
from hypothesis import given

from tests.python.strategies import mazes, orders
from tests.support import RECORDED_RUNS, maze_json, maze_of
from webapp import CLASSIC_MAZE, Maze, digit_map, solve
from webapp.cli import main
from webapp.core.limits import LIMITS
from webapp.puzzles.maze.solvers import walk


def open_grid(side):
    return Maze(["." * side] * side, (0, 0), [(side - 1, side - 1)])


def moves_of(result):
    events = zip(result.trace["ops"], result.trace["cells"], strict=True)
    return [(op, cell) for op, cell in events if op in "vcdus"]


@pytest.mark.parametrize("run", RECORDED_RUNS, ids=range(len(RECORDED_RUNS)))
def test_every_call_of_the_original_program_is_an_event(run):
    result = solve(Maze(**run["maze"]), detail="calls")
    depth, depths = 0, []
    for op in result.trace["ops"]:
        if op in "vwepxt":
            depths.append(depth := depth + 1)
        depth -= op in "dwepxtr"
    assert (len(depths), max(depths), depth) == (run["calls"], run["deepest_call"], 0)
    assert moves_of(result) == list(zip(run["ops"], run["cells"], strict=True))


@pytest.mark.parametrize(
    ("order", "moves", "dead_ends"), [("DRLU", 16, 8), ("RDLU", 14, 2), ("ULDR", 32, 15)]
)
def test_order_matters_on_the_classic_maze(order, moves, dead_ends):
    result = solve(CLASSIC_MAZE, order=order)
    assert (len(result.path) - 1, result.stats["dead_ends"]) == (moves, dead_ends)


@pytest.mark.parametrize(
    ("maze", "paths", "shortest"),
    [
        (open_grid(2), 2, 2),
        (open_grid(3), 12, 4),
        (open_grid(4), 184, 6),
        (open_grid(5), 8512, 8),
        (CLASSIC_MAZE, 8492, 14),
    ],
)
def test_all_paths_finds_the_known_number(maze, paths, shortest):
    result = solve(maze, "all-paths")
    assert (result.stats["solutions"], result.cost, result.truncated) == (paths, shortest, False)
    assert result.trace["ops"].count("s") == paths
    assert digit_map(maze, result.trace) == digit_map(maze)


@given(mazes(side=4), orders)
def test_all_paths_agrees_with_first_path_and_with_itself_in_detail(maze, order):
    result = solve(maze, "all-paths", order=order)
    detailed = solve(maze, "all-paths", order=order, detail="calls")
    assert result.found == solve(maze).found
    assert result.stats["solutions"] == solve(maze, "all-paths").stats["solutions"]
    assert (moves_of(detailed), detailed.stats) == (moves_of(result), result.stats)


def test_a_search_that_would_explode_stops_and_says_so(tmp_path, capsys):
    result = solve(open_grid(6), "all-paths")
    assert (result.truncated, result.outcome) == (True, "partial")
    assert len(result.trace["ops"]) == LIMITS.exhaustive_steps
    assert 0 < result.stats["solutions"] == result.trace["ops"].count("s") < 1_262_816

    file = tmp_path / "open.json"
    file.write_text(json.dumps(maze_json("S....." + "/......" * 4 + "/.....G")))
    main(["solve", str(file), "--algorithm", "all-paths"])
    assert "Stopped at 500,000 steps, with a partial count" in capsys.readouterr().out


def test_the_command_shows_the_shortest_of_all_paths(tmp_path, capsys):
    (tmp_path / "maze.txt").write_text("S.G\n...")
    main(["solve", str(tmp_path / "maze.txt"), "--algorithm", "all-paths"])
    assert "222\n000\n\nFound 4 paths, the shortest of 2 moves" in capsys.readouterr().out


def test_a_trace_that_is_cut_leaves_the_result_exact(monkeypatch):
    whole = solve(CLASSIC_MAZE, detail="calls")
    monkeypatch.setattr(walk, "LIMITS", replace(LIMITS, trace_steps=10))
    cut = solve(CLASSIC_MAZE, detail="calls")
    assert (cut.truncated, cut.path, cut.stats) == (True, whole.path, whole.stats)
    assert cut.trace == {name: column[:10] for name, column in whole.trace.items()}


def test_the_trace_limit_has_room_for_every_move_on_the_largest_maze():
    assert LIMITS.trace_steps >= 2 * LIMITS.cells


@pytest.mark.parametrize(
    ("picture", "mistake", "outcome"),
    [
        ("S.G", "no-mark", "no-mark"),
        ("S.#G", "no-mark", "no-mark"),
        ("S#G", "no-mark", "mistake-hidden"),
        ("S.G", "no-base-case", "no-base-case"),
        ("S.#G", "no-base-case", "mistake-hidden"),
        ("S.G", "ignore-result", "ignore-result"),
        ("S.#G", "ignore-result", "mistake-hidden"),
    ],
)
def test_a_mistake_is_blamed_only_for_harm_that_it_did(picture, mistake, outcome):
    result = solve(maze_of(picture), mistake=mistake)
    assert (result.found, result.outcome) == (False, outcome)
    assert result.truncated == (outcome == "no-mark")


@given(mazes(), orders)
def test_never_marking_ends_between_two_cells_as_the_page_says(maze, order):
    result = solve(maze, order=order, mistake="no-mark")
    cells = result.trace["cells"]
    assert result.outcome == "mistake-hidden" or (len(cells), len(set(cells[-9:]))) == (1000, 2)
