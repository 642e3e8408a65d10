"""The one interface of the readers: what they are told, and what they give back."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from webapp.core.errors import InputError, quote
from webapp.core.maze import Position
from webapp.core.messages import Message

START, GOAL = "S", "G"
_SIGNATURES = {b"\x89PNG": "PNG", b"GIF8": "GIF", b"BM": "BMP", b"\xff\xd8\xff": "JPEG"}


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
    notes: list[Message] = field(default_factory=list)

    def mark(self, position: Position, mark: str) -> None:
        row, col = position
        self.rows[row] = self.rows[row][:col] + mark + self.rows[row][col + 1 :]


Reader = Callable[[list[str], Hints], Reading | None]
"""Given the lines of a text, it returns None if they are not in its format."""


def picture_kind(data: bytes) -> str | None:
    kind = next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), None)
    return None if kind == "BMP" and b"\0" not in data[:30] else kind  # Text may begin with BM.


def cells_holding(mark: str, rows: list[str]) -> list[Position]:
    pattern = re.compile(re.escape(mark))
    return [(row, hit.start()) for row, line in enumerate(rows) for hit in pattern.finditer(line)]


def position_in(text: str) -> Position:
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text)):
        raise InputError(
            "bad_option",
            Message("a position is ROW,COL, such as 1,2, not {text}", text=quote(text)),
        )
    return int(found[1]), int(found[2])


def doubt(message: Message) -> InputError:
    return InputError("ambiguous", message)


def listed(characters: set[str] | str) -> str:
    shown = sorted(characters)
    return ", ".join(map(repr, shown[:8])) + (" …" if len(shown) > 8 else "")


def lone_mark_note(symbol: str, mark: str) -> Message:
    marker = Message("start") if mark == START else Message("goal")
    return Message("The one {symbol!r} is the {marker}.", symbol=symbol, marker=marker)
