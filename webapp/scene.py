"""A scene is one JSON object: a puzzle, an algorithm and its options. A solve request is one."""

from dataclasses import dataclass
from typing import Any, Self

import msgspec

from webapp.errors import InputError, quote
from webapp.maze import Maze
from webapp.options import MAZE_OPTIONS, Options, options_in
from webapp.solvers import DEFAULT_ALGORITHM, Result, solve


def decode_object(text: bytes | str) -> dict[str, Any]:
    """Decode JSON that must be an object."""
    try:
        value = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError("bad_json", f"this is not valid JSON: {error}") from None
    except RecursionError:
        raise InputError("bad_json", "the JSON is nested too deeply") from None
    if not isinstance(value, dict):
        raise InputError("wrong_type", f"expected a JSON object, not {quote(value)}")
    return value


@dataclass(frozen=True)
class Scene:
    maze: Maze
    algorithm: str
    options: Options

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """Fields that a search does not need, such as the step, are skipped."""
        if "maze" not in fields:
            raise InputError("missing_field", 'the field "maze" is missing')
        return cls(
            maze=Maze.from_json(fields["maze"]),
            algorithm=fields.get("algorithm", DEFAULT_ALGORITHM),
            options=options_in(fields, MAZE_OPTIONS),
        )

    @classmethod
    def of(cls, maze: Maze) -> Self:
        return cls(maze, DEFAULT_ALGORITHM, {})

    def solve(self) -> Result:
        return solve(self.maze, self.algorithm, **self.options)
