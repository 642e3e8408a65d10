"""A case whose results are written down: a call of a function, or the input of a program."""

import json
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
        numbers += [int(word) for word in self.task.input.split() if word[:9].isdecimal()][:9]
        return len(json.dumps([self.task.args, self.task.input])), sum(numbers)

    def judge(self, ending: Ending) -> Outcome:
        faults = (self._wrong_value, self._wrong_change, self._wrong_output)
        found = next(filter(None, (fault(ending) for fault in faults)), None)
        if found or "returns" not in self.fields:
            return found or Outcome(RIGHT, Message("Right."))
        return Outcome(RIGHT, Message("Right: it returns {value}.", value=written(ending.returned)))

    def as_example(self) -> Json:
        expected = {name: self.fields[name] for name in RESULTS if name in self.fields}
        return {"name": self.name.as_json(), "results": results_as_written(expected)}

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
                    "After the call, argument {number}{place} is {given}, but should be "
                    "{expected}.",
                    number=index + 1,
                    place=place,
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
    return place and f" {place}", given, expected


def results_as_written(results: Json) -> dict[str, str]:
    writers: dict[str, Callable[[Plain], str]] = {
        "returns": written,
        "after": lambda args: shortened(", ".join(map(written, args))),
        "prints": lambda text: shortened("\n".join(lines_of(text))),
    }
    return {name: writers[name](value) for name, value in results.items()}


def call_as_written(function: str, args: list[Plain]) -> str:
    return f"{function}({shortened(', '.join(map(written, args)))})"
