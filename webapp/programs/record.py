"""A run, as it is read back from its journal."""

import json
import math
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, compress, count, takewhile
from pathlib import Path
from typing import Any, TypeAlias

from webapp.core import trace as events
from webapp.core.limits import LIMITS
from webapp.programs import codes
from webapp.programs.codes import ABSENT
from webapp.programs.job import Ending
from webapp.programs.journal import DRAWING, OBJECT, STEP, TOUCH, VARIABLE

_GIVES = events.GIVE_TRUE + events.GIVE_FALSE + events.GIVE_NONE + events.MINOR_GIVE
RETURNS = _GIVES + events.RAISE + events.YIELD
OPENS = events.ENTER + events.ENTER_CACHED + events.MINOR_ENTER + events.RESUME
MAIN = 0
"""The number of the function that stands for a script's own top level."""
CALL_FILE = "<call>"
"""The name of the lines that are added to a program which never calls its function."""
HEADING_LINES = 2
"""Between two files, the listing has a blank line and the name of the second."""
_LONGEST_TEXT, _MOST_ITEMS = 48, 8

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
class Type:
    name: str
    kind: str
    """One of the kinds in `codes.py`."""
    fields: list[str] = field(default_factory=list)
    """The names of a named tuple's items."""
    is_value: bool = False
    """Whether equal objects are recorded as one, as tuples always are."""


@dataclass
class Objects:
    """Each object as it was when it was first seen."""

    types: Column = field(default_factory=_column)
    steps: Column = field(default_factory=_column)
    ends: Column = field(default_factory=_column)
    """Where its items end. They begin where those of the object before it end."""
    items: Column = field(default_factory=_column)
    """A sequence has its items here. Any other kind has keys and values by turns."""


@dataclass
class Touches:
    """Each read or write of a slot."""

    steps: Column = field(default_factory=_column)
    holders: Column = field(default_factory=_column)
    keys: Column = field(default_factory=_column)
    values: Column = field(default_factory=_column)
    outers: Column = field(default_factory=_column)
    outer_keys: Column = field(default_factory=_column)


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
    sites: Column = field(default_factory=_column)
    """For a call, its number in a waiting expression. For a touch, the holder's name."""
    touches: Touches = field(default_factory=Touches)
    variables: Variables = field(default_factory=Variables)
    objects: Objects = field(default_factory=Objects)
    types: list[Type] = field(default_factory=lambda: [Type("…", codes.INSTANCE)])
    """The first stands for an object whose description a sudden end has cut off."""
    texts: list[str] = field(default_factory=lambda: [""])
    files: list[File] = field(default_factory=list)
    functions: list[dict[str, Any]] = field(default_factory=list)
    waits: list[dict[str, Any]] = field(default_factory=list)
    wraps: list[dict[str, Any]] = field(default_factory=list)
    """The first negative index in each table, unless the source spells it out."""
    drawing: bytes = b""
    """The rows that `turtles/easel.py` has written."""
    remarks: list[str] = field(default_factory=list)
    """What a turtle program uses that a replay cannot have."""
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
        """Return a value as its language writes it. What a changeable object holds is left out."""
        if codes.is_integer(code):
            return str(code >> 1)
        if codes.is_object(code):
            kind = self.type_of(code)
            if kind.kind != codes.TUPLE:
                return {codes.LIST: "[…]", codes.INSTANCE: kind.name}.get(kind.kind, "{…}")
            items = self.first_items(code)
            parts = ["…" if codes.is_object(one) else self.text(one) for one in items[:_MOST_ITEMS]]
            return f"({', '.join(parts)}{', …' * (len(items) > _MOST_ITEMS)})"
        text = "".join(self.texts[code >> 2 : (code >> 2) + 1])
        if not text.startswith((codes.STRING, codes.CHARACTER)):
            return text.partition(codes.HIDDEN)[0]
        start, rest = text[1 : _LONGEST_TEXT + 1], "…" * (len(text) > _LONGEST_TEXT + 1)
        is_java_string = self.language == "Java" and text[0] == codes.STRING
        return (json.dumps(start, ensure_ascii=False) if is_java_string else repr(start)) + rest

    def string_of(self, code: int) -> str | None:
        text = "" if code & 3 else "".join(self.texts[code >> 2 : (code >> 2) + 1])
        return text[1:] if text.startswith(codes.STRING) else None

    def code_of(self, text: str) -> int:
        if text not in self.texts:
            self.texts.append(text)
        return 4 * self.texts.index(text)

    def type_of(self, code: int) -> Type:
        number = self.objects.types[code >> 2] if code >> 2 < len(self.objects.types) else 0
        return self.types[number if number < len(self.types) else 0]

    def kind_of(self, code: int) -> str:
        """Return an empty text for a value that is not an object."""
        return self.type_of(code).kind if code & 3 == 2 else ""

    def first_items(self, code: int) -> Column:
        ends, number = self.objects.ends, code >> 2
        if number >= len(ends):
            return _column()
        return self.objects.items[ends[number - 1] if number else 0 : ends[number]]

    def place_of(self, line: int) -> tuple[File, int]:
        file = next((one for one in reversed(self.files) if one.offset < line), File("", "", 0))
        return file, line - file.offset

    def text_of(self, line: int) -> str:
        file, number = self.place_of(line)
        return "".join(file.source.split("\n")[number - 1 : number])

    def steps_of(self, letters: str) -> Iterator[int]:
        wanted = bytes(chr(code) in letters for code in range(256))
        return compress(count(1), self.ops.translate(wanted))

    def argument_codes(self, call: int) -> Column:
        first = bisect_left(self.variables.steps, call)
        parameters = self.functions[self.notes[call - 1]]["parameters"]
        return self.variables.values[first : first + len(parameters)]

    def written(self, call: int) -> str:
        """An object is named by its parameter, because what it holds can change."""
        function = self.functions[self.notes[call - 1]]
        parts = [
            name if self.kind_of(code) not in ("", codes.TUPLE) else self.text(code)
            for name, code in zip(function["parameters"], self.argument_codes(call), strict=False)
        ]
        return f"{function['name']}({', '.join(parts[function['is_method'] :])})"

    def open_calls(self, at: float = math.inf) -> list[int]:
        """Return the calls that are open at that step, or at the last one. The oldest is first."""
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
        self.sites.append(0)

    def add_sequence(self, kind: str, items: list[int]) -> int:
        """Add an object that no recorder has seen, and return its code."""
        made_by, objects = Type(kind, kind), self.objects
        if made_by not in self.types:
            self.types.append(made_by)
        objects.types.append(self.types.index(made_by))
        objects.steps.append(len(self.ops))
        objects.items.extend(items)
        objects.ends.append(len(objects.items))
        return codes.of_object(len(objects.ends) - 1)

    def add_touch(self, op: str, line: int, holder: int, index: int, value: int) -> None:
        self.add_step(op, line, len(self.touches.steps))
        row = (len(self.ops), holder, codes.of_integer(index), value, 0, 0)
        for column, number in zip(vars(self.touches).values(), row, strict=True):
            column.append(number)

    def keep_steps(self, last: int) -> None:
        del self.ops[last:], self.lines[last:], self.notes[last:], self.sites[last:]
        for table in (self.touches, self.variables):
            kept = bisect_left(table.steps, last + 1)
            for column in vars(table).values():
                del column[kept:]


def read_record(folder: Path, sudden_ending: str) -> Record:
    """`sudden_ending` is the kind of ending for a journal that has none."""
    letters, lines, notes, sites = _read_columns(folder / "steps", STEP.size)
    types, births, sizes = _read_columns(folder / "objects", OBJECT.size)
    ends = array("i", accumulate(sizes))
    items = array("i", _read_start(folder / "items", 4 * ends[-1] if ends else 0))
    record = Record(
        Ending(sudden_ending, lines[-1] if lines else 0),
        bytearray(letters.tobytes()[::4]),
        lines,
        notes,
        sites,
        Touches(*_read_columns(folder / "touches", TOUCH.size)),
        Variables(*_read_columns(folder / "variables", VARIABLE.size)),
        Objects(types, births, ends, items),
        drawing=_read_written(folder / "drawing", DRAWING.size),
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

        # Most tables are short, and to read far into their zeros would be slow.
        rows, beyond = path.stat().st_size // row_bytes, 1
        while beyond < rows and not is_unwritten(beyond):
            beyond *= 16
        return bisect_left(range(min(beyond, rows)), True, key=is_unwritten)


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
    record.types += (Type(**fields) for fields in declared["type"])
    record.waits, record.remarks = declared["wait"], declared["remark"]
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
