"""Compares a student's marks with the classic search, in all 24 orders at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from webapp.core.maze import STEPS, Maze, Position
from webapp.core.messages import Message
from webapp.programs.verdicts.events import WRITE_OPEN, WRITE_PATH, Mark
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


def compare_with_classic(maze: Maze, marks: list[Mark]) -> Comparison:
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
