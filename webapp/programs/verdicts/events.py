"""A solver's run in the words of a maze: its calls, and its marks on the grid or on a copy."""

from dataclasses import dataclass

from webapp.core import trace as events
from webapp.core.maze import Position
from webapp.programs.meanings import CLASSIC
from webapp.programs.places import cell_by
from webapp.programs.record import OPENS, RETURNS, Record
from webapp.programs.scenery import Scenery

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


@dataclass(eq=False, slots=True)
class Call:
    began: int
    function: str
    caller: "Call | None"
    cell: Position | None
    """It may be off the grid."""
    ended: int | None = None


def mark_of(value: str, cell: Position, line: int, step: int) -> Mark:
    is_digit = value in (WRITE_OPEN, WRITE_PATH, WRITE_DEAD_END)
    return Mark(value if is_digit else WRITE_OTHER, cell, value, line, step)


def mazes_in(scenery: Scenery) -> set[int]:
    return {layer.number for layer in scenery.layers if layer.meanings == CLASSIC}


def marks_in(record: Record, scenery: Scenery) -> list[Mark]:
    mazes, touches = mazes_in(scenery), record.touches
    changing = set(record.steps_of(events.WRITE + events.CHANGE))
    return [
        mark_of(record.text(code), (row, col), record.lines[step - 1], step)
        for step, grid, row, col, code in zip(*vars(touches).values(), strict=True)
        if grid in mazes and step in changing
    ]


def calls_in(record: Record, scenery: Scenery) -> list[Call]:
    calls: list[Call] = []
    running: Call | None = None
    for step in record.steps_of(OPENS + RETURNS):
        if chr(record.ops[step - 1]) in OPENS:
            cell = cell_by(scenery.rules.get(record.notes[step - 1]), record, step)
            calls.append(running := Call(step, record.function_of(step), running, cell))
        elif running:
            running.ended, running = step, running.caller
    return calls


def marked_cells(marks: list[Mark]) -> list[Position]:
    """Those left at 2, oldest first."""
    marked: dict[Position, None] = {}
    for mark in marks:
        if mark.op == WRITE_PATH:
            marked.setdefault(mark.cell)
        else:
            marked.pop(mark.cell, None)
    return list(marked)
