"""The file that a student begins with. It carries its maze, so `watch` needs no other."""

import re

from webapp.core.maze import OPEN, Maze
from webapp.core.messages import Message
from webapp.exports.text import as_text

_STARTER = '''\
# {run}
#     mazetrace watch solver.py
# {save}


def solve(grid, start, goal):
    # {arguments}
    # {answer}

    def find_way(row, col):
        # 1. {check}
        # 2. {mark}
        # 3. {recurse}
        # 4. {give_up}
        grid[row][col] = 2
        return False

    return find_way(*start)


# {own_maze}
WATCH_MAZE = """
{maze}"""
'''
_JAVA_STARTER = """\
// {run}
//     mazetrace watch Solver.java
// {save}
public class Solver {{
    // {java_arguments}
    // {java_answer}
    static boolean solve(int[][] grid, int[] start, int[] goal) {{
        return findWay(grid, start[0], start[1], goal);
    }}

    static boolean findWay(int[][] grid, int row, int col, int[] goal) {{
        // 1. {check}
        // 2. {mark}
        // 3. {recurse}
        // 4. {give_up}
        grid[row][col] = 2;
        return false;
    }}
}}

// {own_maze}
/* WATCH_MAZE
{maze}*/
"""
STARTERS = {"starter": _STARTER, "java-starter": _JAVA_STARTER}
_JAVA_WORDS = {"True": "true", "False": "false", "find_way": "findWay"}
_COMMENTS = {
    "java_arguments": Message(
        "grid[row][col] is 0 (open) or 1 (wall). start and goal are [row, col]."
    ),
    "java_answer": Message(
        "Mark the path with 2s and return True. If there is none, return False."
    ),
    "run": Message("To watch this file run:"),
    "save": Message("Each time you save it, it runs again."),
    "arguments": Message("grid[row][col] is 0 (open) or 1 (wall). start and goal are (row, col)."),
    "answer": Message("Mark the path with 2s and return True, or return it as a list of cells."),
    "check": Message("If this cell is outside the grid or is not 0, return False."),
    "mark": Message("Mark it 2. If it is the goal, return True."),
    "recurse": Message("Call find_way down, right, left and up. If one returns True, so do you."),
    "give_up": Message("Otherwise mark it 3, a dead end, and return False."),
    "own_maze": Message("The maze, unless --maze names another. You may edit it."),
}


def starter_for(maze: Maze, language: str, kind: str = "starter") -> str:
    plain = Maze([re.sub(r"\d", OPEN, row) for row in maze.grid], maze.start, maze.goals[:1])
    comments = {name: words.said_in(language) for name, words in _COMMENTS.items()}
    for python, java in _JAVA_WORDS.items() if STARTERS[kind] is _JAVA_STARTER else []:
        comments = {name: words.replace(python, java) for name, words in comments.items()}
    return STARTERS[kind].format(maze=as_text(plain), **comments)
