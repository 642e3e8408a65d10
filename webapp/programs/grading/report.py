"""The grades of a class: its commonest mistakes, CSV, and Gradescope's format."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass

from webapp.core.json_text import Json
from webapp.core.messages import ENGLISH, Message
from webapp.programs.grading.checker import NOT_GRADED, UNREADABLE, Outcome
from webapp.programs.grading.exercise import Case

_STOPS = Message("Stops with an error")
_NEVER_ENDS = Message("Does not end, or prints without end")
_MISTAKES = {
    "index": Message("Looks outside the grid"),
    "wraps": Message("Uses a negative index, which wraps round"),
    "recursion": Message("Recursion that does not end"),
    **dict.fromkeys(["steps", "time", "output", "not-run"], _NEVER_ENDS),
    "wall": Message("Walks through a wall"),
    "no-return": Message("Does not return its answer"),
    "bad-path": Message("Gives a path that is not legal"),
    "no-evidence": Message("Says yes where there is no path"),
    "missed": Message("Misses a path"),
    "unclear": Message("Gives an answer that is not understood"),
    "not-shortest": Message("Does not give the shortest path"),
    "wrong-count": Message("Counts the paths wrongly"),
    "no-recursion": Message("Does not use recursion"),
    "syntax": Message("Has a syntax error"),
    "no-solve": Message("Does not define solve"),
    UNREADABLE: Message("Cannot be run"),
}


@dataclass(frozen=True)
class Grade:
    file: str
    outcomes: list[Outcome]

    @property
    def passed(self) -> int:
        return sum(outcome.is_right for outcome in self.outcomes)

    @property
    def is_graded(self) -> bool:
        return self.outcomes[0].kind != NOT_GRADED

    @property
    def first_failure(self) -> Outcome | None:
        return next((outcome for outcome in self.outcomes if not outcome.is_right), None)


def spoilt() -> Message:
    return Message("The record of its run cannot be read.")


def commonest_mistakes(grades: list[Grade]) -> list[tuple[Message, int]]:
    """Each with the number of students who make it."""
    students = Counter[Message]()
    for grade in (one for one in grades if one.is_graded):
        kinds = (one.kind for one in grade.outcomes if not one.is_right)
        students.update(list(dict.fromkeys(_MISTAKES.get(kind, _STOPS) for kind in kinds)))
    return students.most_common()


def as_csv(cases: list[Case], grades: list[Grade], language: str = ENGLISH) -> str:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(
        ["file", "passed", "total", "reason", *(c.name.said_in(language) for c in cases)]
    )
    for grade in grades:
        failure = grade.first_failure
        reason = failure.words.said_in(language) if failure else ""
        marks = ["ok" if one.is_right else one.kind for one in grade.outcomes]
        passed = grade.passed if grade.is_graded else ""
        writer.writerow([_as_text(grade.file), passed, len(cases), _as_text(reason), *marks])
    # Excel needs this mark to read UTF-8. Other programs may trip on it, so ASCII goes without.
    return "\ufeff" * (not file.getvalue().isascii()) + file.getvalue()


def _as_text(words: str) -> str:
    """A spreadsheet would run text that begins like a formula."""
    return re.sub(r"\A(?=\s*[=+\-@]|[\t\r])", "'", words)


def for_gradescope(cases: list[Case], grade: Grade, language: str = ENGLISH) -> Json:
    """Its `results.json`. All text is plain, so nothing from a program is read as markup."""
    tests = [
        {
            "name": case.name.said_in(language),
            "score": int(outcome.is_right),
            "max_score": 1,
            "status": "passed" if outcome.is_right else "failed",
            "output": outcome.words.said_in(language),
            "visibility": "after_published" if case.is_hidden else "visible",
        }
        for case, outcome in zip(cases, grade.outcomes, strict=True)
    ]
    formats = {"test_output_format": "text", "test_name_format": "text"}
    return {"score": grade.passed, **formats, "tests": tests}
