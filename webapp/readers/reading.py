"""The one interface of the readers: what they are told, and what they propose."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self
from urllib.parse import parse_qs

from webapp.core.errors import InputError, no_such, quote, refusal
from webapp.core.maze import OPEN, WALL, Position
from webapp.core.messages import Message

START, GOAL = "S", "G"
EDGES, FRAMES = ("margin", "open"), ("last", "first")
_SWAPPED = str.maketrans(WALL + OPEN + "23456789", OPEN + WALL * 9)

Topic = Literal["frame", "wall", "edge", "ends"]
"""What a file can leave in doubt. The user can settle each with a flag."""


@dataclass(frozen=True)
class Hints:
    """What the user says about a file. It overrides any guess."""

    wall: str = ""
    swap: bool = False
    start: Position | None = None
    goals: tuple[Position, ...] = ()
    edge: str = ""
    frame: str = ""
    digits_are_costs: bool = False
    """This comes from a legend in the file itself."""
    only_walls: bool = False
    """The start and goals will not be used, so do no work to find them."""


@dataclass(frozen=True)
class Guess:
    """Something that a reader assumed. `value` is what the user would give to the topic's flag."""

    topic: Topic
    words: Message
    value: str = ""
    oddness: float = 0
    """How seldom files mean this. It is 0 for what is usual. See `judge` for the scale."""


@dataclass(frozen=True)
class Listed:
    """A start and goals that the file gives as numbers."""

    start: Position | None
    goals: tuple[Position, ...]
    counted_from: int | None = 0
    """It is None for bare numbers, which follow no language's habit."""
    column_first: bool = False


@dataclass(frozen=True)
class Reading:
    """One way to read a file. `rows` have the maze's own characters, and any `S` and `G`."""

    format: str
    rows: list[str]
    notes: tuple[Message | Guess, ...] = ()
    listed: Listed | None = None
    stated_size: frozenset[int] = frozenset()
    has_rooms: bool = False
    otherwise: "Callable[[Reading], Reading] | None" = None
    """Makes another reading, which counts only if it has a route and this one has none."""

    @property
    def guesses(self) -> list[Guess]:
        return [note for note in self.notes if isinstance(note, Guess)]

    @property
    def oddness(self) -> float:
        return sum(guess.oddness for guess in self.guesses)

    def guess_on(self, topic: Topic) -> Guess | None:
        return next((guess for guess in self.guesses if guess.topic == topic), None)

    def noting(self, *notes: Message | Guess) -> Self:
        return replace(self, notes=(*self.notes, *notes))

    def marking(self, mark: str, *positions: Position) -> Self:
        rows = list(self.rows)
        for row, col in positions:
            rows[row] = rows[row][:col] + mark + rows[row][col + 1 :]
        return replace(self, rows=rows)


Reader = Callable[[list[str], Hints], list[Reading]]
"""Given the lines of a text, it proposes nothing if they are not in its format."""


def swapped_if_asked(readings: list[Reading], hints: Hints) -> list[Reading]:
    """A swap turns round the usual reading of the walls, not the one that would have won."""
    if not hints.swap:
        return readings
    walls = [guess for reading in readings if (guess := reading.guess_on("wall"))]
    usual = min(walls, key=lambda guess: guess.oddness, default=None)
    note = Message("Walls and open cells are swapped, as asked.")
    return [
        replace(reading, rows=[row.translate(_SWAPPED) for row in reading.rows]).noting(note)
        for reading in readings
        if reading.guess_on("wall") == usual
    ]


def hints_from(given: Mapping[str, Any], goals: list[str]) -> Hints:
    """`given` has the flags of a command, or the query of a request."""
    wall, edge, frame = (given.get(name) or "" for name in ("wall", "edge", "frame"))
    if edge not in ("", *EDGES):
        raise no_such(Message("kind of edge"), edge, EDGES, "bad_option")
    if frame not in ("", *FRAMES):
        raise no_such(Message("frame"), frame, FRAMES, "bad_option")
    start = None if given.get("start") is None else _position_in(given["start"])
    swap = given.get("swap") in (True, "1", "true")
    return Hints(wall, swap, start, tuple(map(_position_in, goals)), edge, frame)


def hints_in_query(query: str) -> Hints:
    given = parse_qs(query, keep_blank_values=True)
    return hints_from({name: values[0] for name, values in given.items()}, given.get("goal", []))


def _position_in(text: str) -> Position:
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text)):
        raise refusal(
            "bad_option", "a position is ROW,COL, such as 1,2, not {text}", text=quote(text)
        )
    return int(found[1]), int(found[2])


def cells_holding(mark: str, rows: list[str]) -> list[Position]:
    pattern = re.compile(re.escape(mark))
    return [(row, hit.start()) for row, line in enumerate(rows) for hit in pattern.finditer(line)]


def unclear(template: str, **values: object) -> InputError:
    return refusal("ambiguous", template, **values)


def named(symbols: Iterable[str]) -> str:
    shown = sorted(symbols)
    return ", ".join(map(repr, shown[:8])) + (" …" if len(shown) > 8 else "")


def marker_of(mark: str) -> Message:
    return Message("start") if mark == START else Message("goal")


def lone_mark_note(symbol: str, mark: str) -> Message:
    return Message("The one {symbol!r} is the {marker}.", symbol=symbol, marker=marker_of(mark))
