"""A map that a classic search left, with 2s and 3s. Work out where the search began and ended."""

from collections import Counter
from itertools import permutations, product

from webapp.core.job_size import expect_steps
from webapp.core.maze import OPEN, STEPS, WALL, Position
from webapp.core.messages import Message
from webapp.readers.reading import GOAL, START, Guess, Hints, Reading

_OPEN, _WALL, _PATH, _DEAD_END = b"0123"
_SPARE_STEPS = 300_000  # Wrong guesses may take this many, besides two whole searches.


def reading_of_search(rows: list[str], counts: Counter[str], hints: Hints) -> Reading | None:
    trail = counts.keys() - {"0", "1"}
    has_trail = any(counts[digit] > 1 for digit in trail & {"2", "3"})
    if (
        hints.digits_are_costs
        or hints.wall not in ("", "1")
        or not has_trail
        or not trail <= set("23SG")
    ):
        return None
    marks = {mark: mark for mark in (START, GOAL)}
    table = str.maketrans(dict.fromkeys(counts, OPEN) | marks | {"1": WALL})
    cells = [row.translate(table) for row in rows]
    words = Message("This is a map after a search, so the cells that it marked are open.")
    if hints.only_walls or trail & marks.keys():
        return Reading("digits", cells, (Guess("wall", words, "1"),))

    start, goal, is_exact = _search_behind(rows)
    # In another kind of file, 2 is a wall. There it is usually the border, or the only wall.
    is_border = rows[0].count("2") + rows[-1].count("2") > 1.5 * len(rows[0])
    may_be_walls = not (is_exact or hints.wall) and ("1" not in counts or is_border)
    # A map with no 1s has no walls. The -2 cancels what the judge gives for that.
    oddness = 2 if may_be_walls else 0 if "1" in counts else -2
    note = (
        Message("Start and goal are guessed from the path of 2s.")
        if goal and "2" in counts
        else Message("That search found no path, so its start and goal are guesses.")
    )
    reading = Reading("digits", cells, (Guess("wall", words, "1", oddness), note))
    return reading.marking(START, start).marking(GOAL, *([goal] if goal else []))


def ends_of_search(digits: list[str]) -> tuple[Position, Position | None]:
    return _search_behind(digits)[:2]


def _search_behind(digits: list[str]) -> tuple[Position, Position | None, bool]:
    """Return a map's start and goal, and whether a classic search between them leaves this map."""
    # One flat row with a wall all round, so that a neighbour is never off the grid.
    width = len(digits[0]) + 1
    cells = "1".join(["1" * width, *digits, "1" * width]).encode("ascii", "replace")

    def position(cell: int) -> Position:
        return divmod(cell - width - 1, width)

    path = [cell for cell, digit in enumerate(cells) if digit == _PATH]
    if not path:
        last_open = cells.rfind(_OPEN)
        goal_cell = position(last_open) if last_open > 0 else None
        return position(cells.index(_DEAD_END)), goal_cell, False
    steps = [down * width + right for down, right in STEPS.values()]
    ends = _ends_of_path(cells, path, steps)
    start, goal = ends or (path[0], path[-1])
    return position(start), position(goal), bool(ends)


def _ends_of_path(cells: bytes, path: list[int], steps: list[int]) -> tuple[int, int] | None:
    """Try each possible start, in the classic order first, until a search leaves this very map."""
    tips = [cell for cell in path if sum(cells[cell + step] == _PATH for step in steps) == 1]
    starts = tips if len(tips) == 2 else path  # A path that runs beside itself hides its ends.
    walked = len(path) + cells.count(_DEAD_END)
    spent = 0
    for order, start in product(permutations(steps), starts):
        stack, visited = _retrace(cells, start, order, walked)
        if visited == walked and sorted(stack) == path:
            return start, stack[-1]
        spent += visited
        expect_steps(spent)
        if spent > _SPARE_STEPS + 2 * walked:
            break
    return None


def _retrace(
    cells: bytes, start: int, order: tuple[int, ...], walked: int
) -> tuple[list[int], int]:
    """The search's path and how many cells it has visited, when it ends or departs from the map.

    This repeats the classic search, because `classic_moves` is too slow for so many tries.
    """
    stack, seen = [start], {start}
    while len(seen) < walked:
        for step in order:
            onward = stack[-1] + step
            if cells[onward] != _WALL and onward not in seen:
                if cells[onward] == _OPEN:
                    return stack, len(seen)
                stack.append(onward)
                seen.add(onward)
                break
        else:
            if cells[stack.pop()] == _PATH:
                break
    return stack, len(seen)
