"""Whether a maze is a good one: its routes, the cells that cannot be reached, and its difficulty.

A route goes from the start to a goal, enters no cell twice, and ends at the first goal on its way.
Costs are ignored. Each function looks at a cell only a few times.
"""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise

from webapp.core.gc_pause import gc_paused
from webapp.core.json_text import Json
from webapp.core.maze import STEPS, Maze
from webapp.puzzles.maze.solvers.grid import Grid

DIFFICULTIES = {"easy": 0, "medium": 100, "hard": 600, "very-hard": 4_000}
"""The fewest misleading cells for each."""

_FAR = -1
_UNREACHED_IF_OPEN = bytes.maketrans(bytes(range(10)), b"#" + b"x" * 9)


@dataclass
class _Flood:
    """What a breadth-first search finds that stops at no goal, and passes through none."""

    distances: list[int]
    order: list[int]
    has_loop: bool


def analyse(maze: Maze, with_details: bool = False) -> Json:
    """The reply of `POST /api/analyse`."""
    grid = Grid(maze, {"order": "".join(STEPS)})
    steps = [[move.step for move in moves] for moves in grid.no_move.onward]
    with gc_paused():
        flood = _flood(grid)
        distances = flood.distances
        goals = sorted(
            (goal for goal in grid.goals if distances[goal] != _FAR), key=distances.__getitem__
        )
        path = _way_to(goals[0], grid, steps, distances) if goals else []
        has_more = len(goals) > 1 or (flood.has_loop and _has_detour(path, grid, steps))
        beyond = _beyond(goals, grid, steps, distances)
        reply: Json = {
            "routes": "many" if has_more else len(goals),
            "shortest": len(path) - 1 if path else None,
            "unreachable": len(grid.costs) - grid.costs.count(0) - len(flood.order) - len(beyond),
        }
        if not with_details:
            return reply

        nearest = [goal for goal in goals if distances[goal] == len(path) - 1]
        best = _on_shortest_routes(nearest, grid, steps, distances) if has_more else set(path)
        misleading = _misleading(path, best, flood, grid.cols) if path else None
        return reply | {
            "misleading": misleading,
            "difficulty": None if misleading is None else _difficulty(misleading),
            "route": _letters(path, grid.cols),
            "map": _map(grid, flood.order + beyond, best),
        }


def _flood(grid: Grid) -> _Flood:
    exits, goals, came_by = grid.exits, grid.goals, grid.blank_came_by()
    distances, order, has_loop = [_FAR] * len(exits), [grid.start], False
    distances[grid.start] = 0
    for cell in order:
        if cell in goals:
            continue
        further = distances[cell] + 1
        for move in came_by[cell].onward[exits[cell]]:
            if distances[near := cell + move.step] == _FAR:
                distances[near] = further
                came_by[near] = move
                order.append(near)
            else:
                has_loop = True
    return _Flood(distances, order, has_loop)


def _way_to(cell: int, grid: Grid, steps: list[list[int]], distances: list[int]) -> list[int]:
    exits, goals, path = grid.exits, grid.goals, [cell]
    for distance in range(distances[cell] - 1, -1, -1):
        for step in steps[exits[cell]]:
            if distances[cell + step] == distance and cell + step not in goals:
                path.append(cell := cell + step)
                break
    return path[::-1]


def _has_detour(path: list[int], grid: Grid, steps: list[list[int]]) -> bool:
    """Whether some side way leaves the path at one cell and meets it again at another."""
    exits, left_at = grid.exits, [_FAR] * len(grid.exits)
    for cell in path:
        left_at[cell] = cell
    for fork in path[:-1]:
        # A shortest path touches itself only at the cells before and after.
        waiting = [fork + step for step in steps[exits[fork]] if left_at[fork + step] == _FAR]
        for cell in waiting:
            left_at[cell] = fork
        for cell in waiting:
            for step in steps[exits[cell]]:
                if (other := left_at[cell + step]) == _FAR:
                    left_at[cell + step] = fork
                    waiting.append(cell + step)
                elif other != fork:
                    return True
    return False


def _beyond(
    goals: list[int], grid: Grid, steps: list[list[int]], distances: list[int]
) -> list[int]:
    """The cells that can be reached only by passing through a goal."""
    exits, found, seen = grid.exits, goals.copy(), bytearray(len(distances))
    for cell in found:
        for step in steps[exits[cell]]:
            if distances[near := cell + step] == _FAR and not seen[near]:
                seen[near] = True
                found.append(near)
    return found[len(goals) :]


def _on_shortest_routes(
    ends: list[int], grid: Grid, steps: list[list[int]], distances: list[int]
) -> set[int]:
    exits, goals, waiting, found = grid.exits, grid.goals, ends.copy(), set(ends)
    for cell in waiting:
        nearer = distances[cell] - 1
        for step in steps[exits[cell]]:
            near = cell + step
            if distances[near] == nearer and near not in found and near not in goals:
                found.add(near)
                waiting.append(near)
    return found


def _misleading(path: list[int], best: set[int], flood: _Flood, cols: int) -> int:
    """Cells off every shortest route that would give a shorter one, if no wall lay ahead."""
    (goal_row, goal_col), shortest = divmod(path[-1], cols), len(path) - 1
    distances, count = flood.distances, 0
    for cell in flood.order:
        if (spare := shortest - distances[cell]) == 0:
            break
        if cell not in best and abs(cell // cols - goal_row) + abs(cell % cols - goal_col) < spare:
            count += 1
    return count


def _difficulty(misleading: int) -> str:
    return list(DIFFICULTIES)[bisect_right(list(DIFFICULTIES.values()), misleading) - 1]


def _letters(path: list[int], cols: int) -> str:
    # In a maze of one column, a step of 1 is down.
    letter_of = {1: "R", -1: "L", cols: "D", -cols: "U"}
    return "".join([letter_of[after - before] for before, after in pairwise(path)])


def _map(grid: Grid, reached: list[int], best: set[int]) -> list[str]:
    cells = grid.costs.translate(_UNREACHED_IF_OPEN)
    for group, character in ((reached, ord(".")), (best, ord("*"))):
        for cell in group:
            cells[cell] = character
    text = cells.decode()
    return [text[first : first + grid.cols] for first in range(0, len(text), grid.cols)]
