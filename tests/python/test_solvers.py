"""What holds for every solver, and what each promises."""

import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.python.reference import cost_of_legal, least_to_goal
from tests.python.strategies import mazes
from tests.support import SHARED_MAZES, maze_of
from webapp import CLASSIC_MAZE, InputError, Maze, digit_map, solve
from webapp.cli import main
from webapp.puzzles.maze.solvers import ALGORITHMS, best_first

every_solver = pytest.mark.parametrize("algorithm", ALGORITHMS)
MOVE_DIAGONALLY = [
    name for name, algorithm in ALGORITHMS.items() if "diagonal" in algorithm.options
]

# The maze, whether diagonals are on, and the least cost.
SCENARIOS = [
    ("SG", False, 1),
    ("S/./G", False, 2),
    ("S#G", False, None),
    ("S.#./..#G", True, None),
    ("S2.G/....", False, 4),
    ("S9G/...", False, 4),
    ("S#/#G", True, None),
    ("S./#G", True, 2),
    ("S./.G", True, math.sqrt(2)),
    ("..../..#./G.#S/#...", False, 5),
    ("S../.#./..G", False, 4),
    ("G...S.G", False, 2),
    ("G#S..G", False, 3),
]


def check(maze, algorithm, diagonal, **options):
    result = solve(maze, algorithm, diagonal=diagonal, **options)
    least = least_to_goal(maze, diagonal)
    assert len({len(column) for column in result.trace.values()}) == 1
    assert result.stats["visited"] == result.trace["ops"].count("v")
    if result.found:
        moves_diagonally = diagonal and "diagonal" not in result.ignored
        assert result.cost == pytest.approx(cost_of_legal(result.path, maze, moves_diagonally))
    elif result.outcome == "no-path" or ALGORITHMS[algorithm].complete:
        assert least is None
    if result.found and result.guarantee == "cheapest":
        assert result.cost == pytest.approx(least)
    if result.found and result.guarantee == "fewest-moves":
        assert len(result.path) - 1 == least_to_goal(maze, diagonal, counting_moves=True)
    return result


@every_solver
@pytest.mark.parametrize(("picture", "diagonal", "least"), SCENARIOS)
def test_scenario(algorithm, picture, diagonal, least):
    maze = maze_of(picture)
    assert least_to_goal(maze, diagonal) == pytest.approx(least)
    assert check(maze, algorithm, diagonal).found == (least is not None)


@every_solver
@given(data=st.data(), diagonal=st.booleans())
def test_each_path_is_legal_and_each_promise_is_kept(algorithm, data, diagonal):
    check(
        data.draw(mazes(side=4 if algorithm in ("all-paths", "ida-star") else 8)),
        algorithm,
        diagonal,
    )


@given(
    mazes(side=8),
    st.booleans(),
    st.sampled_from(["auto", "manhattan", "octile", "euclidean", "chebyshev"]),
    st.sampled_from([0, 0.5, 1, 3]),
)
def test_astar_keeps_its_promise_under_any_options(maze, diagonal, heuristic, weight):
    check(maze, "astar", diagonal, heuristic=heuristic, weight=weight)


def test_astar_is_exact_with_hundreds_of_goals():
    maze = maze_of("/".join(["S" + "." * 29, "#" * 29 + ".", *["G" * 30] * 10]))
    assert check(maze, "astar", diagonal=True).guarantee == "cheapest"


@pytest.mark.parametrize(
    ("picture", "options", "guarantee", "ignored"),
    [
        ("S.G", {"algorithm": "bfs"}, "cheapest", []),
        ("S2G", {"algorithm": "bfs"}, "fewest-moves", ["costs"]),
        ("S.G", {"algorithm": "bidirectional", "diagonal": True}, "fewest-moves", []),
        ("S2G", {"algorithm": "dijkstra", "hand": "right"}, "cheapest", ["hand"]),
        ("S2G", {"algorithm": "astar", "diagonal": True}, "cheapest", []),
        ("S.G", {"algorithm": "astar", "diagonal": True, "heuristic": "manhattan"}, "none", []),
        ("S.G", {"algorithm": "astar", "weight": 1.5}, "none", []),
        ("S2G", {"algorithm": "greedy"}, "none", ["costs"]),
        ("S.G", {"algorithm": "dead-end-fill", "diagonal": True}, "none", ["diagonal"]),
    ],
)
def test_what_is_promised_and_ignored(picture, options, guarantee, ignored):
    result = solve(maze_of(picture), **options)
    assert (result.guarantee, result.ignored) == (guarantee, ignored)


@pytest.mark.parametrize("algorithm", ["bfs", "bidirectional", "dijkstra", "astar", "greedy"])
@pytest.mark.parametrize("cols", [range(1, 8), range(9), range(8, -1, -1)])
def test_along_a_row_the_path_is_straight_with_diagonals_on(algorithm, cols):
    row = [(2, col) for col in cols]
    assert solve(Maze(["." * 9] * 5, row[0], row[-1:]), algorithm, diagonal=True).path == row


def test_astar_goes_straight_across_open_ground_though_many_ways_tie():
    result = solve(Maze(["." * 60] * 30, (0, 0), [(29, 59)]), "astar", diagonal=True)
    assert result.stats["visited"] == len(result.path) == 60


@pytest.mark.parametrize("hand", ["left", "right"])
@pytest.mark.parametrize(
    ("picture", "outcome"),
    [
        ("......./......./...S.../...#.../......./......G", "circled"),
        ("S.#G/..##", "circled"),
        ("S..../...../..G../...../.....", "circled"),
        ("......./......./......./...S.../......./......./......G", "no-wall"),
    ],
)
def test_a_wall_follower_that_fails_says_why_and_claims_no_more(picture, outcome, hand):
    result = solve(maze_of(picture), "wall-follower", hand=hand)
    assert (result.found, result.outcome) == (False, outcome)
    assert "A path may still exist" in result.summary


def test_each_hand_takes_its_own_side():
    maze = maze_of("#S#/.../.#./.G.")
    assert solve(maze, "wall-follower", hand="left").path[2] == (1, 2)
    assert solve(maze, "wall-follower", hand="right").path[2] == (1, 0)


def test_dead_end_filling_leaves_only_the_path_of_a_perfect_maze():
    maze = maze_of("S..#./#.#../#...#/..#.G")
    result = solve(maze, "dead-end-fill")
    assert digit_map(maze, result.trace) == ["22313", "12133", "12221", "33122"]
    assert result.stats["visited"] == len(result.path)


def test_peak_is_the_longest_that_the_queue_gets():
    assert solve(maze_of("#.#/.S./#G#"), "bfs").stats["peak"] == 4


@pytest.mark.parametrize("weight", [-1, 101, "2", True, math.nan])
def test_a_bad_weight_is_refused(weight):
    with pytest.raises(InputError, match="weight must be a number from 0 to 100"):
        solve(CLASSIC_MAZE, "astar", weight=weight)


@every_solver
def test_the_command_offers_it(algorithm, capsys, tmp_path):
    (tmp_path / "maze.txt").write_text("S.\n.G")
    flags = ["--diagonal", "--weight", "2", "--hand", "right", "--heuristic", "octile", "--json"]
    main(["solve", str(tmp_path / "maze.txt"), "--algorithm", algorithm, *flags])
    moves = len(json.loads(capsys.readouterr().out)["path"]) - 1
    assert moves == (1 if algorithm in MOVE_DIAGONALLY else 2)


@pytest.mark.skipif(not SHARED_MAZES.exists(), reason="the Moving AI maps are not in ../shared")
@pytest.mark.parametrize("algorithm", ["astar", "dijkstra"])
@pytest.mark.parametrize(
    ("name", "every"),
    [("arena", 1), ("den312d", 1), ("maze512-1-0", 4000), ("random512-10-0", 700)],
)
def test_the_published_moving_ai_lengths(algorithm, name, every):
    rows = (SHARED_MAZES / f"{name}.map").read_text().split()[7:]
    grid = ["".join("." if mark in ".G" else "#" for mark in row) for row in rows]
    lines = (SHARED_MAZES / f"{name}.map.scen").read_text().strip().splitlines()[1:]
    for line in lines[every // 2 :: every]:
        *_, x, y, goal_x, goal_y, length = line.split()
        maze = Maze(grid, (int(y), int(x)), [(int(goal_y), int(goal_x))])
        # The lengths are published to six figures.
        assert solve(maze, algorithm, diagonal=True).cost == pytest.approx(float(length), rel=1e-5)


@pytest.mark.parametrize("generator", ["scatter", "prim"])
def test_astar_s_short_cut_for_even_mazes_gives_the_very_same_trace(client, monkeypatch, generator):
    recipes = [{"generator": generator, "seed": seed, "loops": 0.2} for seed in range(15)]
    made = [client.post("/api/generate", json=recipe).json["maze"] for recipe in recipes]
    even = [Maze(maze["grid"], maze["goals"][0], [maze["start"]]) for maze in made]
    quick = [solve(maze, "astar") for maze in even]
    monkeypatch.setattr(best_first, "has_costs", lambda _: True)
    assert quick == [solve(maze, "astar") for maze in even]


@pytest.mark.parametrize("algorithm", ALGORITHMS.values(), ids=ALGORITHMS)
def test_the_registry_tells_the_page_the_truth_about_each_trace(algorithm):
    result = solve(maze_of("S...G/.#.##/.#.##"), algorithm.id)
    assert (algorithm.structure == "stack") == ("calls" in result.stats) != ("g" in result.trace)
    assert algorithm.marks_dead_ends == ("d" in result.trace["ops"])


def test_a_mistake_that_does_no_harm_is_not_called_a_failure():
    assert "did no harm" in solve(maze_of("S.#G"), mistake="no-base-case").summary
    assert "failed" in solve(maze_of("S..G"), mistake="no-base-case").summary


def test_ida_star_raises_its_bound_to_the_least_f_that_was_too_large():
    result = solve(maze_of("S#G/.5./..."), "ida-star")
    trace = result.trace
    bounds = [bound for op, bound in zip(trace["ops"], trace["bound"], strict=True) if op == "B"]
    assert (bounds, result.cost) == ([2, 4, 6], 6)
    for op, f, bound in zip(trace["ops"], trace["f"], trace["bound"], strict=True):
        assert op not in "vC" or (f > bound) == (op == "C")


def test_ida_star_stops_at_its_limit_and_does_not_claim_that_there_is_no_path():
    result = solve(maze_of("S......#G" + "/.......##" * 6), "ida-star")
    assert (result.found, result.outcome, result.truncated) == (False, "stopped", True)
    assert "limit of 500,000 steps. A path may still exist" in result.summary
