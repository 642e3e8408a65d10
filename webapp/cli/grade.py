"""`mazetrace grade`: check every submission in a folder or a zip file."""

import argparse
import json
import signal
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from webapp.cli.files import read_bytes
from webapp.core.errors import InputError
from webapp.core.limits import LIMITS
from webapp.programs.grading.exercise import Case, Exercise
from webapp.programs.grading.folder import Graded, grade_all
from webapp.programs.grading.pages import write_grades
from webapp.programs.grading.report import Grade, as_csv, commonest_mistakes, for_gradescope
from webapp.programs.grading.submissions import Collector, Submission, is_wanted
from webapp.readers import read_file


def run(arguments: argparse.Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the programs end too.
    exercise = _exercise_in(arguments.exercise) if arguments.exercise else Exercise()
    cases, submissions = exercise.cases(arguments.seed), _submissions_in(arguments.folder)
    if arguments.gradescope and len(submissions) > 1:
        raise InputError("bad_option", f"--gradescope needs one submission, not {len(submissions)}")
    for file in filter(None, [arguments.csv, arguments.gradescope]):
        if is_wanted(file.name) or not file.parent.is_dir():
            raise InputError("bad_option", f"cannot write the grades to {file}")

    graded = grade_all(submissions, exercise, cases, with_replays=arguments.out is not None)
    graded = _with_progress(graded, len(submissions))
    grades = (
        write_grades(arguments.out, cases, graded)
        if arguments.out
        else [one.grade for one in graded]
    )
    if arguments.csv:
        arguments.csv.write_text(
            as_csv(cases, grades), encoding="utf-8", errors="replace", newline=""
        )
    if arguments.gradescope:
        arguments.gradescope.write_text(json.dumps(for_gradescope(cases, grades[0]), indent=2))
    print("\n".join(_table(cases, grades)))


def _exercise_in(name: str) -> Exercise:
    fields = read_file(read_bytes(name)).scene.activities.get("exercise")
    if fields is None:
        raise InputError("missing_field", f"{name} is not an exercise file as Share saves it")
    return Exercise.from_json(fields)


def _submissions_in(place: Path) -> list[Submission]:
    if not place.exists():
        raise InputError("unreadable", f"there is no {place}")
    collector, root = Collector(), place if place.is_dir() else place.parent
    for file in filter(Path.is_file, sorted(place.rglob("*")) if place.is_dir() else [place]):
        name = file.relative_to(root).as_posix()
        most = LIMITS.submission_bytes if name.lower().endswith(".zip") else LIMITS.body_bytes
        with file.open("rb") as opened:
            collector.add(name, opened.read(most + 1) if is_wanted(name) else b"")
    for name in collector.skipped:
        print(f"Note: {_printable(name)} is not a program, so it is not graded.", file=sys.stderr)
    return collector.submissions()


def _with_progress(graded: Iterable[Graded], total: int) -> Iterator[Graded]:
    for done, one in enumerate(graded, 1):
        ending = "\r" if sys.stderr.isatty() and done < total else "\n"
        print(f"Graded {done} of {total}", end=ending, file=sys.stderr, flush=True)
        yield one


def _table(cases: list[Case], grades: list[Grade]) -> Iterator[str]:
    if mistakes := commonest_mistakes(grades):
        yield "The commonest mistakes, by number of students:"
        yield from (f"{count:5}  {words}" for words, count in mistakes)
        yield ""
    yield "The mazes, from left to right: " + "; ".join(str(case.name) for case in cases)
    yield ""
    width = max(len(grade.file) for grade in grades)
    for grade in grades:
        marks = "".join("." if outcome.is_right else "X" for outcome in grade.outcomes)
        reason = grade.first_failure.words if grade.first_failure else ""
        passed = grade.passed if grade.is_graded else "-"
        line = f"{grade.file:{width}}  {passed:>2}/{len(cases)}  {marks}  {reason}"
        yield _printable(line).rstrip()


def _printable(words: str) -> str:
    """A student's text must not steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in words)
