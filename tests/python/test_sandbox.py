"""`grade` keeps a program from the computer, with limits that do not depend on its load."""

import socket
import subprocess
from contextlib import nullcontext
from dataclasses import replace
from unittest.mock import Mock

import pytest

from tests.exercise_answers import ANSWERS
from tests.grading_support import SHIPPED, first_kind, grades
from tests.solvers import CLASSIC
from webapp.core.limits import LIMITS
from webapp.programs.job import Job, Task
from webapp.programs.process import limiting, sandbox

DIGITS = ANSWERS["digits"].model
ONE_CASE = {"version": 2, "function": "f", "cases": [{"args": [], "returns": "refused"}]}


def trying(attempt):
    return (
        f"def f():\n    try:\n        {attempt}\n    except Exception:\n        return 'refused'\n"
    )


def test_a_program_has_no_file_no_network_and_no_process(tmp_path):
    (tmp_path / "marks.txt").write_text("the teacher's own")
    file = repr(str(tmp_path / "marks.txt"))
    with socket.create_server(("127.0.0.1", 0)) as ours:
        ours.setblocking(False)
        port = ours.getsockname()[1]
        attempts = {
            "reads": f"return open({file}).read()",
            "writes": f"open({file}, 'w').write('forged')",
            "connects": f"import socket; socket.create_connection(('127.0.0.1', {port})).recv(1)",
            "starts": f"import subprocess; subprocess.run(['rm', {file}])",
            "asks deno": f"import js; js.Deno.removeSync({file})",
        }
        sources = {name: trying(attempt) for name, attempt in attempts.items()}
        sources["shell"] = f"import os\nos.system('rm ' + {file})\nf = lambda: 'refused'"
        sources["fetches"] = (
            f"import js\njs.fetch('http://127.0.0.1:{port}/').catch(js.Boolean)\n"
            "f = lambda: 'refused'"
        )
        found = grades(sources, ONE_CASE, is_sandboxed=True)
        with pytest.raises(BlockingIOError):
            ours.accept()
    assert {name: first_kind(one) for name, one in found.items()} == dict.fromkeys(sources)
    assert (tmp_path / "marks.txt").read_text() == "the teacher's own"


def test_time_and_memory_are_limited_and_what_the_sandbox_lacks_is_no_zero(monkeypatch):
    monkeypatch.setattr(limiting, "LIMITS", replace(LIMITS, watch_seconds=3))
    monkeypatch.setattr(sandbox, "LIMITS", replace(LIMITS, page_memory_bytes=300_000_000))
    sources = {
        "time": "def f(): return 9 ** 9 ** 9",
        "memory": "def f(): return [bytes(10 ** 8) for _ in range(9)]",
        "crash": "import os\ndef f(): os._exit(0)",
        "recursion": "def f(): return any(f() for _ in 'a')",
        "not-graded": "import numpy",
        "error": "import nmupy",
    }
    found = grades(sources, ONE_CASE, is_sandboxed=True)
    assert [first_kind(one) for one in found.values()] == list(sources)
    assert "--no-sandbox" in str(found["not-graded"].reason)


def test_recursion_through_a_cache_goes_as_deep_as_in_a_real_python():
    right = "import functools\n@functools.cache\ndef f(n): return n and n + f(n - 1)"
    fields = {**ONE_CASE, "cases": [{"args": [950], "returns": 451_725}]}
    endless = right.replace("n and ", "")
    sources = {"right": right, "endless": endless}
    sources["too deep to tell"] = f"import sys\nsys.setrecursionlimit(10 ** 6)\n{endless}"
    found = grades(sources, fields, is_sandboxed=True)
    assert [first_kind(one) for one in found.values()] == [None, "recursion", "not-graded"]


def test_java_and_a_computer_with_no_sandbox_get_rows_that_say_so(monkeypatch):
    monkeypatch.setattr(sandbox, "find_deno", lambda: "/nowhere/deno")
    found = grades({"it.py": CLASSIC, "it.java": "class A {}"}, {}, is_sandboxed=True)
    assert [(one.is_graded, "add --no-sandbox" in str(one.reason)) for one in found.values()] == [
        (False, True)
    ] * 2


def test_a_process_that_cannot_start_is_no_zero(monkeypatch):
    monkeypatch.setenv("PYTHONHOME", "/nowhere")
    monkeypatch.setattr("tests.grading_support.forked", nullcontext)
    grade = grades({"it": CLASSIC}, {})["it"]
    assert (grade.is_graded, "before the program began" in str(grade.reason)) == (False, True)


def test_the_sandbox_gives_the_grades_that_a_real_python_gives():
    sources = {
        "right": DIGITS,
        "wrong": DIGITS.replace("< 10", "<= 10"),
        "raises": DIGITS.replace("// 10", "// 0"),
        "endless": DIGITS.replace("// 10", "// 1"),
    }
    real, boxed = (
        {
            name: (str(one.reason).partition("Zero")[0], [each.kind for each in one.outcomes])
            for name, one in grades(sources, SHIPPED["digits"], is_sandboxed=is_sandboxed).items()
        }
        for is_sandboxed in (False, True)
    )
    assert (boxed, boxed["right"][0]) == (real, "None")


@pytest.mark.parametrize(
    ("share_of_a_processor", "ending", "seconds"),
    [(1, "time", 10), (0.25, "time", 40), (0.125, "crash", 60), (0, "time", 10)],
    ids=["runs", "waits for a processor", "ends in time on a very busy computer", "sleeps"],
)
def test_time_spent_waiting_for_a_processor_does_not_count(
    monkeypatch, tmp_path, share_of_a_processor, ending, seconds
):
    class MinuteLong:
        pid = now = 0

        def wait(self, timeout):
            self.now += timeout
            if self.now < 60:
                raise subprocess.TimeoutExpired("", timeout)

    child = MinuteLong()
    monkeypatch.setattr(limiting, "time", Mock(monotonic=lambda: child.now))
    measured = lambda _: (child.now * share_of_a_processor, 0, False)  # noqa: E731
    monkeypatch.setattr(limiting.Usage, "_measure", measured)
    for stream in ("output", "errors"):
        (tmp_path / stream).touch()
    job = Job("solver.py", "", tasks=[Task()])
    assert (limiting.wait_for(child, tmp_path, job), child.now) == (ending, seconds)
