"""Run a file for `show` and for `watch`."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from webapp.core.limits import LIMITS
from webapp.core.maze import Maze
from webapp.programs.findings import why_it_stopped
from webapp.programs.job import Job, Task
from webapp.programs.process.runner import run_job
from webapp.programs.python.suspects import suspects_in
from webapp.programs.shown import Shown, explain
from webapp.programs.verdicts.solver import Judged, judge_solver


def show_file(file: Path, source: str, arguments: list[str], stdin: bytes | None) -> Shown:
    return explain(run_job(Job(str(file.absolute()), source, arguments), stdin))


def watch_file(file: Path, source: str, maze: Maze) -> Judged:
    job = Job(str(file.resolve()), source, task=Task.of(maze))

    def says_yes_to(task: Task) -> bool:
        return bool(run_job(replace(job, task=task, is_recorded=False)).ending.answer)

    stopped = partial(why_it_stopped, seconds=LIMITS.watch_seconds, is_in_page=False)
    return judge_solver(run_job(job), maze, suspects_in(source), says_yes_to, stopped)
