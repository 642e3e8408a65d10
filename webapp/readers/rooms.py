"""A thin-wall maze of h × w rooms becomes a grid of (2h + 1) × (2w + 1) cells."""

from collections.abc import Callable

from webapp.core.maze import OPEN, WALL, check_size
from webapp.core.messages import Message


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


def rooms_note(rows: list[str]) -> Message:
    size = f"{len(rows) // 2:,} × {len(rows[0]) // 2:,}"
    return Message("Its {size} rooms have thin walls, and each wall becomes a cell.", size=size)
