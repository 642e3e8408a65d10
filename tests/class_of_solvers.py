"""Right solvers in many styles, and wrong variants of them. The labels are model-labelled."""

from tests.solvers import CLASSIC, OWN_SET, QUEUE, changed

WAYS = "[(1, 0), (0, 1), (0, -1), (-1, 0)]"
BOUNDS = "0 <= r < len(grid) and 0 <= c < len(grid[0])"
NEAR = f"""\
def near(grid, cell):
    cells = [(cell[0] + dr, cell[1] + dc) for dr, dc in {WAYS}]
    return [(r, c) for r, c in cells if {BOUNDS} and grid[r][c] == 0]

"""
BREADTH_FIRST = (
    NEAR
    + """\
def solve(grid, start, goal):
    todo, seen = [[start]], {start}
    while todo:
        path = todo.pop(0)
        if path[-1] == goal:
            return path
        for cell in near(grid, path[-1]):
            if cell not in seen:
                seen.add(cell)
                todo.append(path + [cell])
    return None
"""
)
ASTAR = (
    NEAR
    + """\
import heapq
def solve(grid, start, goal):
    heap, done = [(0, [start])], set()
    while heap:
        _, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for r, c in near(grid, path[-1]):
                f = len(path) + abs(r - goal[0]) + abs(c - goal[1])
                heapq.heappush(heap, (f, path + [(r, c)]))
    return []
"""
)
COUNTER = f"""\
def solve(grid, start, goal):
    def count(r, c):
        if not ({BOUNDS}) or grid[r][c] != 0:
            return 0
        if (r, c) == goal:
            return 1
        grid[r][c] = 2
        total = sum(count(r + dr, c + dc) for dr, dc in {WAYS})
        grid[r][c] = 0
        return total
    return count(*start)
"""
RECURSIVE = {
    "classic": CLASSIC,
    "a class with a set": OWN_SET,
    "unmarks": changed(CLASSIC, "grid[r][c] = 3", "grid[r][c] = 0"),
    "up first": changed(CLASSIC, WAYS, "[(-1, 0), (0, -1), (0, 1), (1, 0)]"),
    "only says yes": NEAR
    + """\
def solve(grid, start, goal):
    seen = set()
    def go(cell):
        seen.add(cell)
        return cell == goal or any(go(one) for one in near(grid, cell) if one not in seen)
    return go(start)
""",
    "a generator": NEAR
    + """\
def paths(grid, path, goal):
    if path[-1] == goal:
        yield path
    for cell in near(grid, path[-1]):
        if cell not in path:
            yield from paths(grid, path + [cell], goal)
def solve(grid, start, goal):
    return next(paths(grid, [start], goal), None)
""",
    "solve calls itself": NEAR
    + """\
def solve(grid, start, goal):
    if start == goal:
        return [start]
    grid[start[0]][start[1]] = 3
    for cell in near(grid, start):
        if rest := solve(grid, cell, goal):
            return [start] + rest
""",
}
SHORTEST = {
    "a queue of paths": BREADTH_FIRST,
    "a queue that returns a marked copy": changed(QUEUE, "return True", "return maze"),
    "A*": ASTAR,
    "only the distance": changed(
        BREADTH_FIRST, "return path", "return len(path) - 1", "return None", "return -1"
    ),
    "deepening": NEAR
    + """\
def solve(grid, start, goal):
    def go(path, left):
        if path[-1] == goal:
            return path
        for cell in near(grid, path[-1]) if left else []:
            if cell not in path and (found := go(path + [cell], left - 1)):
                return found
    for limit in range(sum(row.count(0) for row in grid)):
        if found := go([start], limit):
            return found
""",
}
RIGHT = {**RECURSIVE, **SHORTEST, "its own stack": changed(BREADTH_FIRST, "pop(0)", "pop()")}

_GOAL_TEST = "        if (r, c) == goal:\n            return True\n"
_OF_CLASSIC = {
    "no bounds": (BOUNDS, "True"),
    "no top": ("0 <= r <", "r <"),
    "no left": ("0 <= c <", "c <"),
    "no bottom": ("0 <= r < len(grid) ", "0 <= r "),
    "one past the right": ("c < len(grid[0])", "c <= len(grid[0])"),
    "never the first row": ("0 <= r", "0 < r"),
    "never the last column": ("len(grid[0])", "len(grid[0]) - 1"),
    "square by its rows": ("len(grid[0])", "len(grid)"),
    "square by its columns": ("r < len(grid)", "r < len(grid[0])"),
    "two directions": (WAYS, "[(1, 0), (0, 1)]"),
    "never up": (", (-1, 0)]", "]"),
    "never left": (" (0, -1),", ""),
    "never down": ("(1, 0), (0, 1)", "(0, 1)"),
    "never right": ("(0, 1), ", ""),
    "diagonals": ("(-1, 0)]", "(-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)]"),
    "no mark": ("grid[r][c] = 2", "pass"),
    "ignores marks": ("!= 0", "== 1"),
    "ignores walls": ("!= 0", "> 1"),
    "leaves dead ends at 2": ("grid[r][c] = 3", "pass", "return go(*start)", "go(*start)"),
    "no base case": (_GOAL_TEST, ""),
    "the goal's row is enough": ("(r, c) == goal", "r == goal[0]"),
    "the goal is in the corner": ("== goal", "== (len(grid) - 1, len(grid[0]) - 1)"),
    "the goal turned round": ("(r, c) == goal", "(c, r) == goal"),
    "starts at the corner": ("go(*start)", "go(0, 0)"),
    "starts at (1, 1)": ("go(*start)", "go(1, 1)"),
    "always yes": ("return go(*start)", "go(*start)\n    return True"),
    "the first direction decides": (
        "if go(r + dr, c + dc):\n                return True",
        "return go(r + dr, c + dc)",
    ),
    "drops the answer": ("                return True", "                pass"),
    "the start is no goal": ("(r, c) == goal", "(r, c) == goal != start"),
    "gives up at 100 deep": (
        "go(r, c):\n",
        "go(r, c, d=0):\n        if d > 100: return False\n",
        "c + dc)",
        "c + dc, d + 1)",
    ),
}
_OF_QUEUE = {
    "a queue with no marks": ("seen.add(cell)", "pass"),
    "a path with no start": ("return path", "return path[1:]"),
    "a path backwards": ("return path", "return path[::-1]"),
    "the goal only as a neighbour": (
        "path[-1] == goal:\n            return path",
        "goal in near(grid, path[-1]):\n            return path + [goal]",
    ),
    "returns its last try": ("return None", "return path"),
}
WRONG = {
    **{name: changed(CLASSIC, *pairs) for name, pairs in _OF_CLASSIC.items()},
    **{name: changed(BREADTH_FIRST, *pairs) for name, pairs in _OF_QUEUE.items()},
    "only prints": "def solve(grid, start, goal):\n    print('Right: 17/17', True)",
}
