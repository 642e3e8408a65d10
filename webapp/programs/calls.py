"""The calls in a student's run: who made each, how it ended, and which cell it was about."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from webapp.core import trace as events
from webapp.core.maze import Position
from webapp.programs.journal import Event

RETURNS = events.GIVE_TRUE + events.GIVE_FALSE + events.GIVE_NONE + events.RAISE


@dataclass(eq=False)
class Call:
    began: int
    entry: Event
    function: str
    caller: "Call | None"
    ended: int | None = None


def calls_in(happened: list[Event], start: Position) -> list[Call]:
    """Each call's cell is put right on the way: see `_settle_cells`."""
    calls: list[Call] = []
    running: Call | None = None
    latest_cell = start
    agreements: Counter[tuple[str, bool]] = Counter()

    def compare(call: Call, cell: Position) -> None:
        if call.entry.cell:
            agreements[call.function, False] += call.entry.cell == cell
            agreements[call.function, True] += call.entry.cell[::-1] == cell

    for at, event in enumerate(happened):
        if event.op == events.ENTER:
            calls.append(running := Call(at, event, event.note.partition("(")[0], running))
            compare(running, latest_cell)
        elif running and event.op in RETURNS:
            running.ended, running = at, running.caller
        elif running and event.cell:
            compare(running, latest_cell := event.cell)
    _settle_cells(calls, agreements)
    return calls


def _settle_cells(calls: list[Call], agreements: Counter[tuple[str, bool]]) -> None:
    """Two numbers may be (row, col), or (x, y), or no cell at all. What was touched tells which."""
    pairs = defaultdict(set)
    for call in calls:
        pairs[call.function].add(call.entry.cell)
    for call in calls:
        straight, swapped = (agreements[call.function, turn] for turn in (False, True))
        if len(pairs[call.function]) < 2 or not (straight or swapped):
            call.entry.cell = None
        elif call.entry.cell and swapped > straight:
            call.entry.cell = call.entry.cell[::-1]
