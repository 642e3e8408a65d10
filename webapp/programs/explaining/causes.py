"""Find the cause of a wrong answer by experiment: change one thing, and run it again."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from webapp.core import trace as events
from webapp.core.messages import Message
from webapp.programs.checking.calls import WRONG_VALUE
from webapp.programs.checking.cases import WARNING, Case
from webapp.programs.checking.checker import Checker
from webapp.programs.checking.mazes import MISSED
from webapp.programs.explaining.mends import KEPT_DEFAULT, NO_RETURN, OWN_TEST, mends_for
from webapp.programs.findings import Finding
from webapp.programs.job import Task
from webapp.programs.record import OPENS, RETURNS, Record

_MOST_MENDS = 12
_LOST_ANSWERS = (MISSED, WRONG_VALUE, "wrong-count", "error")


def mended_by(checker: Checker, case: Case, kind: str, record: Record) -> Finding | None:
    """Return the first usual mistake without which the program passes the case."""
    others = [one for one in checker.exercise.cases() if not one.is_hidden]
    for mend, source in islice(mends_for(checker.job.source), _MOST_MENDS):
        if mend.kind == NO_RETURN and kind not in _LOST_ANSWERS:
            continue
        if mend.kind == OWN_TEST and not record.ops:
            continue  # The function was never called, so nothing that the test left is to blame.
        mended = checker.for_source(source())
        if not mended.judge([case])[0].is_right:
            continue
        if not mend.could_cheat or all(one.is_right for one in mended.judge(others, True)):
            exact = NO_RETURN if mend.kind == NO_RETURN else kind
            return Finding(exact, mend.words, mend.line, _step_at(record, mend.line))
    return None


def _step_at(record: Record, line: int) -> int | None:
    """Return the step at which a call from that line gave good news, or else the line's first."""
    sites: list[int] = []
    for step in record.steps_of(OPENS + RETURNS):
        op = chr(record.ops[step - 1])
        if op in OPENS:
            sites.append(record.lines[step - 1])
        elif sites and sites.pop() == line and op == events.GIVE_TRUE:
            return step
    return record.lines.index(line) + 1 if line in record.lines else None


def passes_with(checker: Checker, cases: list[Case], change: Callable[[Task], Task]) -> bool:
    """Return whether the program's results for the changed tasks would be right for the cases."""
    endings = checker.trials.endings([change(case.task) for case in cases], True)
    return all(one.is_right for one in checker.judge_endings(cases, endings, True))


def kept_default(checker: Checker, cases: list[Case]) -> Finding | None:
    """Return a warning if a default value makes a second call of a right program go wrong."""
    mends = [one for one in mends_for(checker.job.source) if one[0].kind == KEPT_DEFAULT]
    if not (mends and checker.exercise.function):
        return None

    def fails_twice(program: Checker) -> bool:
        endings = program.trials.endings([replace(case.task, repeats=True) for case in cases], True)
        return any(one.has_replay for one in program.judge_endings(cases, endings, True))

    for mend, source in mends[:_MOST_MENDS] if fails_twice(checker) else []:
        if not fails_twice(checker.for_source(source())):
            words = Message("A second call would go wrong. {cause}", cause=mend.words)
            return Finding(WARNING, words, mend.line)
    return None
