"""Work out where a classic search began and ended, from the 2s and 3s that it left."""

from itertools import permutations

from webapp.maze import Position
from webapp.options import STEPS

_MOST_STEPS = 2_000_000


def ends_of_search(digits: list[str]) -> tuple[Position, Position | None]:
    cells = {
        (row, col): digit
        for row, line in enumerate(digits)
        for col, digit in enumerate(line)
        if digit != "1"
    }
    path = [cell for cell, digit in cells.items() if digit == "2"]
    walked = [cell for cell, digit in cells.items() if digit in "23"]
    if not path:
        unwalked = [cell for cell, digit in cells.items() if digit == "0"]
        return walked[0], unwalked[-1] if unwalked else None

    # A path that runs beside itself does not show its ends. So try each of its cells as the start,
    # in the classic order first, until a search from there leaves exactly this map.
    budget = _MOST_STEPS
    for steps in permutations(STEPS.values()):
        for start in path:
            goal, spent = _retrace(cells, start, steps, len(path), len(walked))
            if goal:
                return start, goal
            if (budget := budget - spent) < 0:
                return path[0], path[-1]
    return path[0], path[-1]


def _retrace(
    cells: dict[Position, str], start: Position, steps: tuple[Position, ...], twos: int, walked: int
) -> tuple[Position | None, int]:
    """The cell at which this search would have left the map as it is, and the work it took."""
    stack, seen = [start], {start}
    while len(seen) < walked:
        row, col = stack[-1]
        ahead = [(row + down, col + right) for down, right in steps]
        onward = next((cell for cell in ahead if cell in cells and cell not in seen), None)
        if cells[onward] == "0" if onward else cells[stack.pop()] == "2":
            return None, len(seen)
        if onward:
            stack.append(onward)
            seen.add(onward)
    exact = len(stack) == twos and all(cells[cell] == "2" for cell in stack)
    return stack[-1] if exact else None, len(seen)
