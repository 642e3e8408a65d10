"""Holds a student's marks against the classic search, in all 24 orders at once."""

from dataclasses import dataclass
from itertools import permutations

from webapp import trace as events
from webapp.maze import Maze, Position
from webapp.options import STEPS
from webapp.watch.journal import Event
from webapp.watch.paths import is_inside, is_wall
from webapp.words import Words

ORDERS = ["".join(ways) for ways in permutations(STEPS)]
"""The classic order comes first."""

Move = tuple[str, Position]


@dataclass(frozen=True)
class Comparison:
    order: str
    """One that explains the marks for as long as any does."""
    parts_at: int | None = None
    """The first event that no order explains."""
    expected: Words | None = None


class _Search:
    """The state that the student's marks have led to."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._stack: list[Position] = []
        self.marked: dict[Position, str] = {}

    def next_move(self, order: str) -> Move | None:
        maze, stack = self._maze, self._stack
        if not self.marked:
            return events.WRITE_PATH, maze.start
        if not stack or stack[-1] == maze.goals[0]:
            return None
        row, col = stack[-1]
        for way in order:
            cell = row + STEPS[way][0], col + STEPS[way][1]
            if cell not in self.marked and is_inside(maze, cell) and not is_wall(maze, cell):
                return events.WRITE_PATH, cell
        return events.WRITE_DEAD_END, stack[-1]

    def make(self, op: str, cell: Position) -> None:
        self.marked[cell] = op
        if op == events.WRITE_PATH:
            self._stack.append(cell)
        else:
            self._stack.pop()


def compare_with_classic(maze: Maze, happened: list[Event]) -> Comparison:
    orders, search = ORDERS, _Search(maze)
    for at, event in enumerate(happened):
        op, cell = event.op, event.cell
        if op not in events.WRITES or not cell or search.marked.get(cell, events.WRITE_OPEN) == op:
            continue
        if not (agreeing := [order for order in orders if search.next_move(order) == (op, cell)]):
            return Comparison(orders[0], at, _described(search.next_move(orders[0])))
        orders = agreeing
        search.make(op, cell)
    # Many a solver stops on the goal without marking it.
    endings = (None, (events.WRITE_PATH, maze.goals[0]))
    if finished := [order for order in orders if search.next_move(order) in endings]:
        return Comparison(finished[0])
    return Comparison(orders[0], len(happened), _described(search.next_move(orders[0])))


def _described(move: Move | None) -> Words:
    if move is None:
        return Words("is already done")
    return Words("sets {cell} to {digit}", cell=move[1], digit=move[0])
