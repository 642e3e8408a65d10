"""A solver's marks on the grid that it was given."""

from dataclasses import dataclass

from webapp.core import trace as events
from webapp.core.maze import Position
from webapp.programs.record import Record

GIVEN_GRID = 0
"""Its number in the record."""
WRITE_OPEN, WRITE_PATH, WRITE_DEAD_END, WRITE_OTHER = "0", "2", "3", "="


@dataclass(slots=True)
class Mark:
    op: str
    """One of the four kinds of write above."""
    cell: Position
    note: str
    """The value that was written."""
    line: int
    step: int


def _mark_of(value: str, cell: Position, line: int, step: int) -> Mark:
    is_digit = value in (WRITE_OPEN, WRITE_PATH, WRITE_DEAD_END)
    return Mark(value if is_digit else WRITE_OTHER, cell, value, line, step)


def marks_in(record: Record) -> list[Mark]:
    changing = set(record.steps_of(events.WRITE + events.CHANGE))
    return [
        _mark_of(record.text(code), (row, col), record.lines[step - 1], step)
        for step, grid, row, col, code in zip(*vars(record.touches).values(), strict=True)
        if grid == GIVEN_GRID and step in changing
    ]


def marked_cells(marks: list[Mark]) -> list[Position]:
    """Return the cells that are left at 2, oldest first."""
    marked: dict[Position, None] = {}
    for mark in marks:
        if mark.op == WRITE_PATH:
            marked.setdefault(mark.cell)
        else:
            marked.pop(mark.cell, None)
    return list(marked)
