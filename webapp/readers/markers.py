"""Find the start and the goals of a reading, guessing where the file marks none."""

from itertools import groupby

from webapp.core.errors import InputError
from webapp.core.maze import OPEN, WALL, Maze, Position, checked_grid
from webapp.core.messages import Message
from webapp.readers.reading import GOAL, START, Hints, Reading, cells_holding, doubt

_UNMARKED = str.maketrans(START + GOAL, OPEN * 2)
_SWAPPED = str.maketrans(WALL + OPEN + "23456789", OPEN + WALL * 9)


def maze_of(reading: Reading, hints: Hints) -> Maze:
    """Each guess is added to the reading's notes."""
    if hints.swap:
        reading.rows = [row.translate(_SWAPPED) for row in reading.rows]
        reading.notes.append(Message("Walls and open cells are swapped, as asked."))
    grid = checked_grid([row.translate(_UNMARKED) for row in reading.rows])
    starts = [hints.start] if hints.start else cells_holding(START, reading.rows)
    goals = list(hints.goals) or cells_holding(GOAL, reading.rows)
    if len(starts) > 1:
        raise doubt(
            Message(
                "there are {count:,} starts, such as {one} and {other}; name one",
                count=len(starts),
                one=starts[0],
                other=starts[1],
            )
        )
    if not (starts and goals):
        starts, goals, note = _guess(grid, starts, goals)
        reading.notes.append(note)
    return Maze(grid, starts[0], goals)


def _guess(
    grid: tuple[str, ...], starts: list[Position], goals: list[Position]
) -> tuple[list[Position], list[Position], Message]:
    open_cells = "".join(grid).replace(WALL, " ")
    if not open_cells.strip():
        raise InputError(
            "no_maze", Message("every cell was read as a wall; swap them, or name the walls")
        )
    ends = (len(open_cells) - len(open_cells.lstrip()), len(open_cells.rstrip()) - 1)
    first, last = (divmod(index, len(grid[0])) for index in ends)
    gaps = _gaps(grid)
    unmarked = sorted({cell for gap in gaps for cell in gap} - {*starts, *goals})

    if starts and unmarked:
        return starts, unmarked, Message("No goal is marked, so every gap in the border is a goal.")
    if starts:
        goal, which = (last, Message("last")) if last != starts[0] else (first, Message("first"))
        return (
            starts,
            [goal],
            Message("No goal is marked, so it is the {which} open cell.", which=which),
        )
    if goals and len(unmarked) == 1:
        return unmarked, goals, Message("No start is marked, so it is the gap in the border.")
    if goals:
        start, which = (first, Message("first")) if first not in goals else (last, Message("last"))
        return (
            [start],
            goals,
            Message("No start is marked, so it is the {which} open cell.", which=which),
        )
    # A gap may be a few cells wide, but a long open stretch means that there is no border.
    narrow = len(gaps) == 2 and len(unmarked) <= min(8, (len(grid) + len(grid[0])) / 3)
    if len(unmarked) == 2 or narrow:
        start, goal = sorted(min(gap) for gap in gaps) if narrow else unmarked
        return (
            [start],
            [goal],
            Message("Nothing is marked, so the two gaps in the border are start and goal."),
        )
    return (
        [first],
        [last],
        Message("Nothing is marked, so the first and last open cells are start and goal."),
    )


def _gaps(grid: tuple[str, ...]) -> list[list[Position]]:
    """The runs of open cells round the border."""
    bottom, right = len(grid) - 1, len(grid[0]) - 1
    border = [(0, col) for col in range(right)] + [(row, right) for row in range(bottom)]
    border += [(bottom, col) for col in range(right, 0, -1)] + [
        (row, 0) for row in range(bottom, 0, -1)
    ]
    runs = groupby(border, lambda cell: grid[cell[0]][cell[1]] != WALL)
    return [list(run) for is_open, run in runs if is_open]
