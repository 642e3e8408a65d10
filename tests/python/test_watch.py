"""`mazetrace watch`, on solvers that are right and on each kind of wrong one."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.solvers import CLASSIC, DROPS_ANSWER, NO_MARK, OWN_SET, QUEUE, changed
from tests.support import (
    CLASSIC_RUN,
    MAZETRACE,
    RECORDED_RUNS,
    blocks_in,
    is_gone,
    maze_json,
    maze_of,
    until,
)
from webapp import CLASSIC_MAZE, InputError, Maze, digit_map
from webapp.core.limits import LIMITS
from webapp.programs import runner
from webapp.programs.runs import watch_file, watch_maps

OPEN_EDGES = maze_of("S#./.#./.../#.G")
SHUT = maze_of("S.#./..#G")
BOUNDS = "if not (0 <= r < len(grid) and 0 <= c < len(grid[0])):"


def watch(source, maze=CLASSIC_MAZE):
    return watch_file(Path("solver.py"), source, maze)


def command(folder, *arguments, **options):
    return subprocess.run(
        [*MAZETRACE, *arguments], cwd=folder, capture_output=True, text=True, **options
    )


@pytest.mark.parametrize("run", RECORDED_RUNS[:4], ids=range(4))
def test_the_trace_of_a_textbook_solver_is_the_recorded_run(run):
    watched = watch(CLASSIC, Maze(**run["maze"]))
    [result] = watched.for_player()["answers"]["calls"]
    trace = result["trace"]
    events = list(zip(trace["ops"], trace["cells"], trace["lines"], strict=True))
    expected = [
        ("2", cell, 7) if op == "v" else ("3", cell, 13)
        for op, cell in zip(run["ops"], run["cells"], strict=True)
    ]
    assert [event for event in events if event[0] in "23"] == expected
    report = watched.report()
    assert (report["ok"], report["order"], report["path_exists"]) == (True, "DRLU", run["found"])


def test_calls_returns_reads_and_prints_are_recorded():
    [result] = watch(OWN_SET, maze_of("SG")).for_player()["answers"]["moves"]
    trace = result["trace"]
    noted = [f"{op}{note}" for op, note in zip(trace["ops"], trace["notes"], strict=True)]
    assert noted == [
        "(solve(grid, (0, 0), (0, 1))",
        *("(__init__(grid, (0, 1))", "NNone"),
        *("(walk((0, 0))", "P", "(is_free((1, 0))", "FFalse", "(is_free((0, 1))", "?0", "TTrue"),
        *("(walk((0, 1))", "P", "T[(0, 1)]", "T[(0, 0), (0, 1)]", "T[(0, 0), (0, 1)]", "Y", "Y"),
    ]
    assert "".join(trace["printed"]) == "at (0, 0)\nat (0, 1)\n"


RIGHT = {
    "own set": (OWN_SET, CLASSIC_MAZE, "the path it returns is legal, with 16 moves"),
    "a queue, on a copy": (QUEUE, OPEN_EDGES, "the path it marks is legal, with 5 moves"),
    "another order": (
        changed(CLASSIC, "(1, 0), (0, 1)", "(0, 1), (1, 0)"),
        CLASSIC_MAZE,
        "right, down, left, up. That is a valid choice.",
    ),
    "goal unmarked": (
        changed(CLASSIC, "        grid[r][c] = 2\n", "        grid[r][c] = 2 * ((r, c) != goal)\n"),
        CLASSIC_MAZE,
        "with 16 moves",
    ),
    "only yes": (changed(OWN_SET, "[cell] + rest", "True"), CLASSIC_MAZE, "does not say which"),
    "no path": (CLASSIC, SHUT, "there is no path"),
    "no path, in a pair": ("def solve(*_):\n    return False, []\n", SHUT, "there is no path"),
    "start is goal": (CLASSIC, Maze([".."], (0, 0), [(0, 0)]), "0 moves"),
    "deeper than Python allows": (CLASSIC, maze_of("S" + "." * 1500 + "G"), "1,501 moves"),
}


@pytest.mark.parametrize(("source", "maze", "words"), RIGHT.values(), ids=RIGHT)
def test_a_right_solver_passes(source, maze, words):
    report = watch(source, maze).report()
    assert (report["ok"], report["parts_at"]) == (True, None), report
    assert words in report["message"]


def returning(value):
    return f"def solve(grid, start, goal):\n    return {value}  # here\n"


LOOP = (
    "def solve(grid, start, goal):\n    while True:  # here\n        try:\n            grid[1][1]\n"
)
READS = ("!= 0:", "!= 0:  # here")
WRONG = {
    "recursion": (NO_MARK, CLASSIC_MAZE, "Endless recursion: go(6, 2)"),
    "recursion, ever new": (
        "def solve(grid, start, goal, n=0):\n    return solve(grid, start, goal, n + 1)  # here\n",
        SHUT,
        "Is a base case missing?",
    ),
    "steps": (
        LOOP + "        except BaseException:\n            pass\n",
        CLASSIC_MAZE,
        "endless loop",
    ),
    "index": (
        changed(CLASSIC, BOUNDS, "if min(r, c) < 0:", *READS),
        OPEN_EDGES,
        "grid[4] is outside",
    ),
    "wraps": (
        changed(CLASSIC, BOUNDS, "if r >= len(grid) or c >= len(grid[0]):", *READS),
        SHUT,
        "has a negative index",
    ),
    "wall": (
        changed(CLASSIC, "!= 0", "> 1", "] = 2", "] = 2  # here"),
        CLASSIC_MAZE,
        "walks through a wall: it writes 2 on (3, 1)",
    ),
    "wall, unmarked": (
        changed(OWN_SET, " and self.grid[r][c] == 0", "", "walk(near)):", "walk(near)):  # here"),
        CLASSIC_MAZE,
        "(3, 1) is 1, but walk((3, 1)) goes on",
    ),
    "no-return": (DROPS_ANSWER, CLASSIC_MAZE, "go(8, 8) returned True, but its caller"),
    "no-return, outermost": (
        changed(
            OWN_SET,
            "return Walker(grid, goal).walk(start)",
            "Walker(grid, goal).walk(start)  # here",
        ),
        CLASSIC_MAZE,
        "Is a return missing?",
    ),
    "no-return, at the goal": (
        changed(CLASSIC, "goal:\n            return True", "goal:\n            return  # here"),
        CLASSIC_MAZE,
        "go(8, 8) is on the goal, but returns None",
    ),
    "bad-path": (returning("[start, goal]"), CLASSIC_MAZE, "jumps from (1, 1) to (8, 8)"),
    "bad-path, left marks": (
        changed(CLASSIC, "grid[r][c] = 3", "pass", "go(*start)", "go(*start)  # here"),
        CLASSIC_MAZE,
        "The path it marks is not legal",
    ),
    "no-evidence": (returning("True"), CLASSIC_MAZE, "even when walls shut the goal off"),
    "missed": (returning("False"), CLASSIC_MAZE, "It finds no path. This maze has a path."),
    "missed, in so many words": (returning("None"), CLASSIC_MAZE, "It finds no path."),
    "unclear": (returning("{start, goal}"), CLASSIC_MAZE, "It should be True, False, None or"),
    "error": (returning("grid[start]"), CLASSIC_MAZE, "TypeError: list indices"),
    "error, on loading": ("import no_such_module  # here\n", SHUT, "ModuleNotFoundError"),
    "input": (returning("input()"), SHUT, "waits for input"),
    "crash": (returning("__import__('os')._exit(0)"), SHUT, "ended suddenly"),
    "syntax": ("def solve(grid, start, goal)  # here\n    pass\n", SHUT, "expected ':'"),
    "no-solve": (
        "def solve(grid):  # here\n    pass\n",
        SHUT,
        "must define solve(grid, start, goal)",
    ),
}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_solver_is_told_its_fault_and_line(name):
    source, maze, words = WRONG[name]
    report = watch(source, maze).report()
    lines = [number for number, line in enumerate(source.splitlines(), 1) if "# here" in line]
    assert (report["ok"], report["kind"]) == (False, name.split(",")[0]), report
    assert [report["line"]] == (lines or [None])
    assert words in report["message"]
    assert "webapp" not in report["message"]


def test_the_first_step_that_parts_from_the_classic_is_named():
    watched = watch(changed(CLASSIC, "] = 3", "] = 3 if r != 5 else 0"))
    report, [result] = watched.report(), watched.for_player()["answers"]["moves"]
    assert "It sets (5, 1) to 0; the classic sets (5, 1) to 3" in report["message"]
    assert result["trace"]["ops"].index("0") + 1 == report["parts_at"]


def test_the_time_limit_keeps_the_replay_and_leaves_no_process(monkeypatch):
    monkeypatch.setattr(runner, "LIMITS", replace(LIMITS, watch_seconds=3))
    watched = watch(
        "import os, subprocess, sys\n"
        "def solve(grid, start, goal):\n"
        "    helper = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])\n"
        "    print(os.getpid(), helper.pid)\n"
        "    return 9 ** 9 ** len(grid)\n"
    )
    assert (watched.report()["kind"], watched.report()["line"]) == ("time", 5)
    pids = "".join(event.printed for event in watched.happened).split()
    assert len(pids) == 2
    until(lambda: all(is_gone(int(pid)) for pid in pids))


def test_json_grades_by_exit_status_and_opens_nothing(tmp_path):
    (tmp_path / "queue.py").write_text("raise ImportError")  # A student's own, of a library's name.
    (tmp_path / "right.py").write_bytes(b"\xef\xbb\xbf" + OWN_SET.replace("\n", "\r\n").encode())
    (tmp_path / "wrong.py").write_text("def solve(:")
    (tmp_path / "maze.txt").write_text("S.\n#G\n")
    for name, status in (("right.py", 0), ("wrong.py", 1), ("missing.py", 2)):
        done = command(tmp_path, "watch", name, "--maze", "maze.txt", "--json")
        assert (done.returncode, json.loads(done.stdout)["ok"]) == (status, status == 0)
        assert "Traceback" not in done.stdout + done.stderr
    assert len(list(tmp_path.iterdir())) == 4


def test_a_watch_is_not_served_to_the_network_and_never_overwrites_its_solver(tmp_path):
    assert "never served" in command(tmp_path, "--lan", "watch", "solver.py").stderr
    assert "overwrite" in command(tmp_path, "watch", "solver.py", "--out", "./solver.py").stderr


def test_the_server_does_not_even_load_what_runs_code():
    loads = (
        "import sys, webapp; webapp.create_app(); print('webapp.programs.runner' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", loads], text=True) == "False\n"


def test_the_starter_carries_its_maze_and_the_manual_s_steps_finish_it(client, tmp_path):
    starter = client.post("/api/export/starter", json={"maze": maze_json("S#./.#G/...")}).text
    solver = tmp_path / "solver.py"
    solver.write_text(starter)
    kinds = [json.loads(command(tmp_path, "watch", "solver.py", "--json").stdout)["kind"]]
    before, after = (
        starter.split("    def find_way")[0],
        starter[starter.index("    return find_way") :],
    )
    for attempt in blocks_in("watch.md", "python"):
        solver.write_text(before + attempt + after)
        report = json.loads(command(tmp_path, "watch", "solver.py", "--json").stdout)
        kinds.append(report["kind"])
    assert kinds == ["missed", "index", "right"]
    assert "5 moves" in report["message"]


def printed_steps(spacing, between):
    """The classic run, printed after each mark."""
    cells = list("".join(digit_map(CLASSIC_MAZE)))
    maps = []
    for op, cell in [(None, None), *zip(CLASSIC_RUN["ops"], CLASSIC_RUN["cells"], strict=True)]:
        if op:
            cells[cell] = "2" if op == "v" else "3"
        maps.append("".join(spacing.join(cells[at : at + 10]) + "\n" for at in range(0, 100, 10)))
    return between.join(maps)


@pytest.mark.parametrize(("spacing", "between"), [("", ""), (" ", "\n"), (", ", "step 12\n7\n")])
def test_printed_maps_replay_a_frame_a_step(spacing, between):
    watched = watch_maps(printed_steps(spacing, between), None, was_cut=False)
    [result] = watched.for_player()["answers"]["moves"]
    assert result["trace"]["cells"][1:] == CLASSIC_RUN["cells"]
    assert (watched.report()["ok"], watched.report()["order"]) == (True, "DRLU")


def test_every_recorded_final_map_is_judged_right_and_a_spoilt_one_is_not():
    for run in RECORDED_RUNS:
        maze, final = Maze(**run["maze"]), "\n".join(run["final"])
        report = watch_maps(final, maze, was_cut=False).report()
        assert (report["ok"], report["order"]) == (True, "DRLU")
        if run["found"] and final.count("2") > 2:
            assert not watch_maps(final.replace("2", "3"), maze, was_cut=False).report()["ok"]


def test_a_program_that_crashed_or_never_searched_is_not_right():
    maps = printed_steps("", "\n")
    crashed = watch_maps(
        maps + 'Exception in thread "main" java.lang.StackOverflowError\n', None, False
    )
    assert "It raises StackOverflowError." in crashed.report()["message"]
    assert "StackOverflowError" in crashed.happened[-1].printed
    assert watch_maps("\n".join(digit_map(SHUT)), SHUT, False).report()["kind"] == "unclear"


def test_the_output_of_the_page_s_own_program_can_be_piped_in(client, tmp_path):
    maze = maze_json("#####/#..G#/#.#.#/#S..#/#####")
    program = client.post("/api/programs", json={"maze": maze}).json["python"]
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    report = json.loads(command(tmp_path, "watch", "-", "--json", input=printed).stdout)
    assert report["ok"]
    assert "4 moves" in report["message"]
    assert "no map of digits" in command(tmp_path, "watch", "-", input="Exception in thread").stderr


def test_a_map_with_a_spoilt_row_is_refused_and_not_read_as_a_smaller_maze():
    rows = [" ".join(row) for row in CLASSIC_RUN["final"]]
    for spoilt in (["x" + rows[0][1:], *rows[1:]], [rows[0], "", *rows[1:]]):
        with pytest.raises(InputError, match=r"almost a row|one height"):
            watch_maps("\n".join(spoilt), None, was_cut=False)
    as_floats = "\n".join(f"[{row.replace(' ', '. ')}.]" for row in rows)
    assert watch_maps(as_floats, None, was_cut=False).report()["order"] == "DRLU"
