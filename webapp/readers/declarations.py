"""What a file says about its maze in words or code, such as `start = (1, 1)`."""

import re
from dataclasses import replace

from webapp.core.maze import Position
from webapp.readers.reading import Hints

_START = r"start(?:_?pos(?:ition)?)?|entrance|source"
_GOAL = r"goals?|(?:end|goal)_?pos(?:ition)?|end|destination|target|exit|finish"
_PAIR = r"\d{1,6}\s*,\s*\d{1,6}"
_VALUE = rf"[\s(\[{{]{{0,9}}{_PAIR}(?:[)\]}}]\s*,\s*[(\[{{]{_PAIR})*[)\]}}]*"
_DECLARATION = re.compile(
    rf"""\b(?:({_START})(\s*,\s*(?:{_GOAL}))?|{_GOAL})\b[\[\]\d"]{{0,16}} *[:=]({_VALUE})""",
    re.IGNORECASE,
)
_ZERO_IS_WALL = re.compile(
    r"\b0 *(?:=|:|is|means) *(?:an? )?(?:wall|blocked|obstacle)", re.IGNORECASE
)
_LONG_STRING = re.compile(r"""= *("{3}|'{3})\\?(.+?)\1""", re.DOTALL)


def take_declarations(lines: list[str], hints: Hints) -> tuple[list[str], Hints]:
    """The lines that may hold the grid, and the hints with what the file adds to them."""
    text = "\n".join(lines)
    start: Position | None = None
    goals: list[Position] = []
    for found in _DECLARATION.finditer(text):
        numbers = [int(number) for number in re.findall(r"\d+", found[3])]
        cells = list(zip(numbers[::2], numbers[1::2], strict=True))
        if found[1]:
            start = cells.pop(0)
        if found[2] or not found[1]:
            goals = cells
    hints = replace(
        hints,
        start=hints.start or start,
        goals=hints.goals or tuple(goals),
        digits_are_costs="2-9 cost" in text,
        zero_is_wall=bool(_ZERO_IS_WALL.search(text)),
    )
    if quoted := _LONG_STRING.search(text):
        return quoted[2].split("\n"), hints
    rests = [_DECLARATION.subn("", line) for line in lines]
    return [rest for rest, declared in rests if not declared or re.search(r"\d", rest)], hints


def mentions_start(lines: list[str]) -> bool:
    return any("start" in line.lower() for line in lines)
