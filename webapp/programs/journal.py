"""What a recorder writes while a program runs: a few files, which outlive a sudden end.

`steps`, `touches` and `variables` are tables of 32-bit integers. `notes` has one JSON value a
line. `output` and `errors` are what the program printed. docs/architecture.md has the columns.
"""

import json
from collections.abc import Callable
from json.encoder import encode_basestring_ascii
from struct import Struct
from typing import Protocol

from webapp.core.limits import LIMITS

STEP, TOUCH, VARIABLE = Struct("<3i"), Struct("<5i"), Struct("<4i")
TABLES = ("steps", "touches", "variables", "notes")
TABLE_BYTES = 2 * LIMITS.program_table_bytes
"""The limit is checked only now and then, so a table needs room to spare."""

ABSENT = 0
"""The code of a cell or variable that does not exist. An odd code is a small integer, and an even
one is a text."""
SMALL = 2**29

_CHECK_EVERY_STEPS = 8192
_pack_step, _pack_touch, _pack_variable = STEP.pack, TOUCH.pack, VARIABLE.pack


class OutOfSteps(BaseException):
    """Each later step raises it again, so a program cannot catch it and go on."""


class Table(Protocol):
    def write(self, data: bytes, /) -> int: ...

    def tell(self) -> int: ...


class Journal:
    def __init__(self, open_table: Callable[[str], Table], save: Callable[[], object]) -> None:
        """`save` is called now and then, for a host that must copy the tables somewhere safe."""
        self._tables = [open_table(name) for name in TABLES]
        self._add_step, self._add_touch, self._add_variable, self._add_note = (
            table.write for table in self._tables
        )
        self.save = save
        self.on_full: Callable[[], None] = lambda: None
        self.steps = self.touches = 0
        self.is_full = False
        self.most_steps = 0
        self._next_check = _CHECK_EVERY_STEPS
        self._codes = {"": ABSENT}

    def step(self, op: int, line: int, note: int = 0) -> None:
        self._add_step(_pack_step(op, line, note))
        self.steps += 1
        if self.steps >= self._next_check:
            if 0 < self.most_steps <= self.steps:
                raise OutOfSteps
            self._next_check = min(self.steps + _CHECK_EVERY_STEPS, LIMITS.program_steps)
            self.make_room(0)
            self.save()

    def touch(self, grid: int, row: int, col: int, value: int) -> None:
        """From the latest step on, a cell has this value."""
        self._add_touch(_pack_touch(self.steps or 1, grid, row, col, value))
        self.touches += 1

    def variable(self, call: int, name: str, value: int) -> None:
        code = self._codes.get(name) or self.code_of(name)
        self._add_variable(_pack_variable(self.steps, call, code, value))

    def code_of(self, text: str) -> int:
        code = self._codes.get(text)
        if code is None:
            code = self._codes[text] = 2 * len(self._codes)
            self._add_note(f"{encode_basestring_ascii(text)}\n".encode())
        return code

    def declare(self, kind: str, value: object) -> None:
        self._add_note(f"{json.dumps({kind: value}, default=vars)}\n".encode())

    def make_room(self, cells: int) -> bool:
        """Whether that many cells can be written. If not, the recording ends here."""
        largest = max(table.tell() for table in self._tables) + cells * TOUCH.size
        if self.steps >= LIMITS.program_steps or largest > LIMITS.program_table_bytes:
            self.close()
        return not self.is_full

    def close(self) -> None:
        """End the recording. The program goes on, and declarations are still written."""
        if self.is_full:
            return
        self.is_full = True
        self._add_step = self._add_touch = self._add_variable = len
        self._next_check = 2**62
        self.declare("truncated", True)
        self.on_full()
