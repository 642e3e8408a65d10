"""Place n queens so that none attacks another: row by row, trying columns from the left."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from webapp.core import trace as events
from webapp.core.job_size import expect_steps
from webapp.core.limits import LIMITS
from webapp.core.trace import NO_CELL, Recorder, Trace


@dataclass(frozen=True)
class QueensResult:
    """As JSON, it is the reply of `POST /api/queens`."""

    solutions: int
    first: list[int] | None
    outcome: str
    truncated: bool
    stats: dict[str, int]
    trace: Trace = field(repr=False)


class _TraceFullError(Exception):
    """Ends the recursion from any depth."""


def solve_queens(n: int, find_all: bool) -> QueensResult:
    expect_steps(3.5**n)  # This is about the number of steps in the whole search.
    recorder, boards = _search(n, find_all)
    solutions, placements = len(boards), recorder.ops.count(events.PLACE)
    tried = placements + recorder.ops.count(events.ATTACKED)
    if recorder.overflowed:
        solutions, placements = count_all(n)
        # The first call, and the one after each placement, try a whole row or find a full board.
        tried = n * (1 + placements - solutions)
    return QueensResult(
        solutions=solutions,
        first=boards[0] if boards else None,
        outcome="no-solution" if not boards else "all-found" if find_all else "found",
        truncated=recorder.overflowed,
        stats={"tried": tried, "placements": placements, "solutions": solutions},
        trace=recorder.trace(attackers=recorder.notes),
    )


def _search(n: int, find_all: bool) -> tuple[Recorder, list[list[int]]]:
    recorder = Recorder(LIMITS.exhaustive_steps)
    queens: list[int] = []  # The column of the queen in each row so far.
    boards: list[list[int]] = []

    def record(op: str, cell: int = NO_CELL, attacker: int = NO_CELL) -> None:
        recorder.record(op, cell, attacker)
        if recorder.overflowed:
            raise _TraceFullError

    def place(row: int) -> bool:
        if row == n:
            record(events.FULL_BOARD)
            boards.append(queens.copy())
            return not find_all
        record(events.BEGIN_ROW)
        for col in range(n):
            if (attacker := _attacker(queens, col, n)) != NO_CELL:
                record(events.ATTACKED, row * n + col, attacker)
                continue
            queens.append(col)
            record(events.PLACE, row * n + col)
            if place(row + 1):
                record(events.RETURN_TRUE)
                return True
            queens.pop()
            record(events.REMOVE, row * n + col)
        record(events.RETURN if find_all else events.RETURN_FALSE)
        return False

    with suppress(_TraceFullError):
        place(0)
    return recorder, boards


def _attacker(queens: list[int], col: int, n: int) -> int:
    """The cell of the topmost queen that attacks this column of the next row."""
    for row, queen in enumerate(queens):
        if abs(queen - col) in (0, len(queens) - row):
            return row * n + queen
    return NO_CELL


@cache
def count_all(n: int) -> tuple[int, int]:
    """The solutions and placements of the whole search, without its millions of events.

    Each set of columns is a number with a bit for each, so attacked squares are never visited.
    """
    every_column = (1 << n) - 1
    solutions = placements = 0

    def place(straight: int, leftward: int, rightward: int) -> None:
        nonlocal solutions, placements
        solutions += straight == every_column
        safe = every_column & ~(straight | leftward | rightward)
        while safe:
            queen = safe & -safe
            safe -= queen
            placements += 1
            place(straight | queen, (leftward | queen) >> 1, (rightward | queen) << 1)

    place(0, 0, 0)
    return solutions, placements
