"""How each grid was used, early in a run. The guesses about a grid are made from this."""

from collections import Counter
from dataclasses import dataclass, field

from webapp.core import trace as events
from webapp.core.maze import Position
from webapp.programs.journal import ABSENT
from webapp.programs.record import Record

SAMPLE_TOUCHES = 30_000
_LEAST_SET_UP = 4


@dataclass
class History:
    settled: dict[Position, int]
    """The cells as the search found them. A program may first fill a blank grid."""
    read: set[Position] = field(default_factory=set)
    changed: set[Position] = field(default_factory=set)
    written: Counter[int] = field(default_factory=Counter)
    written_after_reading: set[int] = field(default_factory=set)
    is_undone: bool = False
    """A cell got its settled value back."""
    gives_up: dict[int, bool] = field(default_factory=dict)
    """For each value that was written over another written one: did its call then fail?"""
    most_at_once: int = 0
    """Of its cells that differed from their settled value."""
    _latest: dict[Position, int] = field(default_factory=dict)

    def note_read(self, cell: Position) -> None:
        is_set_up = len(self._latest) >= max(_LEAST_SET_UP, len(self.settled) / 10)
        if not self.read and self.settled and is_set_up:
            self.settled |= self._latest
            self.changed, self.written, self.gives_up, self._latest = set(), Counter(), {}, {}
        self.read.add(cell)

    def note_value(self, cell: Position, code: int, next_ops: bytearray) -> None:
        settled = self.settled.get(cell, ABSENT)
        before = self._latest.get(cell, settled)
        if code == before:
            return
        self.changed.add(cell)
        if code == settled:
            self.is_undone = True
            del self._latest[cell]
            return
        self._latest[cell] = code
        self.written[code] += 1
        self.most_at_once = max(self.most_at_once, len(self._latest))
        if cell in self.read:
            self.written_after_reading.add(code)
        if before != settled and code not in self.gives_up:
            following = next_ops.replace(events.LINE.encode(), b"")[:1].decode()
            self.gives_up[code] = following in (events.GIVE_FALSE, events.GIVE_NONE)


def histories_of(record: Record) -> list[History]:
    histories = [
        History({(r, c): code for r, row in enumerate(grid.first) for c, code in enumerate(row)})
        for grid in record.grids
    ]
    columns = (column[:SAMPLE_TOUCHES] for column in vars(record.touches).values())
    for touch, (step, grid, row, col, code) in enumerate(zip(*columns, strict=True)):
        histories[grid].note_value((row, col), code, record.ops[step : step + 8])
        if record.ops[step - 1 : step] == events.READ.encode() and record.notes[step - 1] == touch:
            histories[grid].note_read((row, col))
    return histories
