"""Grading in the page. One Python judges, and runs no program. Another one runs each program.

The judge cannot call the other. So it answers with the job that it needs, is given that job's
journal, and is asked again.
"""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from webapp.core.errors import InputError
from webapp.core.json_text import Json, encode
from webapp.core.messages import Message
from webapp.programs.browser import HOME, run_in_page
from webapp.programs.grading.checker import NOT_GRADED, UNREADABLE, Checker, Outcome
from webapp.programs.grading.exercise import Case, Exercise
from webapp.programs.grading.report import (
    Grade,
    as_csv,
    commonest_mistakes,
    for_gradescope,
    spoilt,
)
from webapp.programs.grading.submissions import Collector, Submission
from webapp.programs.job import Job, job_from
from webapp.programs.python.suspects import suspects_in
from webapp.programs.record import Record, read_record

_JOURNALS = Path("/tmp/journals")


def run_job(request: str, folder: str, save: Callable[[], object]) -> bool:
    """This is all that the Python of a program is asked."""
    fields = json.loads(request)
    run_in_page(job_from(fields["job"]), "", Path(folder), save, fields["helpers"])
    return True


class _NeedsRunError(Exception):
    pass


@dataclass
class _Desk:
    exercise: Exercise = field(default_factory=Exercise)
    cases: list[Case] = field(default_factory=list)
    collector: Collector = field(default_factory=Collector)
    submissions: list[Submission] = field(default_factory=list)
    grades: dict[int, Grade] = field(default_factory=dict)
    checkers: dict[int, Checker] = field(default_factory=dict)
    journals: dict[str, tuple[Path, str]] = field(default_factory=dict)
    """The folder and the sudden ending of each run, by its request, until they have been judged."""


_desk = _Desk()


def ask(name: str, fields: str, data: bytes = b"") -> str:
    """The reply has `error`, or `run` for a job that is needed first, or else `result`."""
    try:
        reply = {"result": _ORDERS[name](bytes(data), **json.loads(fields))}
    except _NeedsRunError as need:
        return encode({"run": need.args[0]})
    except InputError as error:
        reply = {"error": error.as_json()}
    _desk.journals.clear()
    shutil.rmtree(_JOURNALS, ignore_errors=True)
    return encode(reply)


def take_journal(request: str, folder: str, sudden_ending: str) -> bool:
    _JOURNALS.mkdir(exist_ok=True)
    kept = Path(folder).rename(_JOURNALS / str(len(_desk.journals)))
    _desk.journals[request] = kept, sudden_ending
    return True


def _begin(_: bytes, exercise: Json, seed: int | None = None) -> list[Json]:
    checked = Exercise.from_json(exercise)
    vars(_desk).update(vars(_Desk(checked, checked.cases(seed))))
    return [{"maze": case.maze, **case.name.as_json()} for case in _desk.cases]


def _add_file(data: bytes, name: str) -> None:
    _desk.collector.add(name, data)


def _list_submissions(_: bytes) -> Json:
    _desk.submissions = _desk.collector.submissions()
    listed = [{"name": one.name, "source": one.source} for one in _desk.submissions]
    return {"submissions": listed, "skipped": _desk.collector.skipped}


def _checker(index: int) -> Checker:
    one = _desk.submissions[index]

    def run(job: Job) -> Record:
        request = encode({"job": job, "helpers": one.helpers})
        if request not in _desk.journals:
            raise _NeedsRunError(request)
        return read_record(*_desk.journals[request])

    if index not in _desk.checkers:
        job = Job(str(HOME / one.file_name), one.source, seed=0)
        _desk.checkers[index] = Checker(_desk.exercise, job, run, suspects_in(one.source))
    return _desk.checkers[index]


def _grade(_: bytes, index: int) -> list[Json]:
    one = _desk.submissions[index]
    java = Message("The page cannot run Java. Use the command mazetrace grade.")
    problem, outcomes = one.problem or (java if one.is_java else None), []
    try:
        outcomes = [] if problem else _checker(index).outcomes(_desk.cases)
    except _NeedsRunError:
        raise
    except Exception:  # A program can spoil its own journal, and must fail alone.
        problem = spoilt()
    kind = NOT_GRADED if problem is java else UNREADABLE
    outcomes = [Outcome(kind, problem)] * len(_desk.cases) if problem else outcomes
    _desk.grades[index] = Grade(one.name, outcomes)
    return [outcome.as_json() for outcome in outcomes]


def _replay(_: bytes, index: int, case: int, shrinks: bool) -> Json:
    checker, maze = _checker(index), _desk.cases[case].maze
    maze = checker.smallest_like(maze) if shrinks else maze
    return {**checker.replay(maze).for_page(), "maze": maze}


def _report(_: bytes, language: str) -> Json:
    grades = list(_desk.grades.values())
    return {
        "mistakes": [{"count": n, **words.as_json()} for words, n in commonest_mistakes(grades)],
        "csv": as_csv(_desk.cases, grades, language),
        "gradescope": for_gradescope(_desk.cases, grades[0], language)
        if len(grades) == 1
        else None,
    }


_ORDERS: dict[str, Callable[..., Any]] = {
    "begin": _begin,
    "add": _add_file,
    "list": _list_submissions,
    "grade": _grade,
    "replay": _replay,
    "report": _report,
}
