"""The command `mazetrace grade`."""

import json

import pytest

from tests.class_of_solvers import WAYS, WRONG
from tests.exercise_answers import ANSWERS
from tests.grading_support import rows_of, zipped
from tests.python.programs import needs_java
from tests.solvers import CLASSIC, CRASHES_ONCE, changed
from tests.support import DATA, command, fragment_of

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
    "crashes.py": CRASHES_ONCE,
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
    assert rows["crashes.py"]["passed"] == "21"
    assert sorted(file.name for file in tmp_path.iterdir()) == ["class.zip", "grades.csv"]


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
    ended = command(
        tmp_path,
        "grade",
        "in",
        "--exercise",
        exercise,
        "--gradescope",
        "results.json",
        "--no-sandbox",
    )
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


def test_a_failing_row_names_the_student_s_other_version(tmp_path):
    files = {"a_1_8_first.py": WRONG["never up"], "a_1_9_second.py": CLASSIC, "b_2_7_x.py": CLASSIC}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    command(tmp_path, "grade", "class.zip", "--csv", "out.csv", "--no-sandbox")
    assert "also handed in second.py" in rows_of(tmp_path / "out.csv")["a_1_8_first.py"]["reason"]


def test_out_replaces_only_what_it_wrote(tmp_path):
    for folder in ("in", "site"):
        (tmp_path / folder).mkdir()
    (tmp_path / "in/a.py").write_text(WRONG["never up"])
    (tmp_path / "site/index.html").write_text("My own page")

    def grade_to(folder):
        return command(tmp_path, "grade", "in", "--out", folder, "--no-sandbox").returncode

    assert (grade_to("site"), grade_to("pages"), grade_to("pages")) == (2, 0, 0)
    (tmp_path / "pages/notes.txt").write_text("My own notes")
    (tmp_path / "in/a.py").write_text(CLASSIC)
    assert grade_to("pages") == 0
    assert sorted(file.name for file in tmp_path.glob("pages/*")) == ["index.html", "notes.txt"]
    (tmp_path / "pages/replay-1-1.html").write_text("My own replay")
    assert (grade_to("pages"), (tmp_path / "site/index.html").read_text()) == (2, "My own page")


@pytest.mark.parametrize(
    ("files", "score", "words"),
    [
        ({"main.py": ANSWERS["digits"].model, "old.py": "def digits(n): pass"}, 3, "Right"),
        ({}, 0, "there is no .py or .java file"),
        ({"maze.c": ""}, 0, "cannot run a .c file"),
        ({"Solver.java": "class Solver {}"}, 0, "--no-sandbox"),
    ],
)
def test_gradescope_always_gets_its_file(tmp_path, files, score, words):
    (tmp_path / "in").mkdir()
    for name, source in files.items():
        (tmp_path / "in" / name).write_text(source)
    exercise = DATA / "exercise-v2.json"
    command(tmp_path, "grade", "in", "--exercise", exercise, "--gradescope", "results.json")
    results = json.loads((tmp_path / "results.json").read_text())
    assert (results["score"], words in str(results)) == (score, True)
    shown = [test["visibility"] for test in results.get("tests", [])]
    assert shown == ["visible", "visible", "after_published"][:score]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "it is empty"),
        ("{}", 'it has no "exercise"'),
        ('{"mazetrace": 1, "exercise": {"version": 2, ', "it ends too soon"),
        ('{"mazetrace": "one", "exercise": {"version": null}}', "version must be 1 or 2"),
        ("[1]", "expected a JSON object"),
        (
            fragment_of({"algorithm": "program", "source": "", "exercise": {"cases": []}}),
            "no cases",
        ),
    ],
)
def test_a_broken_exercise_file_is_told_what_is_wrong(tmp_path, content, words):
    (tmp_path / "week.json").write_text(content)
    ended = command(tmp_path, "grade", ".", "--exercise", "week.json")
    assert (ended.returncode, words in ended.stderr, "update" in ended.stderr) == (2, True, False)


def test_watch_judges_every_maze_that_it_is_given(tmp_path):
    (tmp_path / "solver.py").write_text(WRONG["never up"])
    (tmp_path / "up.txt").write_text("G#\nS#\n")
    (tmp_path / "down.txt").write_text("S#\nG#\n")
    ended = command(
        tmp_path, "watch", "solver.py", "--maze", "up.txt", "--maze", "down.txt", "--json"
    )
    assert ended.returncode == 1
    assert "This is up.txt. It is right on 1 of 2 mazes." in json.loads(ended.stdout)["message"]
