"""Grade submissions on the command line, on every core."""

import multiprocessing
import os
import signal
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from webapp.core.errors import InputError
from webapp.core.maze import Maze
from webapp.programs.grading.checker import NOT_GRADED, UNREADABLE, Checker, Outcome
from webapp.programs.grading.exercise import Case, Exercise
from webapp.programs.grading.report import Grade, spoilt
from webapp.programs.grading.submissions import Submission
from webapp.programs.job import Job
from webapp.programs.process.forking import run_forked
from webapp.programs.process.languages import language_of
from webapp.programs.process.runner import PYTHON_SETTINGS
from webapp.programs.shown import Shown


@dataclass(frozen=True)
class Graded:
    grade: Grade
    replays: dict[tuple[str, int], tuple[Shown, Maze]]
    """On the smallest maze, by the kind and the line of each failure."""


def grade_all(
    submissions: list[Submission], exercise: Exercise, cases: list[Case], with_replays: bool
) -> Iterator[Graded]:
    """In their order, each as soon as it is ready."""
    os.environ.update({**PYTHON_SETTINGS, **os.environ})
    cores = min(os.cpu_count() or 1, len(submissions))
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _end_when_asked)
    try:
        yield from pool.map(partial(grade_one, exercise, cases, with_replays), submissions)
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _end_when_asked() -> None:
    """By an exception, so that the program in hand is ended too."""

    def leave(*_: object) -> None:
        raise SystemExit

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, leave)


def grade_one(exercise: Exercise, cases: list[Case], with_replays: bool, one: Submission) -> Graded:
    try:
        if not one.problem:
            return _run(exercise, cases, with_replays, one)
        outcome = Outcome(UNREADABLE, one.problem)
    except InputError as error:  # There is no JDK.
        outcome = Outcome(NOT_GRADED, error.words)
    except Exception:  # A program can spoil its own journal, and must fail alone.
        outcome = Outcome(UNREADABLE, spoilt())
    return Graded(Grade(one.name, [outcome] * len(cases)), {})


def _run(exercise: Exercise, cases: list[Case], with_replays: bool, one: Submission) -> Graded:
    # In a folder of its own, so that it imports no classmate's file, and writes over none.
    with (
        tempfile.TemporaryDirectory(prefix="mazetrace-", ignore_cleanup_errors=True) as home,
        chdir(home),
    ):
        for name, source in {**one.helpers, one.file_name: one.source}.items():
            Path(name).write_text(source, encoding="utf-8", errors="replace")
        file = Path(home, one.file_name).resolve()
        language = language_of(file)
        with language.runner(file, one.source) if one.is_java else nullcontext(run_forked) as run:
            job, suspects = Job(str(file), one.source, seed=0), language.suspects_in(one.source)
            checker = Checker(exercise, job, lambda job: run(job, b""), suspects)
            outcomes, replays = checker.outcomes(cases), {}
            for case, outcome in zip(cases, outcomes, strict=True) if with_replays else []:
                if outcome.has_replay and (outcome.kind, outcome.line) not in replays:
                    maze = checker.smallest_like(case.maze)
                    replays[outcome.kind, outcome.line] = checker.replay(maze), maze
    return Graded(Grade(one.name, outcomes), replays)
