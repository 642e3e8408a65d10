"""A run, as it is read back from its journal."""

import json
import math
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress, count, takewhile
from pathlib import Path
from typing import Any, TypeAlias

from webapp.core import trace as events
from webapp.core.limits import LIMITS
from webapp.programs.job import Ending
from webapp.programs.journal import ABSENT, STEP, TOUCH, VARIABLE

RETURNS = events.GIVE_TRUE + events.GIVE_FALSE + events.GIVE_NONE + events.RAISE + events.YIELD
OPENS = events.ENTER + events.RESUME
MAIN = 0
"""The number of the function that stands for a script's own top level."""
HEADING_LINES = 2
"""Between two files, the listing has a blank line and the name of the second."""

Column: TypeAlias = "array[int]"


def _column() -> Column:
    return array("i")


@dataclass
class File:
    path: str
    source: str
    offset: int
    """The lines of all files are numbered as one. This many come before this file's."""

    @property
    def name(self) -> str:
        return Path(self.path).name


@dataclass
class Grid:
    name: str
    kind: str
    """`table`, `row` (a flat list), `positions` (a set or list of them) or `dict` (by position)."""
    first: list[list[int]]
    is_lost: bool = False
    """The recorder gave up on it, because following it cost too much."""


@dataclass
class Touches:
    steps: Column = field(default_factory=_column)
    grids: Column = field(default_factory=_column)
    rows: Column = field(default_factory=_column)
    cols: Column = field(default_factory=_column)
    values: Column = field(default_factory=_column)

    def add(self, *fields: int) -> None:
        for column, value in zip(vars(self).values(), fields, strict=True):
            column.append(value)


@dataclass
class Variables:
    steps: Column = field(default_factory=_column)
    calls: Column = field(default_factory=_column)
    names: Column = field(default_factory=_column)
    values: Column = field(default_factory=_column)


@dataclass
class Record:
    """Steps count from 1, so step `n` is at index `n - 1`. A call is known by its first step."""

    ending: Ending
    ops: bytearray = field(default_factory=bytearray)
    lines: Column = field(default_factory=_column)
    notes: Column = field(default_factory=_column)
    """A call's function, a returned value, a touch's index, or where a print begins."""
    touches: Touches = field(default_factory=Touches)
    variables: Variables = field(default_factory=Variables)
    texts: list[str] = field(default_factory=lambda: [""])
    files: list[File] = field(default_factory=list)
    functions: list[dict[str, Any]] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)
    wraps: list[dict[str, Any]] = field(default_factory=list)
    """The first negative index in each grid, unless the source spells it out."""
    calls: dict[str, int] = field(default_factory=dict)
    output: bytes = b""
    printed_at: list[tuple[int, int]] = field(default_factory=list)
    """A step, and how many bytes of the output came before it."""
    errors: bytes = b""
    truncated: bool = False
    results: list[Ending] = field(default_factory=list)
    """How each task ended, in a job that is not recorded."""
    language: str = "Python"
    """Only for naming it in a sentence."""

    def text(self, code: int) -> str:
        return str(code >> 1) if code & 1 else self.texts[code >> 1]

    def place_of(self, line: int) -> tuple[File, int]:
        file = next((one for one in reversed(self.files) if one.offset < line), File("", "", 0))
        return file, line - file.offset

    def text_of(self, line: int) -> str:
        file, number = self.place_of(line)
        return "".join(file.source.split("\n")[number - 1 : number])

    def steps_of(self, letters: str) -> Iterator[int]:
        wanted = bytes(chr(code) in letters for code in range(256))
        return compress(count(1), self.ops.translate(wanted))

    def function_of(self, call: int) -> str:
        return str(self.functions[self.notes[call - 1]]["name"])

    def arguments_of(self, call: int) -> list[str]:
        steps = self.variables.steps
        first = bisect_left(steps, call)
        return list(
            map(self.text, self.variables.values[first : bisect_left(steps, call + 1, first)])
        )

    def written(self, call: int) -> str:
        return f"{self.function_of(call)}({', '.join(self.arguments_of(call))})"

    def open_calls(self, at: float = math.inf) -> list[int]:
        """Those that have not returned at that step, or at the last one. The oldest is first."""
        stack = []
        for step in takewhile(lambda step: step <= at, self.steps_of(OPENS + RETURNS)):
            if chr(self.ops[step - 1]) in OPENS:
                stack.append(step)
            elif stack:
                stack.pop()
        return stack

    def add_step(self, op: str, line: int, note: int = ABSENT) -> None:
        self.ops.append(ord(op))
        self.lines.append(line)
        self.notes.append(note)

    def add_touch(self, op: str, line: int, grid: int, row: int, col: int, value: int) -> None:
        self.add_step(op, line, len(self.touches.steps))
        self.touches.add(len(self.ops), grid, row, col, value)

    def keep_steps(self, last: int) -> None:
        del self.ops[last:], self.lines[last:], self.notes[last:]
        for table in (self.touches, self.variables):
            kept = bisect_left(table.steps, last + 1)
            for column in vars(table).values():
                del column[kept:]


def read_record(folder: Path, sudden_ending: str) -> Record:
    """`sudden_ending` is the kind of ending for a journal that has none."""
    codes, lines, notes = _read_columns(folder / "steps", STEP.size)
    record = Record(
        Ending(sudden_ending, lines[-1] if lines else 0),
        bytearray(codes.tobytes()[::4]),
        lines,
        notes,
        Touches(*_read_columns(folder / "touches", TOUCH.size)),
        Variables(*_read_columns(folder / "variables", VARIABLE.size)),
        output=_read_start(folder / "output", LIMITS.program_output_bytes),
        errors=_read_start(folder / "errors", LIMITS.program_output_bytes),
    )
    _read_notes(folder / "notes", record)
    record.printed_at = [(step, notes[step - 1]) for step in record.steps_of(events.PRINT)]
    return record


def _read_start(path: Path, most: int) -> bytes:
    with path.open("a+b") as file:
        file.seek(0)
        return file.read(min(most, path.stat().st_size))


def _read_written(path: Path, row_bytes: int) -> bytes:
    return _read_start(path, _count_rows(path, row_bytes) * row_bytes)


def _count_rows(path: Path, row_bytes: int) -> int:
    """A table may end in zeros that were never written. No row begins with four of them."""
    with path.open("a+b", buffering=0) as file:

        def is_unwritten(row: int) -> bool:
            file.seek(row * row_bytes)
            return not any(file.read(4))

        return bisect_left(range(path.stat().st_size // row_bytes), True, key=is_unwritten)


def _read_columns(path: Path, row_bytes: int) -> list[Column]:
    numbers, width = array("i", _read_written(path, row_bytes)), row_bytes // 4
    return [numbers[column::width] for column in range(width)]


def _read_notes(path: Path, record: Record) -> None:
    whole_lines = _read_written(path, 1).rpartition(b"\n")[0]
    declared: dict[str, list[Any]] = defaultdict(list)
    for note in json.loads(b"[%s]" % whole_lines.replace(b"\n", b",")):
        if isinstance(note, str):
            record.texts.append(note)
        else:
            declared[next(iter(note))] += note.values()
    record.files = [File(**file) for file in declared["file"]]
    record.functions, record.wraps = declared["function"], declared["wrap"]
    record.grids = [Grid(**grid) for grid in declared["grid"]]
    for number in declared["lost"]:
        record.grids[number].is_lost = True
    record.truncated = bool(declared["truncated"])

    record.results = [Ending(**fields) for fields in declared["result"]]
    for fields in declared["ending"][:1]:
        record.ending = Ending(**fields)
    entered = (record.notes[step - 1] for step in record.steps_of(events.ENTER))
    counts = enumerate(declared["counts"][0]) if declared["counts"] else Counter(entered).items()
    for number, calls in counts:
        if calls and number != MAIN:
            name = record.functions[number]["name"]
            record.calls[name] = record.calls.get(name, 0) + calls
