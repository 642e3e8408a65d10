"""Learn which of a function's arguments name a cell, from the cells that its calls touch.

The order of the arguments says nothing: many programs take (x, y) and index [y][x].
"""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice, permutations

from webapp.core import trace as events
from webapp.core.maze import Position
from webapp.programs.record import MAIN, OPENS, RETURNS, Record

Number = tuple[int, int]
"""An argument, and which of the whole numbers in its text."""
Rule = tuple[Number, Number]
"""Where a call's row and column are."""

NUMBER = re.compile(r"(?<![\w.])-?\d+(?![\d.])")
_SAMPLE_STEPS, _SAMPLE_CALLS = 30_000, 300
_MOST_NUMBERS = 8


@dataclass(eq=False)
class Sample:
    """One call, with the cells that it may be about."""

    step: int
    function: int
    before: set[Position]
    """Touched just before it began."""
    own: list[Position] = field(default_factory=list)
    """The first that it touched, itself or through a helper."""
    goes_on: bool = False
    """It calls its own function again."""


def sample_calls(record: Record, cell_of: Callable[[int], Position | None]) -> list[Sample]:
    """The first calls of a run. `cell_of` gives a touch's cell, if that is on the grid in hand."""
    samples: list[Sample] = []
    stack: list[Sample] = []
    recent: deque[Position] = deque(maxlen=3)
    for step in islice(
        record.steps_of(OPENS + RETURNS + events.READ + events.WRITE), _SAMPLE_STEPS
    ):
        op, note = chr(record.ops[step - 1]), record.notes[step - 1]
        if op in OPENS:
            for caller in stack[-2:]:
                caller.goes_on |= caller.function == note
            stack.append(Sample(step, note, set(recent)))
            samples.append(stack[-1])
        elif op in RETURNS:
            del stack[-1:]
        elif cell := cell_of(note):
            recent.append(cell)
            for call in stack[-2:]:
                if len(call.own) < 2 and not call.goes_on:
                    call.own.append(cell)
    return samples


def learn_rules(record: Record, samples: list[Sample], rows: int, cols: int) -> dict[int, Rule]:
    by_function = defaultdict(list)
    for sample in samples:
        by_function[sample.function].append(sample)
    rules = {
        function: _best_rule(record, calls[:_SAMPLE_CALLS], rows, cols)
        for function, calls in by_function.items()
        if function != MAIN
    }
    return {function: rule for function, rule in rules.items() if rule}


def _best_rule(record: Record, calls: list[Sample], rows: int, cols: int) -> Rule | None:
    votes: Counter[Rule] = Counter()
    inside: Counter[Rule] = Counter()
    cells = defaultdict(set)
    for call in calls:
        for (down, row), (across, col) in permutations(
            islice(_numbers(record, call.step), _MOST_NUMBERS), 2
        ):
            rule, cell = (down, across), (row, col)
            inside[rule] += 0 <= row < rows and 0 <= col < cols
            if cell in call.own or cell in call.before:
                votes[rule] += 1
                cells[rule].add(cell)
    likely = [rule for rule in votes if len(cells[rule]) > 1 and 2 * votes[rule] > inside[rule]]
    return max(likely, key=lambda rule: (len(cells[rule]), votes[rule]), default=None)


def _numbers(record: Record, call: int) -> Iterator[tuple[Number, int]]:
    for argument, text in enumerate(record.arguments_of(call)):
        if len(found := NUMBER.findall(text)) <= 3:
            yield from (((argument, part), int(number)) for part, number in enumerate(found))


def cell_by(rule: Rule | None, record: Record, call: int) -> Position | None:
    """It may be off the grid."""
    numbers = dict(_numbers(record, call)) if rule else {}
    return (numbers[rule[0]], numbers[rule[1]]) if rule and numbers.keys() >= set(rule) else None
