"""A thin-wall maze of h × w rooms becomes a grid of (2h + 1) × (2w + 1) cells."""

from collections.abc import Callable, Mapping

from webapp.core.maze import OPEN, WALL, Position, check_size
from webapp.core.messages import Message
from webapp.readers.reading import Reading, unclear

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


def grid_of_rooms(
    height: int,
    width: int,
    cell_at: Callable[[int, int], str],
    blank_from: Callable[[int], int] | None = None,
) -> list[str]:
    """`cell_at` is asked about each room and each place for a door, by its row and column.

    `blank_from` gives the column after which nothing is drawn in a row, to save asking.
    """
    rows, cols = 2 * height + 1, 2 * width + 1
    check_size(rows, cols)
    blank_rows = (WALL + OPEN) * width + WALL, OPEN * cols

    def line(row: int) -> str:
        drawn = min(cols, blank_from(row)) if blank_from else cols
        cells = (cell_at(row, col) if row % 2 or col % 2 else WALL for col in range(drawn))
        return "".join(cells) + blank_rows[row % 2][drawn:]

    return [line(row) for row in range(rows)]


def wall_if(condition: object) -> str:
    return WALL if condition else OPEN


def cell_of(room: Position) -> Position:
    return 2 * room[0] + 1, 2 * room[1] + 1


def reading_of_rooms(name: str, rows: list[str]) -> Reading:
    size = f"{len(rows) // 2:,} × {len(rows[0]) // 2:,}"
    note = Message("Its {size} rooms have thin walls, and each wall becomes a cell.", size=size)
    return Reading(name, rows, (note,), has_rooms=True)


def reading_of_walls(name: str, walls: Mapping[Position, int]) -> Reading:
    """`walls` has, for each room, the sum of the sides on which it has a wall."""
    height, width = (1 + max((room[axis] for room in walls), default=0) for axis in (0, 1))
    if len(walls) != height * width:
        raise unclear(
            "only {count:,} of its {height:,} × {width:,} rooms are listed",
            count=len(walls),
            height=height,
            width=width,
        )

    def cell_at(row: int, col: int) -> str:
        if row % 2 and col % 2:
            return OPEN
        r, c = row // 2, col // 2
        across, down = [((r, c), WEST), ((r, c - 1), EAST)], [((r, c), NORTH), ((r - 1, c), SOUTH)]
        sides = across if row % 2 else down
        answers = {bool(walls[room] & side) for room, side in sides if room in walls}
        if len(answers) > 1:
            raise unclear(
                "room ({row}, {col}) and its neighbour disagree about the wall between them",
                row=r,
                col=c,
            )
        return wall_if(answers.pop())

    return reading_of_rooms(name, grid_of_rooms(height, width, cell_at))
