"""Guess what the values in a grid mean, which chooses their colours. The user can change each."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain

from webapp.core import trace as events
from webapp.core.maze import Position
from webapp.programs.journal import ABSENT
from webapp.programs.record import Grid, Record

OPEN, WALL, PATH, DEAD_END, VISITED, QUEUED = "open", "wall", "path", "deadEnd", "visited", "queued"
START, GOAL, OTHER = "start", "goal", "other"
CLASSIC = {1: OPEN, 3: WALL, 5: PATH, 7: DEAD_END}
"""By the codes of 0, 1, 2 and 3."""

_USUAL_WALLS = ("'#'", "'█'", "'■'", "'X'", "'W'", "1", "'1'", "True")
_MARKERS = dict.fromkeys("SsA", START) | dict.fromkeys("EeGgFfBT$", GOAL)
_NAMES = ((PATH, "path|route|sol|trail"), (QUEUED, "queue|todo|frontier|stack|^q$"))
_FEW = 6


@dataclass
class History:
    """How a grid's cells changed, early in the run."""

    changed: set[Position] = field(default_factory=set)
    written: Counter[int] = field(default_factory=Counter)
    is_undone: bool = False
    """A cell got its first value back."""
    covering: dict[int, str] = field(default_factory=dict)
    """The meaning of each value that was written over another written value."""


def histories_of(record: Record, touches: int) -> list[History]:
    histories = [History() for _ in record.grids]
    latest: dict[tuple[int, int, int], int] = {}
    for step, number, row, col, code in zip(
        *(column[:touches] for column in vars(record.touches).values()), strict=True
    ):
        first = first_at(record.grids[number], (row, col))
        before, history = latest.get((number, row, col), first), histories[number]
        if code == before:
            continue
        latest[number, row, col] = code
        history.changed.add((row, col))
        history.is_undone |= code == first
        history.written[code] += code != first
        if first not in (before, code) and code not in history.covering:
            following = record.ops[step : step + 8].replace(events.LINE.encode(), b"")[:1].decode()
            gives_up = following in (events.GIVE_FALSE, events.GIVE_NONE)
            history.covering[code] = DEAD_END if gives_up else PATH
    return histories


def first_at(grid: Grid, cell: Position) -> int:
    row, col = cell
    has_it = 0 <= row < len(grid.first) and 0 <= col < len(grid.first[row])
    return grid.first[row][col] if has_it else ABSENT


def guess_meanings(
    record: Record, grid: Grid, history: History, walked: set[Position]
) -> tuple[dict[int, str], str]:
    """The meanings by code, and that of any other value. The search stood on `walked`."""
    counts = Counter(chain.from_iterable(grid.first))
    meanings = _first_meanings(record, counts, {first_at(grid, cell) for cell in walked})
    written = [code for code in +history.written if code not in counts and code != ABSENT]
    named = [meaning for meaning, words in _NAMES if re.search(words, grid.name, re.IGNORECASE)]
    gives_up = len(written) <= _FEW and DEAD_END in history.covering.values()
    usual = named[0] if named else PATH if history.is_undone or gives_up else VISITED
    if len(written) <= _FEW:
        meanings |= {code: history.covering.get(code, usual) for code in written}
    if meanings.get(3) == WALL and CLASSIC.keys() >= {*counts, *written}:
        meanings |= {code: CLASSIC[code] for code in written if code not in history.covering}
    if not counts or (len(counts) > _FEW and not written):
        return {}, usual if written else OPEN
    if len(counts) > _FEW:  # As in a sudoku, where the given digits are also written.
        return {}, "changed"
    return meanings, usual


def _first_meanings(record: Record, counts: Counter[int], walked: set[int]) -> dict[int, str]:
    meanings = dict.fromkeys(counts, OPEN)
    if not 2 <= len(counts) <= _FEW:
        return meanings
    texts = {code: record.text(code) for code in counts}
    for code, text in texts.items():
        if counts[code] == 1 and (marker := _MARKERS.get(text.strip("'"))):
            meanings[code] = marker
    unwalked = [code for code in counts if code not in walked and meanings[code] == OPEN]
    usual = [code for wall in _USUAL_WALLS for code in unwalked if texts[code] == wall]
    if not walked & counts.keys():
        return meanings | dict.fromkeys(usual[:1], WALL)
    # A rare value that the search never reached is more likely a prize than a wall.
    walls = usual[:1] or sorted(unwalked, key=lambda code: -counts[code])[:1]
    drawn = [code for code in unwalked if texts[code] in ("'+'", "'-'", "'|'")]
    return meanings | dict.fromkeys(unwalked, OTHER) | dict.fromkeys(walls + drawn, WALL)
