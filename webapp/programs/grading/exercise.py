"""What an exercise requires, and the mazes that it is checked on."""

from dataclasses import dataclass
from functools import cache
from typing import Self

from webapp.core.errors import InputError, no_such, wrong_value
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.maze import OPEN, WALL, Maze
from webapp.core.messages import Message
from webapp.programs.grading.standard import random_mazes, standard_mazes
from webapp.puzzles.maze.search import maze_in
from webapp.puzzles.maze.solvers import solve

VERSION = 1
ANSWERS = ANY_PATH, SHORTEST, COUNT = "path", "shortest", "count"
_HIDDEN_MAZES = 5
_MOST_CALLS_TO_COUNT = 30_000


@dataclass(frozen=True)
class Case:
    name: Message
    maze: Maze
    is_hidden: bool = False


@dataclass(frozen=True)
class Exercise:
    mazes: tuple[Maze, ...] = ()
    answer: str = ANY_PATH
    needs_recursion: bool = False
    needs_return: bool = False

    @classmethod
    def from_json(cls, fields: object) -> Self:
        """From the `exercise` of a scene."""
        if not isinstance(fields, dict):
            raise InputError("missing_field", Message("this scene is not an exercise"))
        if fields.get("version", VERSION) != VERSION:
            raise InputError("newer_version", Message("this exercise is from a newer Mazetrace"))
        mazes, answer = fields.get("mazes", []), fields.get("answer", ANY_PATH)
        if not isinstance(mazes, list) or len(mazes) > LIMITS.exercise_mazes:
            expected = Message("a list of at most {limit} mazes", limit=LIMITS.exercise_mazes)
            raise wrong_value("mazes", expected, mazes)
        if answer not in ANSWERS:
            raise no_such(Message("kind of answer"), answer, ANSWERS, "bad_option")
        checked = tuple(_plain({"maze": maze}, answer) for maze in mazes)
        return cls(checked, answer, fields.get("recursion") is True, fields.get("returned") is True)

    def cases(self, seed: int | None = None) -> list[Case]:
        """With a seed, some more that the students have not seen."""
        own = [
            Case(Message("The task's maze {number}", number=number), maze)
            for number, maze in enumerate(self.mazes, 1)
        ]
        hidden = [
            Case(Message("Hidden maze {number}", number=number), maze, is_hidden=True)
            for number, maze in enumerate(random_mazes(f"hidden {seed}", _HIDDEN_MAZES), 1)
        ]
        standard = [Case(name, maze) for name, maze in standard_mazes()]
        return own + standard + (hidden if seed is not None else [])


def _plain(fields: Json, answer: str) -> Maze:
    """With no costs, and one goal."""
    maze = maze_in(fields)
    if maze.rows * maze.cols > LIMITS.exercise_cells:
        words = Message(
            "a maze of an exercise has at most {limit:,} cells", limit=LIMITS.exercise_cells
        )
        raise InputError("too_large", words)
    grid = ["".join(WALL if cell == WALL else OPEN for cell in row) for row in maze.grid]
    plain = Maze(grid, maze.start, maze.goals[:1])
    if answer == COUNT and count_of_paths(plain) is None:
        raise InputError(
            "too_large",
            Message("this maze has too many paths for a program to count; add some walls"),
        )
    return plain


@cache
def count_of_paths(maze: Maze) -> int | None:
    """None if the usual way to count them takes more steps than are recorded."""
    stats = solve(maze, "all-paths").stats
    return stats["solutions"] if stats["calls"] <= _MOST_CALLS_TO_COUNT else None
