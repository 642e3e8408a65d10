"""The checker judges by results. The labels of all these programs are model-labelled."""

import csv
import tomllib
from collections import defaultdict
from itertools import permutations, product

import pytest

from tests.class_of_solvers import (
    ASTAR,
    BREADTH_FIRST,
    COUNTER,
    RECURSIVE,
    RIGHT,
    SHORTEST,
    WRONG,
)
from tests.grading_support import SHIPPED, first_failures, first_kind, graded, grades
from tests.python.programs import needs_java
from tests.solvers import CLASSIC, changed
from tests.support import DATA, SHARED_DATA, maze_json, maze_of
from webapp import InputError, Maze, solve
from webapp.programs.checking.exercise import Exercise
from webapp.programs.checking.shrinking import smallest_where

SOLUTIONS = defaultdict(list)
for file in sorted((DATA / "solutions").glob("*.toml")):
    for solution in tomllib.loads(file.read_text("utf-8"))["solution"]:
        SOLUTIONS[solution.get("exercise") or solution["answer"]].append(solution)


def name_of(solution):
    return solution["name"] + ".java" * (solution["language"] == "java")


def test_there_are_many_solutions_that_were_written_without_sight_of_the_checker():
    labels = [one["right"] for some in SOLUTIONS.values() for one in some]
    assert min(labels.count(True), labels.count(False)) >= 100


@needs_java
@pytest.mark.parametrize("task", SOLUTIONS)
def test_no_such_solution_is_misjudged(task):
    solutions = SOLUTIONS[task]
    fields = SHIPPED[task] if "exercise" in solutions[0] else {"answer": task, "recursion": True}
    found = grades({name_of(one): one["source"] for one in solutions}, fields)
    for one in solutions:
        kinds = {outcome.kind for outcome in found[name_of(one)].outcomes}
        assert not kinds & {"unreadable", "not-graded"}, one["name"]
        # A solver of mazes has two labels: one for its answers, and one for its recursion.
        allowed = {"right", "no-recursion"} if "recursive" in one else {"right"}
        assert (kinds <= allowed) == one["right"], one["name"]
        if one["right"] and "recursive" in one:
            assert ("no-recursion" not in kinds) == one["recursive"], one["name"]


def test_the_standard_set_passes_every_right_variant_and_catches_every_wrong_one():
    failures = first_failures({**RIGHT, **WRONG}, {})
    assert [name for name, kind in failures.items() if not kind] == list(RIGHT)
    assert [failures[name] for name in ("no top", "no mark", "a queue with no marks")] == [
        "wraps",
        "recursion",
        "steps",
    ]


@needs_java
@pytest.mark.skipif(not SHARED_DATA.is_dir(), reason="other people's files are not here")
def test_other_people_s_solvers():
    folder = SHARED_DATA / "grading"
    rows = list(csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t"))
    found = grades({row["file"]: (folder / row["file"]).read_text("utf-8") for row in rows}, {})
    assert {name: "no" if first_kind(one) else "yes" for name, one in found.items()} == {
        row["file"]: row["passes"] for row in rows
    }


def test_marks_count_only_where_they_are_the_answer_or_are_asked_for():
    untidy = changed(CLASSIC, "grid[r][c] = 3", "pass")
    sources = {
        "untidy": untidy,
        "untidy and silent": changed(untidy, "return go(*start)", "go(*start)"),
        "silent": changed(CLASSIC, "return go(*start)", "go(*start)"),
        "returns its grid": changed(CLASSIC, "return go(*start)", "go(*start)\n    return grid"),
        "no marks": RECURSIVE["only says yes"],
    }
    assert list(first_failures(sources, {}).values()) == [None, "bad-path", None, None, None]
    asked = first_failures(sources, {"version": 2, "mazes": [], "marks": True, "returned": True})
    assert list(asked.values()) == ["bad-path", "bad-path", "no-return", "no-return", "bad-path"]
    assert first_failures({"untidy": untidy}, {"version": 1, "id": "mend"})["untidy"] == "bad-path"


def test_recursion_is_judged_over_all_the_cases():
    helper = "def down(n):\n    return n and down(n - 1)\n"
    disguised = helper + changed(BREADTH_FIRST, "    todo, seen", "    down(5)\n    todo, seen")
    loops = {"loop": BREADTH_FIRST, "disguised": disguised}
    one_bound = {"one bound": changed(CLASSIC, "0 <= r", "0 < r", "0 <= c", "0 < c")}
    found = grades({**RECURSIVE, **loops, **one_bound}, {"recursion": True})
    kinds = {name: {outcome.kind for outcome in one.outcomes} for name, one in found.items()}
    assert kinds == {
        **{name: {"right"} for name in RECURSIVE},
        **{name: {"no-recursion"} for name in loops},
        "one bound": {"right", "missed"},
    }


def test_no_order_of_directions_is_lucky_enough_to_pass_as_shortest():
    mazes = [case.maze for case in Exercise().cases()]
    for order in map("".join, permutations("DRLU")):
        assert any(solve(one, order=order).cost != solve(one, "bfs").cost for one in mazes), order
    greedy = changed(ASTAR, "f = len(path) + ", "f = ")
    wrong = {"classic": CLASSIC, "greedy": greedy, "yes": RECURSIVE["only says yes"]}
    zero = changed(SHORTEST["only the distance"], "return -1", "return 0")
    failures = first_failures({**SHORTEST, **wrong, "zero": zero}, {"answer": "shortest"})
    assert failures.pop("zero") == "no-evidence"
    assert failures == dict.fromkeys(SHORTEST) | dict.fromkeys(wrong, "not-shortest")


def test_hundreds_of_small_mazes_stand_behind_the_named_ones():
    cases = Exercise().cases(seed=7)
    behind = [one for case in cases for one in case.behind]
    assert (len(cases), len(behind)) == (22, 550)
    assert 0.3 < sum(one.fewest is None for one in behind) / len(behind) < 0.7
    one_diagonal = changed(RECURSIVE["only says yes"], "(-1, 0)]", "(-1, 0), (-1, -1)]")
    assert first_failures({"it": one_diagonal}, {}) == {"it": "no-evidence"}


def test_a_solver_that_pauses_to_animate_is_not_kept_waiting():
    slow = "import time\n" + changed(CLASSIC, "grid[r][c] = 2", "grid[r][c] = 2; time.sleep(1)")
    assert first_failures({"slow": slow}, {}) == {"slow": None}


def test_paths_are_counted():
    wrong = {"keeps marks": changed(COUNTER, "grid[r][c] = 0", "pass"), "says yes": CLASSIC}
    failures = first_failures({"right": COUNTER, **wrong}, {"answer": "count"})
    assert failures == {"right": None} | dict.fromkeys(wrong, "wrong-count")
    room = maze_json("S....../" + "......./" * 5 + "......G")
    with pytest.raises(InputError, match="too many paths"):
        Exercise.from_json({"answer": "count", "mazes": [room]})


SEEN = changed(CLASSIC, "!= 0:", "!= 0 or seen[r][c]:", "grid[r][c] = 2", "seen[r][c] = True")
KEPT = changed(
    CLASSIC,
    *("start, goal):", "start, goal, seen=set()):"),
    *("!= 0:", "!= 0 or (r, c) in seen:", "] = 2", "] = 2; seen.add((r, c))"),
)
SHARED_ROWS = changed(SEEN, "    def go", "    seen = [[0] * len(grid[0])] * len(grid)\n    def go")
EXPLAINED = {
    "shared rows": (SHARED_ROWS, "At line 2: This makes every row the same list"),
    "harmless shared rows": (
        changed(WRONG["never up"], "    def go", "    unused = [[0] * 3] * 3\n    def go"),
        "It finds no path.\n",
    ),
    "kept default": (KEPT, "At line 1: A second call would go wrong. Python makes the default"),
    "kept default, with a test": (
        KEPT + "solve([[0, 0], [0, 0]], (0, 0), (1, 1))\n",
        "At line 1: Python makes the default value of seen only once",
    ),
    "curly": ("print(\u201chi\u201d)\n", "At line 1: This line has a curly quote"),
    "no-break": ("if 1:\n\u00a0\u00a0pass\n", "At line 2: This line has a pasted no-break space"),
    "full-width": ("print（1）\n", "the full-width character （. Type the plain one: ("),
}


def test_a_line_is_named_only_if_mending_it_mends_the_program():
    found = grades({name: source for name, (source, _) in EXPLAINED.items()}, {})
    for name, (_, words) in EXPLAINED.items():
        assert words in f"{found[name].reason}\n", name
    assert [name for name, one in found.items() if not first_kind(one)] == ["kept default"]


def test_a_failure_is_shown_on_the_smallest_maze():
    sources = {name: WRONG[name] for name in ("never up", "no bottom", "no mark")}
    results = graded(sources, {}, with_replays=True)
    mazes = {name: [each.maze for each in one.replays.values()] for name, one in results.items()}
    assert mazes["never up"] == [maze_of("G/S")]
    assert [len("".join(mazes[name][0].grid)) for name in ("no bottom", "no mark")] == [2, 3]
    [explained] = results["no bottom"].replays.values()
    assert "is outside the" in explained.shown.message()


def test_shrinking_reaches_the_size_that_trying_every_maze_finds():
    def needs_three_moves_and_a_turn(maze):
        return solve(maze, "bfs").cost == 3 and maze.rows > 1 < maze.cols

    def every_maze(rows, cols):
        for marks in map("".join, product(".#", repeat=rows * cols)):
            cells = [divmod(at, cols) for at, mark in enumerate(marks) if mark == "."]
            grid = [marks[at : at + cols] for at in range(0, rows * cols, cols)]
            yield from (Maze(grid, start, [goal]) for start, goal in product(cells, cells))

    def first_that_holds(mazes):
        return next(filter(needs_three_moves_and_a_turn, mazes), None)

    least = min(r * c for r, c in [(2, 2), (2, 3), (3, 2)] if first_that_holds(every_maze(r, c)))
    found = smallest_where(first_that_holds, maze_of("#####./#S..#./#.#G../......"))
    assert (found.rows * found.cols, needs_three_moves_and_a_turn(found)) == (least, True)
