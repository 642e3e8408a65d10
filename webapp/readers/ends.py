"""Put the start and the goals on a reading, in each way that the file may mean."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, product

from webapp.core.errors import refusal
from webapp.core.maze import OPEN, WALL, Maze, Position, checked_grid
from webapp.core.messages import Message
from webapp.readers.reading import GOAL, START, Guess, Hints, Listed, Reading, cells_holding

_UNMARKED = str.maketrans(START + GOAL, OPEN * 2)
_MOST_STARTS = 4


@dataclass(frozen=True)
class Placing:
    """A reading with its ends. They may be on walls, or outside the grid."""

    reading: Reading
    grid: tuple[str, ...]
    start: Position | None
    goals: tuple[Position, ...]

    @property
    def has_ends(self) -> bool:
        return bool(self.start and self.goals)

    @property
    def misplaced(self) -> int:
        ends = [self.start, *self.goals] if self.start else self.goals
        grid = self.grid
        return sum(
            not (0 <= row < len(grid) and 0 <= col < len(grid[0])) or grid[row][col] == WALL
            for row, col in ends
        )

    def completed(self) -> tuple[Maze, list[Message]]:
        """The maze, and a note on the ends that had to be guessed."""
        if self.start and self.goals:
            return Maze(self.grid, self.start, self.goals), []
        start, goals, note = _guess(self.grid, self.start, list(self.goals))
        return Maze(self.grid, start, goals), [note]


def placings(reading: Reading, hints: Hints) -> Iterator[Placing]:
    """The user's ends come first, then those that the file lists, then those that it marks."""
    grid = checked_grid([row.translate(_UNMARKED) for row in reading.rows])
    marked_starts = cells_holding(START, reading.rows)
    marked_goals = tuple(cells_holding(GOAL, reading.rows))
    if hints.start and hints.goals:
        others = [note for note in reading.notes if getattr(note, "topic", None) != "ends"]
        reading = replace(reading, notes=tuple(others), listed=None)
    for counted, listed_start, listed_goals in _countings(reading):
        start, goals = hints.start or listed_start, hints.goals or listed_goals or marked_goals
        if start or len(marked_starts) < 2:
            yield Placing(counted, grid, start or next(iter(marked_starts), None), goals)
            continue
        for cell in marked_starts[:_MOST_STARTS]:
            words = Message(
                "Of the {count:,} starts, {cell} is used.", count=len(marked_starts), cell=cell
            )
            yield Placing(counted.noting(Guess("ends", words, oddness=1)), grid, cell, goals)


def _countings(reading: Reading) -> Iterator[tuple[Reading, Position | None, tuple[Position, ...]]]:
    """Numbers may count from 0 or 1, rows or columns first, and cells or rooms."""
    if not (listed := reading.listed):
        yield reading, None, ()
        return
    ends = [listed.start, *listed.goals] if listed.start else listed.goals
    ways = product((0, 1), (False, True), (False, True) if reading.has_rooms else (False,))
    for first, column_first, in_rooms in ways:
        cells = [
            (b - first, a - first) if column_first else (a - first, b - first) for a, b in ends
        ]
        cells = [(2 * row + 1, 2 * col + 1) for row, col in cells] if in_rooms else cells
        words = Message(
            "Positions in the file are read as {order}, counting {things} from {first}.",
            order=Message("(column, row)") if column_first else Message("(row, column)"),
            things=Message("rooms") if in_rooms else Message("cells"),
            first=first,
        )
        oddness = _oddness_of_counting(listed, first, column_first)
        oddness += 2 * (reading.has_rooms and in_rooms != (listed.counted_from is None))
        start = cells.pop(0) if listed.start else None
        yield reading.noting(Guess("ends", words, oddness=oddness)), start, tuple(cells)
    if listed.counted_from is None:
        words = Message("The numbers beside the size are skipped, because they fit no open cells.")
        yield reading.noting(Guess("ends", words, oddness=4.5)), None, ()


def _oddness_of_counting(listed: Listed, first: int, column_first: bool) -> float:
    from_first = 0.5 if listed.counted_from is None else 3 * (first != listed.counted_from)
    return from_first + 3 * (column_first != listed.column_first)


def _guess(
    grid: tuple[str, ...], start: Position | None, goals: list[Position]
) -> tuple[Position, list[Position], Message]:
    first, last = _first_and_last_open(grid)
    gaps = _gaps(grid)
    unmarked = sorted({cell for gap in gaps for cell in gap} - {start, *goals})

    if start and unmarked:
        return start, unmarked, Message("No goal is marked, so every gap in the border is a goal.")
    if start:
        goal, which = (last, Message("last")) if last != start else (first, Message("first"))
        words = Message("No goal is marked, so it is the {which} open cell.", which=which)
        return start, [goal], words
    if goals and len(unmarked) == 1:
        return unmarked[0], goals, Message("No start is marked, so it is the gap in the border.")
    if goals:
        start, which = (first, Message("first")) if first not in goals else (last, Message("last"))
        words = Message("No start is marked, so it is the {which} open cell.", which=which)
        return start, goals, words
    # A gap may be a few cells wide, but a long open stretch means that there is no border.
    narrow = len(gaps) == 2 and len(unmarked) <= min(8, (len(grid) + len(grid[0])) / 3)
    if len(unmarked) == 2 or narrow:
        start, goal = sorted(min(gap) for gap in gaps) if narrow else unmarked
        words = Message("Nothing is marked, so the two gaps in the border are start and goal.")
        return start, [goal], words
    words = Message("Nothing is marked, so the first and last open cells are start and goal.")
    return first, [last], words


def _first_and_last_open(grid: tuple[str, ...]) -> tuple[Position, Position]:
    cells = "".join(grid)
    if not cells.strip(WALL):
        raise refusal("no_maze", "every cell was read as a wall; swap them, or name the walls")
    first, last = len(cells) - len(cells.lstrip(WALL)), len(cells.rstrip(WALL)) - 1
    return divmod(first, len(grid[0])), divmod(last, len(grid[0]))


def _gaps(grid: tuple[str, ...]) -> list[list[Position]]:
    """The runs of open cells round the border."""
    bottom, right = len(grid) - 1, len(grid[0]) - 1
    border = [(0, col) for col in range(right)] + [(row, right) for row in range(bottom)]
    border += [(bottom, col) for col in range(right, 0, -1)]
    border += [(row, 0) for row in range(bottom, 0, -1)]
    runs = groupby(border, lambda cell: grid[cell[0]][cell[1]] != WALL)
    return [list(run) for is_open, run in runs if is_open]
