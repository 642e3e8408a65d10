"""Compares a student's marks with the classic search, in all 24 orders at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from webapp.core.maze import STEPS, Maze, Position
from webapp.core.messages import Message
from webapp.programs.explaining.events import WRITE_DEAD_END, WRITE_OPEN, WRITE_PATH, Mark
from webapp.programs.findings import Finding
from webapp.programs.record import Record
from webapp.puzzles.maze.solvers.backtrack import classic_moves

ORDERS = ["".join(ways) for ways in permutations(STEPS)]
"""The classic order comes first."""

Move = tuple[str, Position]


@dataclass(frozen=True)
class Comparison:
    order: str
    """One that explains the marks for as long as any does."""
    parts_at: int | None = None
    """The first mark that no order explains."""
    expected: Message | None = None


def classic_remark(
    maze: Maze, marks: list[Mark], record: Record, is_right: bool, was_stopped: bool
) -> tuple[list[Finding], str | None]:
    """Return what there is to say, and the order in which the marks are the classic ones."""
    ops = {mark.op for mark in marks}
    if WRITE_PATH not in ops:
        return [], None
    comparison = _compare_with_classic(maze, marks)
    if comparison.parts_at is None:
        return [agreement(comparison.order)], comparison.order
    means_to_be_classic = WRITE_DEAD_END in ops or not is_right
    if means_to_be_classic and not (was_stopped and comparison.parts_at == len(marks)):
        return [_parting_remark(comparison, marks, len(record.ops))], None
    return [], None


def _compare_with_classic(maze: Maze, marks: list[Mark]) -> Comparison:
    searches = {order: classic_moves(maze, order) for order in ORDERS}
    marked: dict[Position, str] = {}
    for at, mark in enumerate(marks):
        op, cell = mark.op, mark.cell
        if marked.get(cell, WRITE_OPEN) == op:
            continue
        marked[cell] = op
        expected = _next_moves(searches)
        searches = {order: searches[order] for order in searches if expected[order] == (op, cell)}
        if not searches:
            return _parting(expected, at)
    # Many solvers stop on the goal without marking it.
    endings, expected = (None, (WRITE_PATH, maze.goals[0])), _next_moves(searches)
    finished = [order for order, move in expected.items() if move in endings]
    return Comparison(finished[0]) if finished else _parting(expected, len(marks))


def _next_moves(searches: dict[str, Iterator[tuple[int, Position]]]) -> dict[str, Move | None]:
    moves = {order: next(search, None) for order, search in searches.items()}
    return {order: move and (str(move[0]), move[1]) for order, move in moves.items()}


def _parting(expected: dict[str, Move | None], at: int) -> Comparison:
    order, move = next(iter(expected.items()))
    return Comparison(order, at, _described(move))


def _described(move: Move | None) -> Message:
    if move is None:
        return Message("makes no more marks")
    return Message("sets {cell} to {digit}", cell=move[1], digit=move[0])


def agreement(order: str) -> Finding:
    if order == ORDERS[0]:
        return Finding("agreement", Message("Its marks are those of the classic algorithm."))
    ways = {"D": Message("down"), "R": Message("right"), "L": Message("left"), "U": Message("up")}
    words = Message(
        "Its marks are those of the classic algorithm in another order, such as {a}, {b}, {c}, "
        "{d}. That is a valid choice.",
        **dict(zip("abcd", map(ways.get, order), strict=True)),
    )
    return Finding("agreement", words)


def _parting_remark(comparison: Comparison, marks: list[Mark], last_step: int) -> Finding:
    if comparison.parts_at == len(marks):
        words = Message(
            "It makes no more marks after {cell}. The classic algorithm goes on, and {expected}.",
            cell=marks[-1].cell,
            expected=comparison.expected,
        )
        return Finding("parting", words, 0, last_step)
    mark = marks[comparison.parts_at or 0]
    words = Message(
        "This is where it parts from the classic algorithm. It {did}; the classic {expected}.",
        did=Message("sets {cell} to {digit}", cell=mark.cell, digit=mark.note),
        expected=comparison.expected,
    )
    return Finding("parting", words, mark.line, mark.step)
