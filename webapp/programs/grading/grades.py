"""Grade one submission. The page and the command line both do it this way."""

from contextlib import suppress
from dataclasses import dataclass, replace

from webapp.core.messages import Message
from webapp.programs.checking.cases import NOT_GRADED, Case, Outcome
from webapp.programs.checking.checker import Checker
from webapp.programs.explaining.causes import kept_default
from webapp.programs.explaining.replays import first_to_show, replay
from webapp.programs.grading.submissions import Submission
from webapp.programs.shown import at_line


@dataclass(frozen=True)
class Grade:
    file: str
    outcomes: list[Outcome]
    reason: Message | None = None
    """The failure to begin with, and its cause if that is known. Or else a warning."""

    @property
    def passed(self) -> int:
        return sum(outcome.is_right for outcome in self.outcomes)

    @property
    def is_graded(self) -> bool:
        return self.outcomes[0].kind != NOT_GRADED


def refused(file: str, cases: list[Case], refusal: Outcome) -> Grade:
    return Grade(file, [refusal] * len(cases), refusal.words)


def spoilt() -> Outcome:
    """A program can spoil its own journal. But the fault could be ours, so this is no zero."""
    return Outcome(NOT_GRADED, Message("The record of its run cannot be read."))


def grade_of(one: Submission, checker: Checker, cases: list[Case], is_sandboxed: bool) -> Grade:
    grade = _grade(one.name, checker, cases, is_sandboxed)
    if not one.rivals or grade.passed == len(cases):
        return grade
    words = Message(
        "{reason} The student also handed in {files}, which may be the one to grade.",
        reason=grade.reason,
        files=", ".join(one.rivals),
    )
    return replace(grade, reason=words)


def _grade(file: str, checker: Checker, cases: list[Case], is_sandboxed: bool) -> Grade:
    if is_sandboxed and (module := checker.missing_in_sandbox(cases)):
        words = Message(
            "It needs {module}, which the sandbox does not have. To grade it, read it, and then "
            "run mazetrace grade --no-sandbox.",
            module=module,
        )
        return refused(file, cases, Outcome(NOT_GRADED, words))
    outcomes = checker.outcomes(cases)
    if (index := first_to_show(outcomes)) is None:
        with suppress(Exception):  # An explanation may be absent, and never changes a grade.
            if warning := kept_default(checker, [case for case in cases if not case.is_hidden]):
                return Grade(file, outcomes, at_line(checker.record(), warning.line, warning.words))
        return Grade(file, outcomes)
    with suppress(Exception):
        outcomes[index] = _with_cause(checker, outcomes[index], cases[index])
    name, words = cases[index].name, outcomes[index].words
    if checker.exercise.rules or str(words).startswith(str(name)):
        return Grade(file, outcomes, words)
    return Grade(file, outcomes, Message("{name}: {words}", name=name, words=words))


def _with_cause(checker: Checker, failure: Outcome, case: Case) -> Outcome:
    """Only this one run is recorded. The program fails whatever the record shows."""
    if failure.kind in ("time", "syntax", "no-solve", "output", "memory"):
        return failure
    shown = replay(checker, failure).shown
    cause = shown.findings[0]
    if cause.words is failure.bare_words:
        return failure
    words = shown.words_of(cause)
    if any(finding.words is failure.bare_words for finding in shown.findings):
        words = Message("{symptom} {cause}", symptom=failure.words, cause=words)
    elif failure.case in case.behind:
        words = Message("On a small maze behind this one: {words}", words=words)
    return replace(failure, placed_words=words, cause=cause.kind)
