"""A user's own program. The server checks such a scene, and never runs it."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from webapp.core.errors import wrong_value
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.maze import Maze
from webapp.core.messages import Message
from webapp.core.options import checked_options, describe_options, options_in
from webapp.core.puzzle import Preview, Puzzle
from webapp.core.scene import checked_text
from webapp.puzzles.maze import MazePuzzle
from webapp.puzzles.maze.options import MAZE_OPTIONS
from webapp.puzzles.maze.search import maze_in

PROGRAM = "program"
_OPTIONS = {"detail": MAZE_OPTIONS["detail"]}
_LINES_OF_CODE = ("#####...", ".######.", ".####...", "..#####.", "..###...", "######..")


@dataclass(frozen=True)
class Program(Puzzle):
    source: str
    input: str = ""
    seed: int = 0
    maze: Maze | None = None
    """For a program that only defines `solve`."""
    detail: str = "moves"
    view: Json = field(default_factory=dict)
    """The user's choice of grid and colours. Only the page reads it."""

    routes: ClassVar = {}

    @classmethod
    def claims(cls, fields: Json) -> bool:
        return fields.get("algorithm") == PROGRAM

    @classmethod
    def from_json(cls, fields: Json) -> Self:
        seed, view = fields.get("seed", 0), fields.get("view", {})
        if type(seed) is not int or not 0 <= seed < 2**32:
            raise wrong_value("seed", Message("a whole number"), seed)
        if not isinstance(view, dict):
            raise wrong_value("view", Message("an object"), view)
        return cls(
            checked_text(fields.get("source"), Message("program"), LIMITS.program_characters),
            checked_text(fields.get("input", ""), Message("input"), LIMITS.program_characters),
            seed,
            maze_in(fields) if "maze" in fields else None,
            checked_options(options_in(fields, _OPTIONS), _OPTIONS)["detail"],
            view,
        )

    @classmethod
    def programs(cls, fields: Json) -> Json:
        return {"python": cls.from_json(fields).source}

    @classmethod
    def algorithms(cls) -> list[Json]:
        return [{"id": PROGRAM, "structure": "stack", "options": describe_options(_OPTIONS)}]

    def as_json(self) -> Json:
        defaults = vars(Program(self.source))
        given = {name: value for name, value in vars(self).items() if value != defaults[name]}
        return {"algorithm": PROGRAM, "source": self.source, **given}

    def run(self) -> list[Json]:
        return []

    def name(self) -> Message:
        return Message("A program")

    def preview(self) -> Preview:
        if self.maze:
            return MazePuzzle(self.maze).preview()
        cells = bytes(mark == "#" for line in _LINES_OF_CODE for mark in line + "." * len(line))
        return Preview(2 * len(_LINES_OF_CODE), len(_LINES_OF_CODE[0]), cells, "wall", [])
