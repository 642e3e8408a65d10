"""Solvers as students write them. `# here` is on the line that a verdict should name."""

from tests.support import maze_of
from webapp.programs.explaining.events import marks_in

SHUT = maze_of("S.#./..#G")

CLASSIC = """\
def solve(grid, start, goal):
    def go(r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])):
            return False
        if grid[r][c] != 0:
            return False
        grid[r][c] = 2
        if (r, c) == goal:
            return True
        for dr, dc in [(1, 0), (0, 1), (0, -1), (-1, 0)]:
            if go(r + dr, c + dc):
                return True
        grid[r][c] = 3
        return False

    return go(*start)
"""

OWN_SET = """\
class Walker:
    def __init__(self, grid, goal):
        self.grid, self.goal, self.seen = grid, goal, set()

    def is_free(self, cell):
        r, c = cell
        inside = 0 <= r < len(self.grid) and 0 <= c < len(self.grid[-1])
        return inside and self.grid[r][c] == 0 and cell not in self.seen

    def walk(self, cell):
        print("at", cell)
        self.seen.add(cell)
        if cell == self.goal:
            return [cell]
        r, c = cell
        for near in [(r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c)]:
            if self.is_free(near) and (rest := self.walk(near)):
                return [cell] + rest
        return None


def solve(grid, start, goal):
    return Walker(grid, goal).walk(start)


if __name__ == "__main__":
    raise SystemExit("this part is not run")
"""

QUEUE = """\
import copy
from collections import deque


def solve(grid, start, goal):
    maze = copy.deepcopy(grid)
    queue, came_from = deque([start]), {start: None}
    while queue:
        r, c = cell = queue.popleft()
        if cell == goal:
            while cell:
                maze[cell[0]][cell[1]] = 2
                cell = came_from[cell]
            return True
        for near in [(r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c)]:
            try:
                if min(near) >= 0 and maze[near[0]][near[1]] == 0 and near not in came_from:
                    came_from[near] = cell
                    queue.append(near)
            except IndexError:
                pass
    return False
"""


def marks_of(watched):
    marks, cols = marks_in(watched.shown.record), watched.maze.cols
    return [(mark.op, mark.cell[0] * cols + mark.cell[1], mark.line) for mark in marks]


def changed(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


RECURSIVE_CALL = "            if go(r + dr, c + dc):\n                return True\n"
NO_MARK = changed(CLASSIC, "grid[r][c] = 2", "pass", "c + dc):", "c + dc):  # here")
DROPS_ANSWER = changed(CLASSIC, RECURSIVE_CALL, "            go(r + dr, c + dc)  # here\n")
# Only one of the standard mazes has 17 rows.
CRASHES_ONCE = changed(
    CLASSIC, "def go", "len(grid) == 17 and __import__('os').abort()\n    def go"
)
