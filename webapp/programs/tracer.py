"""Follows a student's code from inside its own process, and ends that process when it must."""

import ast
import inspect
import io
import os
import sys
from collections.abc import Callable
from itertools import islice
from types import FrameType
from typing import NoReturn

from webapp.core import trace as events
from webapp.core.digits import DEAD_END, OPEN, PATH, WALL
from webapp.core.limits import LIMITS
from webapp.programs.journal import Ending, Event, Journal
from webapp.programs.values import brief, cell_among, encodable

Hook = Callable[[FrameType, str, object], "Hook | None"]

_LETTER_OF_DIGIT = {
    OPEN: events.WRITE_OPEN,
    PATH: events.WRITE_PATH,
    DEAD_END: events.WRITE_DEAD_END,
}
# To a student these are part of the line that they stand on, and not calls.
_NOT_CALLS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>")
_LONGEST_PRINT = 100_000


class Tracer:
    def __init__(self, journal: Journal, digits: list[list[int]], file: str, tree: ast.AST) -> None:
        open_cells = sum(row.count(OPEN) for row in digits)
        # A right solver may need a few calls for each cell, and a few dozen steps for each call.
        self.deepest = LIMITS.runaway_depth + 3 * open_cells
        self._most_steps = LIMITS.watch_steps + LIMITS.watch_steps_a_cell * open_cells
        self._journal, self._digits, self._file = journal, digits, file
        self._meant_negatives = _negative_subscripts(tree)
        self._steps = self._depth = self.line = 0
        self._raising = False
        self.stray: Ending | None = None
        """The latest index that was too large. It is a fault only if nothing catches the error."""

    def record(self, event: Event) -> None:
        self._steps += 1
        if self._steps > self._most_steps or not self._journal.add(event):
            self.end(Ending("steps", self.line, f"{self._steps - 1:,}"))

    def end(self, ending: Ending) -> NoReturn:
        """No exception would do, as the student's code could catch it."""
        if not self._journal.add(ending):
            self._journal.add(Ending("steps", self.line, f"{self._steps:,}"))
        os._exit(0)

    def on_call(self, frame: FrameType, _event: str, _value: object) -> "Hook | None":
        code = frame.f_code
        if code.co_filename != self._file or code.co_name in _NOT_CALLS:
            return None
        names, _, _, known = inspect.getargvalues(frame)
        arguments = {name: known[name] for name in names if name in known and name != "self"}
        written = f"{code.co_name}({', '.join(map(brief, arguments.values()))})"
        site, self.line = self.line, max(frame.f_lineno, 1)
        self.record(Event(events.ENTER, self.line, cell_among(arguments), written, site))
        self._depth += 1
        if self._depth > self.deepest:
            self.end(Ending("recursion", site))
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, value: object) -> "Hook":
        self.line = frame.f_lineno or self.line
        if event == "line":
            self.record(Event(events.LINE, self.line))
        elif event == "return":
            self._depth -= 1
            op = events.RAISE if self._raising and value is None else letter_for_answer(value)
            self.record(Event(op, self.line, note=brief(value)))
            self.line = self._own_frame(frame.f_back).f_lineno if self._depth else self.line
        self._raising = event == "exception"
        return self._on_event

    def _own_frame(self, frame: FrameType | None) -> FrameType:
        while frame and frame.f_back and frame.f_code.co_filename != self._file:
            frame = frame.f_back
        assert frame
        return frame

    def touched(self, row: int, col: int, value: object, writes: bool) -> None:
        self.stray = None
        op = events.READ
        if writes:
            digit = value if type(value) is int else -1
            op = _LETTER_OF_DIGIT.get(digit, events.WRITE_OTHER)
        self.record(Event(op, self.line, (row, col), brief(value)))
        on_wall = self._digits[row][col : col + 1] == [WALL]
        if on_wall and op in (events.WRITE_PATH, events.WRITE_DEAD_END):
            self.end(Ending("wall", self.line, brief(value), (row, col)))

    def strayed(self, row: int, col: int | None) -> None:
        index, size = (row, len(self._digits)) if col is None else (col, len(self._digits[0]))
        written = f"grid[{brief(row)}]" + ("" if col is None else f"[{brief(col)}]")
        if not -size <= index < 0:
            self.stray = Ending("index", self.line, written)
            return
        frame = self._own_frame(sys._getframe())
        place = next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))
        if place not in self._meant_negatives:
            self.end(Ending("wraps", self.line, written))


def letter_for_answer(value: object) -> str:
    if value is None:
        return events.GIVE_NONE
    # Asking any other object could run the student's code.
    is_plain = type(value) in (bool, int, float, str, tuple, list, set, dict)
    return events.GIVE_FALSE if is_plain and not value else events.GIVE_TRUE


def _negative_subscripts(tree: ast.AST) -> set[tuple[int | None, ...]]:
    """Where the source says `[-1]` in so many words, it means the far side."""
    return {
        (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset)
        for node in ast.walk(tree)
        if isinstance(node, ast.Subscript)
        and isinstance(node.slice, ast.UnaryOp)
        and isinstance(node.slice.operand, ast.Constant)
    }


class Printer(io.TextIOBase):
    """Stands in for standard output."""

    encoding = "utf-8"

    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer

    def write(self, text: str) -> int:
        printed = encodable(text[:_LONGEST_PRINT])
        self._tracer.record(Event(events.PRINT, self._tracer.line, printed=printed))
        return len(text)

    def reconfigure(self, **_settings: object) -> None:
        """Programs call this to print UTF-8, which they already do here."""
