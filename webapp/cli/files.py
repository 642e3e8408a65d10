"""Reading the files that a command names."""

import argparse
import sys
from pathlib import Path

from webapp.core.errors import InputError
from webapp.core.limits import LIMITS
from webapp.core.maze import CLASSIC_MAZE
from webapp.exports.text import as_text
from webapp.puzzles.maze import MazePuzzle
from webapp.readers import read_file
from webapp.readers.doubt import as_flags
from webapp.readers.reading import Hints, hints_from


def read_bytes(name: str) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(LIMITS.body_bytes + 1)
    except OSError as error:
        raise InputError("unreadable", f"cannot read {name}: {error.strerror}") from None


def classic_file() -> bytes:
    """Return the classic maze as a file, so that the flags for reading a file work on it too."""
    return as_text(CLASSIC_MAZE).encode()


def hints_in(arguments: argparse.Namespace) -> Hints:
    return hints_from({**vars(arguments), "start": arguments.start or None}, arguments.goal)


def maze_puzzle_in(data: bytes, arguments: argparse.Namespace, quietly: bool = False) -> MazePuzzle:
    imported = read_file(data, hints_in(arguments))
    puzzle = imported.scene.puzzle
    if not isinstance(puzzle, MazePuzzle):
        raise InputError("no_maze", f"that file is not a maze; it holds: {puzzle.name()}")
    advice = [imported.doubt.advice(as_flags)] if imported.doubt else []
    for note in [] if quietly else imported.notes + advice:
        print(f"Note: {note}", file=sys.stderr)
    return puzzle
