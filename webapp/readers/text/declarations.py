"""What a file says about its maze in words or code, such as `start = (1, 1)` or `0 = wall`."""

import re
from dataclasses import replace

from webapp.core.maze import Position
from webapp.readers.reading import Hints, Listed

_PLACE = r"(?:_?(?:pos(?:ition)?|point|cell|node))?"
_START = rf"(?:start|entrance|entry|source|src|起点|入口){_PLACE}"
_GOAL = rf"(?:goals?|end|dest(?:ination)?|dst|target|exit|finish|终点|出口){_PLACE}"
_PAIR = r"\d{1,6}(?:\s*,\s*| {1,9})\d{1,6}\b(?![ ,]{1,3}\d)"
_VALUE = rf"[\s(\[{{]{{0,9}}{_PAIR}(?:[)\]}}]\s*,\s*[(\[{{]{_PAIR})*[)\]}}]*"
_SIGN = r"""[\[\]\d"]{0,16} *[:=](?: *(?:new )?\w{1,20}(?:\[\])?(?= *[({]))?|[ ,]"""
_DECLARATION = re.compile(
    rf"\b(?:({_START})(\s*,\s*{_GOAL})?|{_GOAL})\b(?:{_SIGN})({_VALUE})", re.IGNORECASE
)
_MEANS = r"(?<![0-9A-Za-z_])(\d) *(?:=|:|is|means|表示|代表|为|是) *(?:an? )?"
_WALL_LEGEND = re.compile(rf"{_MEANS}(?:wall|blocked|obstacle|墙|障碍)", re.IGNORECASE)
_ONE_IS_OPEN = re.compile(rf"{_MEANS}(?:open|free|passage|通路)", re.IGNORECASE)
_LONG_STRING = re.compile(r"""= *("{3}|'{3})\\?(.+?)\1""", re.DOTALL)
_FLAT_BRACKETS = re.compile(r"= *\[([^\[\]]*+)\]")


def declarations_in(lines: list[str], hints: Hints) -> tuple[list[str], Listed | None, Hints]:
    """The lines that may hold the grid, the listed ends, and the hints with the file's legend."""
    text = "\n".join(lines)
    is_matlab = any(re.search(r"\d *[;\n]\s*\d", inside) for inside in _FLAT_BRACKETS.findall(text))
    listed = _ends_in(text, counted_from=int(is_matlab))
    walls = "".join(_WALL_LEGEND.findall(text)) or "0" * ("1" in _ONE_IS_OPEN.findall(text))
    hints = replace(hints, wall=hints.wall or walls, digits_are_costs="2-9 cost" in text)
    if quoted := _LONG_STRING.search(text):
        return quoted[2].split("\n"), listed, hints
    rests = [_DECLARATION.subn("", line) for line in lines]
    kept = [rest for rest, declared in rests if not declared or re.search(r"[\d\[]", rest)]
    return [line.partition("%")[0] for line in kept] if is_matlab else kept, listed, hints


def _ends_in(text: str, counted_from: int) -> Listed | None:
    start: Position | None = None
    goals: list[Position] = []
    for found in _DECLARATION.finditer(text):
        numbers = [int(number) for number in re.findall(r"\d+", found[3])]
        cells = list(zip(numbers[::2], numbers[1::2], strict=True))
        if found[1]:
            start = cells.pop(0)
        if found[2] or not found[1]:
            goals = cells
    return Listed(start, tuple(goals), counted_from) if start or goals else None
