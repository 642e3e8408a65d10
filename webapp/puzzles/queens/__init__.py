"""The puzzle of n queens."""

from dataclasses import dataclass
from typing import ClassVar, Self

from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.core.options import (
    SWITCH,
    checked_options,
    describe_options,
    one_of,
    options_in,
    whole_numbers,
)
from webapp.core.puzzle import Preview, Puzzle
from webapp.listings import listings, programs
from webapp.puzzles.queens.search import solve_queens

QUEENS = "queens"
QUEENS_OPTIONS = {
    "n": one_of(*range(1, LIMITS.queens + 1), default=8, expects=whole_numbers(1, LIMITS.queens)),
    "all": SWITCH,
}


def _solve_reply(fields: Json) -> Json:
    return Queens.from_json(fields).reply(fields.get("listings") is True)


@dataclass(frozen=True)
class Queens(Puzzle):
    n: int
    all: bool

    routes: ClassVar = {QUEENS: _solve_reply}

    @classmethod
    def claims(cls, fields: Json) -> bool:
        return fields.get("algorithm") == QUEENS

    @classmethod
    def from_json(cls, fields: Json) -> Self:
        return cls(**checked_options(options_in(fields, QUEENS_OPTIONS), QUEENS_OPTIONS))

    @classmethod
    def programs(cls, fields: Json) -> Json:
        return programs(QUEENS, vars(cls.from_json(fields)))

    @classmethod
    def algorithms(cls) -> list[Json]:
        return [{"id": QUEENS, "structure": "stack", "options": describe_options(QUEENS_OPTIONS)}]

    @classmethod
    def first_scenes(cls) -> list[Json]:
        return [{"algorithm": "queens", "n": 8}]

    def as_json(self) -> Json:
        return {"algorithm": QUEENS, "n": self.n} | ({"all": True} if self.all else {})

    def reply(self, with_listings: bool) -> Json:
        code = {"listings": listings(QUEENS, vars(self))} if with_listings else {}
        return vars(solve_queens(self.n, self.all)) | code

    def run(self) -> list[Json]:
        return [self.reply(with_listings=True)]

    def name(self) -> Message:
        return Message("Queens on a {n} × {n} board", n=self.n)

    def preview(self) -> Preview:
        squares = bytes((row + col) % 2 for row in range(self.n) for col in range(self.n))
        queens = enumerate(solve_queens(self.n, find_all=False).first or [])
        return Preview(self.n, self.n, squares, "square", [(queen, "start") for queen in queens])
