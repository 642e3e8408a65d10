"""What is right, worked out with none of the product's code."""

import math
from itertools import pairwise


def is_open(maze, row, col):
    return 0 <= row < maze.rows and 0 <= col < maze.cols and maze.grid[row][col] != "#"


def moves_from(maze, row, col, diagonal=False):
    """Each cell one legal move away, with the cost of that move."""
    return {
        (r, c): math.hypot(r - row, c - col) * int(maze.grid[r][c].replace(".", "1"))
        for r in (row - 1, row, row + 1)
        for c in (col - 1, col, col + 1)
        if (r, c) != (row, col) and (diagonal or r == row or c == col)
        if is_open(maze, r, c) and is_open(maze, r, col) and is_open(maze, row, c)
    }


def least_costs(maze, diagonal=False, counting_moves=False):
    """From the start to every cell that it can reach, by relaxing until nothing changes."""
    best, changed = {maze.start: 0}, {maze.start}
    while changed:
        cell = changed.pop()
        for other, cost in moves_from(maze, *cell, diagonal).items():
            total = best[cell] + (1 if counting_moves else cost)
            if total < best.get(other, math.inf) - 1e-9:
                best[other] = total
                changed.add(other)
    return best


def least_to_goal(maze, diagonal=False, counting_moves=False):
    best = least_costs(maze, diagonal, counting_moves)
    return min((best[goal] for goal in maze.goals if goal in best), default=None)


def cost_of_legal(path, maze, diagonal=False):
    """Fails unless the path goes from the start to a goal by legal moves, with no cell twice."""
    assert path[0] == maze.start
    assert path[-1] in maze.goals
    assert len(set(path)) == len(path)
    return sum(moves_from(maze, *cell, diagonal)[after] for cell, after in pairwise(path))
