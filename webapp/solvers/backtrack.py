"""The textbook recursive backtracker. It stops at the first path, short or not."""

from webapp import trace as events
from webapp.digits import DEAD_END, OPEN, PATH, fresh_digits
from webapp.maze import Maze, Position
from webapp.solvers.algorithm import Algorithm, Search
from webapp.solvers.options import STEPS, Options
from webapp.solvers.recursion import Call, CallStack
from webapp.trace import Recorder


def backtrack(maze: Maze, options: Options) -> Search:
    rows, cols, goals = maze.rows, maze.cols, set(maze.goals)
    steps = [STEPS[letter] for letter in options["order"]]
    digits = fresh_digits(maze)
    path: list[Position] = []
    recorder = Recorder()

    def find_way(row: int, col: int) -> Call:
        if path and path[-1] in goals:
            return True
        cell = row * cols + col
        if not (0 <= row < rows and 0 <= col < cols) or digits[cell] != OPEN:
            return False
        digits[cell] = PATH
        path.append((row, col))
        recorder.record(events.VISIT, cell)
        for down, right in steps:
            if (yield find_way(row + down, col + right)):
                return True
        digits[cell] = DEAD_END
        path.pop()
        recorder.record(events.DEAD_END, cell)
        return False

    stack = CallStack()
    stack.run(find_way(*maze.start))
    stats = {
        "visited": recorder.count(events.VISIT),
        "dead_ends": recorder.count(events.DEAD_END),
        "calls": stack.calls,
        "deepest_call": stack.deepest,
    }
    return Search(path, stats, recorder.trace())


BACKTRACK = Algorithm("backtrack", backtrack, options=("order",), optimal=False)
