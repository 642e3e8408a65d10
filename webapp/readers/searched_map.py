"""Work out where a classic search began and ended, from the 2s and 3s that it left."""

from itertools import permutations, product

from webapp.core.job_size import expect_steps
from webapp.core.maze import STEPS, Position

_OPEN, _WALL, _PATH, _DEAD_END = b"0123"
_SPARE_STEPS = 300_000  # For wrong guesses, in addition to two whole searches.


def ends_of_search(digits: list[str]) -> tuple[Position, Position | None]:
    # One flat row with a wall all round, so that a neighbour is never off the grid.
    width = len(digits[0]) + 1
    cells = "1".join(["1" * width, *digits, "1" * width]).encode("ascii", "replace")

    def position(cell: int) -> Position:
        return divmod(cell - width - 1, width)

    path = [cell for cell, digit in enumerate(cells) if digit == _PATH]
    if not path:
        last_open = cells.rfind(_OPEN)
        return position(cells.index(_DEAD_END)), position(last_open) if last_open > 0 else None
    steps = [down * width + right for down, right in STEPS.values()]
    start, goal = _ends_of_path(cells, path, steps)
    return position(start), position(goal)


def _ends_of_path(cells: bytes, path: list[int], steps: list[int]) -> tuple[int, int]:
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
    return path[0], path[-1]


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
