"""What the page's Python is asked to do. It runs in a worker, through Pyodide.

The worker copies the journal's files to the page as they grow. If the worker is ended, a new one
gets them back and calls `conclude`, as the command line reads the journal of a dead child.
"""

import builtins
import importlib
import json
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

from webapp.core.errors import InputError
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.maze import Maze
from webapp.programs.findings import why_it_stopped
from webapp.programs.job import Job, Task
from webapp.programs.journal import Journal, Table
from webapp.programs.python.run import run
from webapp.programs.python.source import only_defines_solve, source_in
from webapp.programs.python.suspects import suspects_in
from webapp.programs.record import Record, read_record
from webapp.programs.shown import explain
from webapp.programs.verdicts.solver import judge_solver

HOME = Path("/home/program")


def record(request: str, folder: str, save: Callable[[], object]) -> str:
    """`request` is JSON, with a scene's `source`, `input`, `seed` and `maze`."""
    fields = json.loads(request)
    run_in_page(_job_for(fields)[0], fields["input"], Path(folder), save)
    return conclude(request, folder, "")


def conclude(request: str, folder: str, sudden_ending: str) -> str:
    """The run as the page takes it. A program that had to be stopped is not run again."""
    job, maze = _job_for(json.loads(request))
    run_record = read_record(Path(folder), sudden_ending or "crash")

    def says_yes_to(task: Task) -> bool:
        again = replace(job, task=task, is_recorded=False)
        return not sudden_ending and bool(_run_aside(again, Path(f"{folder}-again")).ending.answer)

    if maze:
        stopped = partial(why_it_stopped, seconds=LIMITS.program_seconds, is_in_page=True)
        shown = judge_solver(run_record, maze, suspects_in(job.source), says_yes_to, stopped).shown
    else:
        shown = explain(run_record, is_in_page=True)
    return json.dumps(shown.for_page(), default=vars)


def text_of(data: memoryview) -> str:
    """Empty for a file that is not text."""
    try:
        return source_in(bytes(data))
    except InputError:
        return ""


def _job_for(fields: Json) -> tuple[Job, Maze | None]:
    maze = (
        Maze(**fields["maze"]) if fields["maze"] and only_defines_solve(fields["source"]) else None
    )
    task = Task.of(maze) if maze else None
    return Job(str(HOME / "main.py"), fields["source"], [], task, fields["seed"]), maze


def _run_aside(job: Job, folder: Path) -> Record:
    run_in_page(job, "", folder, lambda: None)
    return read_record(folder, "crash")


def run_in_page(
    job: Job,
    typed: str,
    folder: Path,
    save: Callable[[], object],
    helpers: dict[str, str] | None = None,
) -> None:
    os.chdir("/")
    for fresh in (folder, HOME):
        shutil.rmtree(fresh, ignore_errors=True)
        fresh.mkdir(parents=True)
    os.chdir(HOME)
    for name, source in {**(helpers or {}), job.file: job.source}.items():
        Path(name).write_text(source, encoding="utf-8", errors="replace")
    importlib.invalidate_caches()
    (folder / "input").write_text(typed, encoding="utf-8", errors="replace")
    for descriptor, (name, mode) in enumerate(
        [("input", "rb"), ("output", "ab"), ("errors", "ab")]
    ):
        with (folder / name).open(mode) as file:
            os.dup2(file.fileno(), descriptor)

    with ExitStack() as undo:
        flushes: list[Callable[[], None]] = []

        def open_table(name: str) -> Table:
            table = undo.enter_context((folder / name).open("wb", buffering=2**18))
            flushes.append(table.flush)
            return table

        def flush_and_save() -> None:
            for flush in flushes:
                flush()
            save()

        undo.callback(vars(builtins).update, dict(vars(builtins)))
        undo.callback(_forget_own_modules)
        run(job, Journal(open_table, flush_and_save), undo)


def _forget_own_modules() -> None:
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(str(HOME)):
            vars(sys.modules.pop(name)).clear()
    sys.modules["__main__"] = type(sys)("__main__")
