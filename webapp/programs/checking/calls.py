"""A case whose results are written down: a call of a function, or the input of a program."""

import json
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from webapp.core.json_text import Json
from webapp.core.messages import Message
from webapp.programs.checking.cases import RIGHT, Case, Outcome
from webapp.programs.checking.comparing import EXACT, Comparison, lines_of
from webapp.programs.job import Ending, Task
from webapp.programs.plain import Plain, from_plain, shortened, written

_LONGEST_IN_A_NAME, _MOST_ROWS = 44, 12
_CLOSING = str.maketrans("[({", "])}")
RESULTS = ("returns", "after", "prints")
WRONG_VALUE, WRONG_CHANGE, WRONG_OUTPUT = "wrong-value", "wrong-change", "wrong-output"


@dataclass(frozen=True, eq=False, kw_only=True)
class CallCase(Case):
    fields: Json
    """`args` or `input`, and at least one of `returns`, `after` and `prints`."""
    comparison: Comparison

    @cached_property
    def task(self) -> Task:
        return Task(self.fields.get("args", []), self.fields.get("input", ""))

    @property
    def size(self) -> tuple[float, ...]:
        numbers = [abs(one) for one in from_plain(self.task.args) if type(one) in (int, float)]
        numbers += map(int, re.findall("[0-9]{1,9}", self.task.input[:100]))
        return len(json.dumps([self.task.args, self.task.input])), *numbers

    def judge(self, ending: Ending) -> Outcome:
        faults = (self._wrong_value, self._wrong_change, self._wrong_output)
        found = next(filter(None, (fault(ending) for fault in faults)), None)
        if found or "returns" not in self.fields:
            return found or Outcome(RIGHT, Message("Right."))
        return Outcome(RIGHT, Message("Right: it returns {value}.", value=written(ending.returned)))

    def as_example(self) -> Json:
        """`given` has the arguments that are too long for the case's name."""
        args = self.task.args
        long = [_laid_out(one) for one in args if _in_a_name(one) != written(one)]
        given = {"given": "\n\n".join(long)} if long else {}
        return {
            "name": self.name.as_json(),
            "results": given | results_as_written(self.fields, args),
        }

    def accepts(self, returned: Plain) -> bool:
        return self.comparison.are_same(from_plain(returned), from_plain(self.fields["returns"]))

    def _wrong_value(self, ending: Ending) -> Outcome | None:
        if "returns" not in self.fields or self.accepts(ending.returned):
            return None
        words = Message(
            "It returns {given}, but should return {expected}.",
            given=written(ending.returned),
            expected=written(self.fields["returns"]),
        )
        return Outcome(WRONG_VALUE, words)

    def _wrong_change(self, ending: Ending) -> Outcome | None:
        in_order = Comparison(EXACT, self.comparison.tolerance)
        for index, expected in enumerate(self.fields.get("after", [])):
            given = ending.after[index]
            if not in_order.are_same(from_plain(given), from_plain(expected)):
                place, given, expected = _narrowed(given, expected, in_order)
                words = Message(
                    "After the call, {place} is {given}, but should be {expected}.",
                    place=Message("{place} of argument {number}", place=place, number=index + 1)
                    if place
                    else Message("argument {number}", number=index + 1),
                    given=written(given),
                    expected=written(expected),
                )
                return Outcome(WRONG_CHANGE, words)
        return None

    def _wrong_output(self, ending: Ending) -> Outcome | None:
        if "prints" not in self.fields:
            return None
        expected = self.fields["prints"]
        found = [self.comparison.first_difference(one, expected) for one in ending.printed]
        if any(number == 0 for number, _, _ in found):
            return None
        number, given, wanted = found[0]
        if self.comparison.order != EXACT:
            ours, theirs = Counter(lines_of(ending.printed[0])), Counter(lines_of(expected))
            wanted = next(iter(theirs - ours), None)
            given = None if wanted is not None else next(iter(ours - theirs), given)
        values = {"given": shortened(repr(given)), "expected": shortened(repr(wanted))}
        if given is None:
            words = Message("Its output lacks the line {expected}.", **values)
        elif wanted is None:
            words = Message("Its output has a line too many: {given}.", **values)
        else:
            words = Message(
                "Line {number} of its output is {given}, but should be {expected}.",
                number=number,
                **values,
            )
        return Outcome(WRONG_OUTPUT, words)


def _narrowed(given: Plain, expected: Plain, comparison: Comparison) -> tuple[str, Plain, Plain]:
    """In a table, return the first cell that differs, because the whole is too long to read."""
    place = ""
    is_table = type(expected) is list and any(type(row) is list for row in expected)
    while is_table and type(given) is type(expected) is list and len(given) == len(expected):
        same = map(comparison.are_same, from_plain(given), from_plain(expected))
        index = list(same).index(False)
        place, given, expected = f"{place}[{index}]", given[index], expected[index]
    return place, given, expected


def results_as_written(results: Json, args: list[Plain]) -> dict[str, str]:
    """Of the arguments afterwards, write only those that change, or else the first."""

    def changed(after: list[Plain]) -> str:
        some = [now for now, before in zip(after, args, strict=True) if now != before]
        return "\n\n".join(map(_laid_out, some or after[:1]))

    writers: dict[str, Callable[[Plain], str]] = {
        "returns": written,
        "after": changed,
        "prints": lambda text: shortened("\n".join(lines_of(text))),
    }
    return {name: writers[name](results[name]) for name in RESULTS if name in results}


def _laid_out(value: Plain) -> str:
    """Write a small table of numbers one row on a line."""
    rows: list[Plain] = value if type(value) is list and 1 < len(value) <= _MOST_ROWS else [None]
    if not all(type(row) is list and {*map(type, row)} == {int} for row in rows):
        return written(value)
    return "\n".join(shortened(" ".join(map(str, row))) for row in rows)


def _in_a_name(value: Plain) -> str:
    text = written(value)
    if len(text) <= _LONGEST_IN_A_NAME:
        return text
    return f"{text[0]}…{text[0].translate(_CLOSING)}" if text[0] in "[({" else f"{text[:20]}…"


def call_as_written(function: str, args: list[Plain]) -> str:
    return f"{function}({shortened(', '.join(map(_in_a_name, args)))})"
