"""A maze laid out for searching. A cell is `row * cols + col`, so a neighbour is one addition away.

The ways out of every cell are worked out beforehand. A search then needs no check of bounds or of
walls, and spends its time only on moves that exist.
"""

from collections.abc import Iterable
from itertools import repeat

from webapp.core.maze import STEPS, Maze, Position
from webapp.core.options import Options
from webapp.puzzles.maze.solvers.moves import BIT, DIAGONALS, Move, moves_by_way

_COST_OF_CHARACTER = bytes.maketrans(b"#.23456789", bytes(range(10)))
_ONE_IF_OPEN = bytes([0] + [1] * 255)


class Grid:
    def __init__(self, maze: Maze, options: Options, diagonal: bool = False) -> None:
        self.cols = maze.cols
        # The cost of entering each cell, or 0 for a wall.
        self.costs = bytearray("".join(maze.grid), "ascii").translate(_COST_OF_CHARACTER)
        self.start = self.cell_at(maze.start)
        self.goals = dict.fromkeys(map(self.cell_at, maze.goals))  # A set that keeps its order.
        self.exits = _exits(self.costs, maze.cols, diagonal)
        self.moves = moves_by_way(options["order"], maze.cols, diagonal)
        self.no_move = self.moves[""]

    def moves_from(self, cell: int) -> list[Move]:
        return self.no_move.onward[self.exits[cell]]

    def blank_came_by(self) -> list[Move]:
        return [self.no_move] * len(self.costs)

    def can_go(self, cell: int, way: str) -> bool:
        return bool(self.exits[cell] >> BIT[way] & 1)

    def cell_at(self, position: Position) -> int:
        row, col = position
        return row * self.cols + col

    def positions_of(self, cells: Iterable[int]) -> list[Position]:
        return list(map(divmod, cells, repeat(self.cols)))


def _exits(costs: bytearray, cols: int, diagonal: bool) -> bytes:
    """A byte for each cell, with a bit for each way out.

    The whole maze is held as one number, a byte a cell, so one shift looks next door from every
    cell at once.
    """
    cells = len(costs)
    is_open = int.from_bytes(costs.translate(_ONE_IF_OPEN), "little")
    past_first_column = int.from_bytes((b"\0" + b"\1" * (cols - 1)) * (cells // cols), "little")

    def seen_from_next_door(bits: int, way: str) -> int:
        if way in "DU":
            return bits >> 8 * cols if way == "D" else bits << 8 * cols
        return (bits & past_first_column) >> 8 if way == "R" else bits << 8 & past_first_column

    leads = {way: is_open & seen_from_next_door(is_open, way) for way in STEPS}
    for way in DIAGONALS if diagonal else ():
        a, b = way[0], way[1]
        # Both cells beside it must be open.
        leads[way] = leads[a] & leads[b] & seen_from_next_door(leads[b], a)
    return sum(bits << BIT[way] for way, bits in leads.items()).to_bytes(cells, "little")
