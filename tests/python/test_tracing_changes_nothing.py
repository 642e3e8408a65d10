"""A recorded run against a plain one, on each version of Python."""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from tests.forking import run_forked
from tests.scripts import SCRIPTS
from tests.support import CLASSIC_RUN, ROOT, SHARED_DATA, maze_json, require
from webapp.programs.job import Job
from webapp.programs.shown import explain
from webapp.puzzles import ROUTES
from webapp.puzzles.maze.solvers import ALGORITHMS

TYPED, ARGUMENTS = "Ada\n1 2\n3\n", ["--flag", "two words"]

SHOW = """
import json, sys
from pathlib import Path
from tests.forking import run_forked
from webapp.programs.process import languages
from webapp.programs.process.commands import show_file
if sys.argv[1] == "forked":
    languages.run_python = run_forked
for file, arguments, typed in json.load(sys.stdin):
    shown = show_file(Path(file), Path(file).read_text(), arguments, typed.encode())
    print(json.dumps(shown.report()))
"""
# Counts calls with Python's own profiler, which our recorder does not use.
COUNT = """
import collections, json, runpy, sys
sys.argv, counts = sys.argv[1:], collections.Counter()
def count(frame, event, _):
    if event == "call" and frame.f_code.co_filename == sys.argv[0] and frame.f_code.co_flags & 1:
        counts[frame.f_code.co_name] += 1
sys.setprofile(count)
runpy.run_path(sys.argv[0], run_name="__main__")
print(json.dumps({name: n for name, n in counts.items() if "<" not in name}), file=sys.stderr)
"""


@pytest.fixture(params=["3.11", "3.12", "3.13", "3.14"])
def python(request, monkeypatch, tmp_path_factory):
    version = request.param
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    if sys.version.startswith(version):
        return sys.executable
    places = [ROOT / ".tools" / f"python{version}" / "bin", *os.get_exec_path()]
    found = filter(None, (shutil.which(f"python{version}", path=place) for place in places))
    working = next(filter(can_run, found), None)
    require(working, f"Python {version}")
    subprocess.run([working, "-m", "compileall", "-q", ROOT / "webapp"], check=True)
    # The commands need only psutil, which is built for every version of Python at once.
    libraries = tmp_path_factory.mktemp("libraries")
    (libraries / "psutil").symlink_to(Path(psutil.__file__).parent)
    monkeypatch.setenv("PYTHONPATH", f"{ROOT}{os.pathsep}{libraries}")
    return working


def can_run(program):
    """pyenv has a shim for each version that it knows, even for those that are switched off."""
    return subprocess.run([program, "--version"], capture_output=True).returncode == 0


def check_against_plain_runs(python, jobs, folder, start="forked"):
    options = {"cwd": folder, "capture_output": True, "text": True}
    done = subprocess.run([python, "-P", "-c", SHOW, start], input=json.dumps(jobs), **options)
    assert done.stderr == ""
    reports = list(map(json.loads, done.stdout.splitlines()))
    for (file, arguments, typed), report in zip(jobs, reports, strict=True):
        plain = subprocess.run([python, "-B", file, *arguments], input=typed, **options)
        assert report["output"] == plain.stdout, (file, report["message"])
        assert report["ended"] == ("error" if plain.returncode else "finished"), report
        if plain.returncode:
            line = re.findall(r"line (\d+), in", plain.stderr)[-1]
            assert plain.stderr.splitlines()[-1].startswith(report["error"]["type"])
            # Plain Python may run out of depth inside a comparison. We name the call.
            assert report["error"]["line"] == int(line) or "Endless" in report["message"]
    return reports


def written(folder, sources):
    for number, source in enumerate(sources):
        (folder / f"program{number}.py").write_text(source, encoding="utf-8")
        yield f"program{number}.py"


def test_the_odd_corners_of_the_language(python, tmp_path):
    jobs = [(file, ARGUMENTS, TYPED) for file in written(tmp_path, SCRIPTS.values())]
    reports = check_against_plain_runs(python, jobs, tmp_path, start="real")
    assert [report["ended"] for report in reports].count("error") == 1


def test_every_listing_of_ours(python, tmp_path):
    mazes = {"all-paths": maze_json("S../.../..G")}
    scenes = [
        {"maze": mazes.get(name, CLASSIC_RUN["maze"]), "algorithm": name} for name in ALGORITHMS
    ]
    scenes += [
        {**scenes[0], "mistake": name} for name in ("no-mark", "no-base-case", "ignore-result")
    ]
    scenes += [{"algorithm": "queens", "n": 6, "all": is_all} for is_all in (False, True)]
    files = list(written(tmp_path, (ROUTES["programs"](scene)["python"] for scene in scenes)))
    reports = check_against_plain_runs(python, [(file, [], "") for file in files], tmp_path)
    assert (reports[0]["grids"][0]["rows"], reports[0]["grids"][0]["cols"]) == (10, 10)
    counted = subprocess.run([python, "-c", COUNT, files[0]], cwd=tmp_path, capture_output=True)
    assert reports[0]["calls"] == json.loads(counted.stderr)


@pytest.mark.skipif(not SHARED_DATA.is_dir(), reason="other people's files are not here")
def test_other_people_s_programs(python):
    folder = SHARED_DATA / "programs"
    cases = list(map(json.loads, (folder / "index.jsonl").read_text().splitlines()))
    cases = [case for case in cases if case["file"].endswith(".py")]
    jobs = [
        (
            case["file"],
            case["arguments"],
            (folder / case["input"]).read_text() if case["input"] else "",
        )
        for case in cases
    ]
    for case, report in zip(cases, check_against_plain_runs(python, jobs, folder), strict=True):
        grid = next(([one["rows"], one["cols"]] for one in report["grids"]), None)
        assert (report["output"], grid) == (case["output"], case["grid"])
        assert report["calls"][case["function"]] == case["calls"]


THROUGH_ANY = """
def solve(grid, start, goal):
    def go(r, c):
        if not (0 <= r < 4 and 0 <= c < len(grid[0])) or grid[r][c]:
            return False
        grid[r][c] = 2
        return (r, c) == goal or any(go(r + a, c + b) for a, b in [(1, 0), (-1, 0), (0, 1)])
    return go(*start)
"""
WATCH = f"""
from pathlib import Path
from webapp import Maze
from webapp.programs.process.commands import watch_file
maze = Maze(["." * 2000] * 4, (0, 0), [(0, 1999)])
print(watch_file(Path("solver.py"), {THROUGH_ANY!r}, maze).report()["message"])
"""


def test_a_right_solver_may_go_deep_through_any(python):
    printed = subprocess.check_output([python, "-c", WATCH], cwd=ROOT, text=True)
    assert printed.startswith("Right: the path it marks is legal, with 7,999 moves.")


# At one line of one thread, which may be a line of a hook, a second thread gets its turn.
CUT_IN = """
import itertools, sys, threading
table, shared, lines = [[0] * 3 for _ in range(2)], {"": ["a", "b"]}, itertools.count()
def fill(row):
    rows = shared[""]
    table[row][row + 1] = row + 5
rival = threading.Thread(target=lambda: (shared[""].clear(), fill(1)))
turn = lambda *_: next(lines) == int(sys.argv[1]) and (rival.start() or rival.join(0.005)) or turn
first = threading.Thread(target=lambda: (sys.settrace(turn), fill(0), sys.settrace(None)))
first.start()
first.join()
print(rival.ident and rival.join() or table, next(lines))
"""


def test_a_second_thread_may_cut_in_at_any_line_of_a_hook():
    def run_with_a_cut_at(line):
        report = explain(run_forked(Job("/nowhere/cut.py", CUT_IN, [str(line)]), b"")).report()
        table, _, lines = report["output"].rpartition(" ")
        return [table, report["calls"], report["ended"]], lines

    # With no cut, it only counts its lines. Each run mostly waits, so several go at once.
    _, lines = run_with_a_cut_at(-1)
    with ThreadPoolExecutor(4) as pool:
        runs = [run for run, _ in pool.map(run_with_a_cut_at, range(int(lines)))]
    assert len(runs) > 100
    right = ["[[0, 5, 0], [0, 0, 6]]", {"fill": 2}, "finished"]
    assert {line: run for line, run in enumerate(runs) if run != right} == {}
