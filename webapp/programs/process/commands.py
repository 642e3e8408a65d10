"""Run a file for `show` and for `watch`."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from webapp.core.limits import LIMITS
from webapp.core.maze import Maze
from webapp.programs.findings import why_it_stopped
from webapp.programs.job import Job, Task
from webapp.programs.process.languages import language_of
from webapp.programs.shown import Shown, explain
from webapp.programs.verdicts.solver import Judged, judge_solver


def show_file(file: Path, source: str, arguments: list[str], stdin: bytes | None) -> Shown:
    with language_of(file).runner(file.absolute(), source) as run:
        return explain(run(Job(str(file.absolute()), source, arguments), stdin))


def watch_file(file: Path, source: str, maze: Maze) -> Judged:
    job, language = Job(str(file.resolve()), source, task=Task.of(maze)), language_of(file)
    stopped = partial(why_it_stopped, seconds=LIMITS.watch_seconds, is_in_page=False)
    with language.runner(file.resolve(), source) as run:

        def says_yes_to(task: Task) -> bool:
            return bool(run(replace(job, task=task, is_recorded=False), b"").ending.answer)

        return judge_solver(run(job, b""), maze, language.suspects_in(source), says_yes_to, stopped)
