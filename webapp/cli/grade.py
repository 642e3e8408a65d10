"""`mazetrace grade`: check every submission in a folder or a zip file."""

import argparse
import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from webapp.cli.files import read_bytes
from webapp.core.errors import InputError
from webapp.core.json_text import decode_object
from webapp.core.limits import LIMITS
from webapp.programs.checking.cases import Case
from webapp.programs.checking.exercise import Exercise
from webapp.programs.grading.folder import Graded, Grading
from webapp.programs.grading.grades import Grade
from webapp.programs.grading.handed import (
    JAVA,
    PYTHON,
    Collector,
    bytes_to_read,
    is_litter,
    kind_of,
)
from webapp.programs.grading.pages import earlier_pages, write_grades
from webapp.programs.grading.report import as_csv, commonest_mistakes, for_gradescope
from webapp.programs.grading.submissions import sort_into_students
from webapp.readers.decoding import decoded
from webapp.readers.own import embedded_scene
from webapp.subprocesses import end_children_when_ended


def run(arguments: argparse.Namespace) -> None:
    end_children_when_ended()
    for file in filter(None, [arguments.csv, arguments.gradescope]):
        _check_place_for_grades(file, arguments)
    try:
        _grade(arguments)
    except (InputError, OSError) as error:
        if arguments.gradescope:  # With no file, Gradescope says only that the autograder failed.
            results = {
                "score": 0,
                "output": f"It was not graded: {error}.",
                "output_format": "text",
            }
            arguments.gradescope.write_text(json.dumps(results, indent=2))
        raise


def _check_place_for_grades(file: Path, arguments: argparse.Namespace) -> None:
    inputs = [Path(one).resolve() for one in (arguments.exercise, arguments.folder) if one]
    is_work = kind_of(file.name) in (PYTHON, JAVA) or file.suffix.lower() == ".zip"
    if is_work or file.resolve() in inputs or file.is_dir() or not file.parent.is_dir():
        raise InputError("bad_option", f"cannot write the grades to {file}")


def _grade(arguments: argparse.Namespace) -> None:
    exercise = _exercise_in(arguments.exercise) if arguments.exercise else Exercise()
    if arguments.out:
        if arguments.out.is_file():
            raise InputError("bad_option", f"--out needs a folder, and {arguments.out} is a file")
        earlier_pages(arguments.out)
    handed = _files_in(arguments.folder)
    found = sort_into_students(handed, exercise.function, is_one_student=bool(arguments.gradescope))
    for note in found.notes:
        print(f"Note: {_printable(str(note))}", file=sys.stderr)

    cases = exercise.cases(arguments.seed)
    grading = Grading(exercise, cases, not arguments.no_sandbox, arguments.out is not None)
    graded = _with_progress(grading.grade_all(found.submissions), len(found.submissions))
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
    """The file holds a scene, the exercise alone, or a link."""
    data = read_bytes(name)
    try:
        if len(data) > LIMITS.body_bytes:
            raise InputError("too_large", f"it has more than {LIMITS.body_bytes:,} bytes")
        if not (text := decoded(data).strip()):
            raise InputError("missing_field", "it is empty")
        fields = (not text.startswith("{") and embedded_scene(text)) or decode_object(text)
        if "exercise" not in fields and not fields.keys() & {"version", "cases", "mazes"}:
            raise InputError("missing_field", 'it has no "exercise"; save one with Share')
        return Exercise.from_json(fields.get("exercise", fields))
    except InputError as error:
        raise InputError(error.code, f"{name} is not a usable exercise file: {error}") from None


def _files_in(place: Path) -> Collector:
    if not place.exists():
        raise InputError("unreadable", f"there is no {place}")
    collector, root = Collector(), place if place.is_dir() else place.parent
    for file in _walk(place) if place.is_dir() else [place]:
        name = file.relative_to(root).as_posix() + "/" * file.is_dir()
        if (
            file.is_symlink()
            and file != place
            and not file.resolve().is_relative_to(root.resolve())
        ):
            print(
                f"Note: {_printable(name)} is a link to outside, so it is not read.",
                file=sys.stderr,
            )
        elif file.is_file() and not is_litter(name):
            with file.open("rb") as opened:
                collector.add(name, opened.read(bytes_to_read(name)))
        elif is_litter(name):
            collector.add(name, b"")
    return collector


def _walk(place: Path) -> Iterator[Path]:
    """Yield each file, and each folder that is not entered."""
    for folder, folders, files in os.walk(place):
        left_out = [
            one for one in folders if is_litter(f"{one}/") or Path(folder, one).is_symlink()
        ]
        folders[:] = sorted(set(folders) - set(left_out))
        yield from (Path(folder, name) for name in sorted([*files, *left_out]))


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
    yield _printable("The cases, from left to right: " + "; ".join(str(one.name) for one in cases))
    yield ""
    width = max(len(grade.file) for grade in grades)
    for grade in grades:
        marks = "".join("." if outcome.is_right else "X" for outcome in grade.outcomes)
        passed, marks = (grade.passed, marks) if grade.is_graded else ("-", "-" * len(cases))
        line = f"{grade.file:{width}}  {passed:>2}/{len(cases)}  {marks}  {grade.reason or ''}"
        yield _printable(line).rstrip()


def _printable(words: str) -> str:
    """A student's text must not steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in words)
