"""`mazetrace grade`, the standard set by mutation, and the shrinking of a failure."""

import csv
import io
import json
from itertools import permutations, product
from subprocess import TimeoutExpired
from unittest.mock import Mock
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.class_of_solvers import (
    ASTAR,
    BREADTH_FIRST,
    COUNTER,
    RECURSIVE,
    RIGHT,
    SHORTEST,
    WAYS,
    WRONG,
)
from tests.python.programs import needs_java
from tests.solvers import CLASSIC, changed
from tests.support import DATA, ROOT, command, maze_json, maze_of
from webapp import InputError, Maze, solve
from webapp.core.limits import LIMITS
from webapp.programs.grading.exercise import Exercise
from webapp.programs.grading.folder import grade_all
from webapp.programs.grading.shrinking import smallest_where
from webapp.programs.grading.submissions import Collector, Submission
from webapp.programs.job import Job, Task
from webapp.programs.journal import STEP
from webapp.programs.process import runner

SHIPPED = json.loads((ROOT / "static/js/activities/exercise/shipped.json").read_bytes())


def graded(sources, with_replays=False, **fields):
    exercise = Exercise.from_json(fields)
    submissions = [Submission(f"{name}.py", source) for name, source in sources.items()]
    return dict(
        zip(sources, grade_all(submissions, exercise, exercise.cases(), with_replays), strict=True)
    )


def first_failures(sources, **fields):
    failures = {name: one.grade.first_failure for name, one in graded(sources, **fields).items()}
    return {name: failure and failure.kind for name, failure in failures.items()}


def test_the_standard_set_passes_every_right_solver_and_catches_every_wrong_one():
    assert (len(RIGHT) >= 10, len(WRONG) >= 30) == (True, True)
    failures = first_failures({**RIGHT, **WRONG})
    assert [name for name, kind in failures.items() if not kind] == list(RIGHT)
    assert [failures[name] for name in ("no top", "no mark", "a queue with no marks")] == [
        "wraps",
        "recursion",
        "steps",
    ]


def test_no_order_of_directions_is_lucky_enough_to_pass_as_shortest():
    mazes = [case.maze for case in Exercise().cases()]
    for order in map("".join, permutations("DRLU")):
        assert any(solve(maze, order=order).cost != solve(maze, "bfs").cost for maze in mazes), (
            order
        )
    greedy = changed(ASTAR, "f = len(path) + ", "f = ")
    wrong = {"classic": CLASSIC, "greedy": greedy, "yes": RECURSIVE["only says yes"]}
    failures = first_failures({**SHORTEST, **wrong}, answer="shortest")
    assert failures == dict.fromkeys(SHORTEST) | dict.fromkeys(wrong, "not-shortest")


@pytest.mark.parametrize(
    ("steps_a_second", "most_steps", "seconds", "ending"),
    [
        (20_000, 1_400_000, 60, "crash"),  # It ends by itself. Its journal names no ending.
        (20_000, 300_000, 25, "time"),
        (20_000, 0, 10, "time"),
        (5_000, 1_400_000, 10, "time"),
    ],
)
def test_the_clock_begins_again_while_a_graded_solver_makes_steps(
    monkeypatch, tmp_path, steps_a_second, most_steps, seconds, ending
):
    class MinuteLong:
        now = 0

        def wait(self, timeout):
            self.now += 1
            with (tmp_path / "steps").open("ab") as steps:
                steps.write(STEP.pack(ord("L"), 1, 0) * steps_a_second)
            if self.now < 60:
                raise TimeoutExpired("", timeout)

    child = MinuteLong()
    monkeypatch.setattr(runner, "time", Mock(monotonic=lambda: child.now))
    for stream in ("output", "errors"):
        (tmp_path / stream).touch()
    job = Job("solver.py", "", task=Task.of(maze_of("SG")), most_steps=most_steps)
    assert (runner._wait_for(child, tmp_path, job), child.now) == (ending, seconds)
    assert job.most_seconds > seconds


def test_a_loop_is_no_recursion_even_with_a_recursive_helper():
    helper = "def down(n):\n    return n and down(n - 1)\n"
    disguised = helper + changed(BREADTH_FIRST, "    todo, seen", "    down(5)\n    todo, seen")
    loops = {"loop": BREADTH_FIRST, "disguised": disguised}
    silent = changed(CLASSIC, "return go(*start)", "go(*start)")
    failures = first_failures(
        {**RECURSIVE, **loops, "silent": silent}, recursion=True, returned=True
    )
    assert failures == dict.fromkeys(RECURSIVE) | dict.fromkeys(loops, "no-recursion") | {
        "silent": "no-return"
    }


def test_a_solver_that_pauses_to_animate_is_not_kept_waiting():
    slow = "import time\n" + changed(CLASSIC, "grid[r][c] = 2", "grid[r][c] = 2; time.sleep(1)")
    assert first_failures({"slow": slow}) == {"slow": None}


def test_paths_are_counted():
    wrong = {"keeps marks": changed(COUNTER, "grid[r][c] = 0", "pass"), "says yes": CLASSIC}
    assert first_failures({"right": COUNTER, **wrong}, answer="count") == {
        "right": None
    } | dict.fromkeys(wrong, "wrong-count")
    with pytest.raises(InputError, match="too many paths"):
        Exercise.from_json(
            {"answer": "count", "mazes": [maze_json("S....../" + "......./" * 5 + "......G")]}
        )


@pytest.mark.parametrize(
    ("exercise", "solution"),
    list(zip(SHIPPED, [CLASSIC] * 3 + [COUNTER, ASTAR], strict=True)),
    ids=[one["id"] for one in SHIPPED],
)
def test_a_shipped_exercise_can_be_passed_but_not_by_its_starter(exercise, solution):
    starters = {
        language: "\n".join(
            line if isinstance(line, str) else line[language] for line in exercise["starter"]
        )
        for language in ("en", "zh")
    }
    failures = first_failures({"solution": solution, **starters}, **exercise)
    assert failures["solution"] is None
    assert failures["en"] == failures["zh"] not in (None, "syntax", "no-solve")


def test_a_failure_is_shown_on_the_smallest_maze():
    results = graded(
        {name: WRONG[name] for name in ("never up", "no bottom", "no mark")}, with_replays=True
    )
    found = {
        name: [(maze.grid, maze.start, maze.goals[0]) for _, maze in one.replays.values()]
        for name, one in results.items()
    }
    assert found["never up"] == [((".", "."), (1, 0), (0, 0))]
    assert [len("".join(found[name][0][0])) for name in ("no bottom", "no mark")] == [2, 3]
    [(shown, _)] = results["no bottom"].replays.values()
    assert "is outside the" in shown.message()


def test_shrinking_reaches_the_size_that_trying_every_maze_finds():
    def needs_three_moves_and_a_turn(maze):
        return solve(maze, "bfs").cost == 3 and maze.rows > 1 < maze.cols

    def every_maze(rows, cols):
        for marks in map("".join, product(".#", repeat=rows * cols)):
            cells = [divmod(at, cols) for at, mark in enumerate(marks) if mark == "."]
            grid = [marks[at : at + cols] for at in range(0, rows * cols, cols)]
            yield from (Maze(grid, start, [goal]) for start, goal in product(cells, cells))

    least = min(
        r * c
        for r, c in [(2, 2), (2, 3), (3, 2)]
        if any(map(needs_three_moves_and_a_turn, every_maze(r, c)))
    )
    found = smallest_where(needs_three_moves_and_a_turn, maze_of("#####./#S..#./#.#G../......"))
    assert (found.rows * found.cols, needs_three_moves_and_a_turn(found)) == (least, True)


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def rows_of(file):
    return {row["file"]: row for row in csv.DictReader(io.StringIO(file.read_text("utf-8-sig")))}


SOLVE = "def solve(grid, start, goal):\n"
UNRULY = {
    "=1+1.py": CLASSIC,
    "../../escapes.py": CLASSIC,
    "gbk.py": ("# 用递归回溯来给小球找路，走过的格子标为二\n" + CLASSIC).encode("gbk"),
    "utf16.py": CLASSIC.encode("utf-16"),
    "with a helper/main.py": "from ways import WAYS\n" + changed(CLASSIC, WAYS, "WAYS"),
    "with a helper/ways.py": f"WAYS = {WAYS}",
    "own.zip": zipped({"work/solver.py": CLASSIC, "__MACOSX/work/._solver.py": b"\0"}),
    "collections.py": SOLVE
    + "    while True:\n        try: print('x' * 9999)\n        except BaseException: pass",
    "crashes.py": SOLVE + "    import os; os.abort()",
    "copies.py": "from gbk import solve",
    "empty.py": "",
    "forges.py": "import sys\nopen('grades.csv', 'w').write('forged')\n"
    + SOLVE
    + "    print('ok')",
    "picture.py": b"\x89PNG\0\0\0\0\x01\0\xff",
    "essay.pdf": b"%PDF",
}


def test_each_unruly_submission_in_a_zip_fails_alone_and_nothing_is_unpacked(tmp_path):
    (tmp_path / "class.zip").write_bytes(zipped(UNRULY))
    ended = command(tmp_path, "grade", "class.zip", "--csv", "grades.csv", "--seed", "7")
    assert (ended.returncode, "essay.pdf is not a program" in ended.stderr) == (0, True)
    rows = rows_of(tmp_path / "grades.csv")
    right = {name for name, row in rows.items() if row["passed"] == row["total"] == "22"}
    assert right == {
        "'=1+1.py",
        "escapes.py",
        "gbk.py",
        "utf16.py",
        "with a helper/main.py",
        "own/work/solver.py",
    }
    reasons = {
        "collections.py": "printed more",
        "crashes.py": "ended suddenly",
        "copies.py": "ModuleNotFoundError",
        "empty.py": "empty",
        "forges.py": "returns None",
        "picture.py": "not text",
    }
    assert {
        name: words in rows[name]["reason"] for name, words in reasons.items()
    } == dict.fromkeys(rows.keys() - right, True)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["class.zip", "grades.csv"]


def test_a_zip_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setitem(vars(LIMITS), "submission_bytes", 1_000_000)
    with pytest.raises(InputError, match="1,000,000 bytes"):
        Collector().add("bomb.zip", zipped({f"{n}.py": " " * 500_000 for n in range(3)}))


@needs_java
def test_java_is_graded_with_a_frozen_exercise_and_written_for_gradescope(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/Two Ways.java").write_text(
        """public class Solver {
          static boolean solve(int[][] g, int[] s, int[] goal) {
            if (s[0] >= g.length || s[1] >= g[0].length || g[s[0]][s[1]] != 0) return false;
            while (g.length == 1) g[0][0]++;
            return java.util.Arrays.equals(s, goal) || solve(g, new int[] {s[0] + 1, s[1]}, goal)
                || solve(g, new int[] {s[0], s[1] + 1}, goal);
          } }"""
    )
    exercise = DATA / "exercise-v1.json"
    ended = command(tmp_path, "grade", "in", "--exercise", exercise, "--gradescope", "results.json")
    assert ended.returncode == 0, ended.stderr
    results = json.loads((tmp_path / "results.json").read_text())
    tests = {test["name"]: test for test in results["tests"]}
    assert [tests[name]["status"] for name in ("The task's maze 1", "Up and left")] == [
        "passed",
        "failed",
    ]
    assert "still running" in tests["The goal beside the start"]["output"]
    assert results["score"] == sum(test["score"] for test in tests.values())
    # The fields that Gradescope's specification lists.
    assert set(results) <= {
        "score",
        "output",
        "test_output_format",
        "test_name_format",
        "visibility",
        "tests",
    }
    assert set(tests["No path"]) <= {"score", "max_score", "status", "name", "output", "visibility"}


def test_the_table_s_failures_lead_to_their_replays(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/<b>.py").write_text(WRONG["never up"])
    ended = command(tmp_path, "grade", "in", "--out", "pages")
    assert "1  Misses a path" in ended.stdout
    table = (tmp_path / "pages/index.html").read_text("utf-8")
    assert ("&lt;b&gt;.py" in table, 'href="replay-1-1.html"' in table) == (True, True)
    assert "It finds no path." in (tmp_path / "pages/replay-1-1.html").read_text("utf-8")


def test_watch_judges_every_maze_that_it_is_given(tmp_path):
    (tmp_path / "solver.py").write_text(WRONG["never up"])
    (tmp_path / "up.txt").write_text("G#\nS#\n")
    (tmp_path / "down.txt").write_text("S#\nG#\n")
    ended = command(
        tmp_path, "watch", "solver.py", "--maze", "up.txt", "--maze", "down.txt", "--json"
    )
    assert ended.returncode == 1
    assert "This is up.txt. It is right on 1 of 2 mazes." in json.loads(ended.stdout)["message"]
