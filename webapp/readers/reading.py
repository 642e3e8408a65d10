"""The one interface of the readers: what they are told, and what they give back."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from webapp.errors import InputError, quote
from webapp.maze import Position
from webapp.words import Words

START, GOAL = "S", "G"


@dataclass(frozen=True)
class Hints:
    """What the user says about a file. It overrides any guess."""

    wall: str = ""
    swap: bool = False
    start: Position | None = None
    goals: tuple[Position, ...] = ()
    # These two come from a legend in the file itself.
    digits_are_costs: bool = False
    zero_is_wall: bool = False
    only_walls: bool = False
    """The start and goals will not be used, so do no work to find them."""


@dataclass
class Reading:
    """`rows` are in the maze's own characters, with `S` and `G` where the file marks them."""

    format: str
    rows: list[str]
    notes: list[Words] = field(default_factory=list)

    def mark(self, position: Position, mark: str) -> None:
        row, col = position
        self.rows[row] = self.rows[row][:col] + mark + self.rows[row][col + 1 :]


Reader = Callable[[list[str], Hints], Reading | None]
"""Given the lines of a text, it returns None if they are not in its format."""


def cells_holding(mark: str, rows: list[str]) -> list[Position]:
    pattern = re.compile(re.escape(mark))
    return [(row, hit.start()) for row, line in enumerate(rows) for hit in pattern.finditer(line)]


def position_in(text: str) -> Position:
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text)):
        raise InputError(
            "bad_option", Words("a position is ROW,COL, such as 1,2, not {text}", text=quote(text))
        )
    return int(found[1]), int(found[2])


def doubt(message: Words) -> InputError:
    return InputError("ambiguous", message)


def listed(characters: set[str] | str) -> str:
    shown = sorted(characters)
    return ", ".join(map(repr, shown[:8])) + (" …" if len(shown) > 8 else "")


def lone_mark_note(symbol: str, mark: str) -> Words:
    marker = Words("start") if mark == START else Words("goal")
    return Words("The one {symbol!r} is the {marker}.", symbol=symbol, marker=marker)
