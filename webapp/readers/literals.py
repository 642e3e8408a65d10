"""Read an array written in JSON, Python, Java or C. It is only ever matched, never run."""

import re

from webapp.core.maze import check_size
from webapp.readers.characters import read_cells, read_symbols
from webapp.readers.reading import Hints, Reading
from webapp.readers.tables import joined

_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|//.*|#.*|/\*(?:(?!/\*)[\s\S])*?\*/")
# Brackets with none inside. After a name or another bracket, `[` is a size or an index.
_INNERMOST = re.compile(r"(?:(?<![\w\]])\[|\{)([^\[\]{}]*)[\]}]")
_TUPLE = re.compile(r"(?<![\w\]])\(([^()]*)\)")
_ITEM = re.compile(rf"{_STRING}|[^\s,;]+")
_CELLS = re.compile(rf"(?:[\s,;]++|{_STRING}|-?[\d.]++(?:[eE]\+?\d++)?|[Tt]rue|[Ff]alse)++")


def read_literal(lines: list[str], hints: Hints) -> Reading | None:
    text = "\n".join(lines)
    if not re.search(r"""[\[{(]\s*+(?:[\d"']|true|false)""", text, re.IGNORECASE):
        return None
    code = _STRING_OR_COMMENT.sub(lambda found: found[1] or "", text)
    groups = _largest_array(code, _INNERMOST) or _largest_array(code, _TUPLE)
    # A title such as "Maze [2]" is no array.
    if not groups or 3 * sum(map(len, groups)) < sum(len(line) for line in lines if _is_bare(line)):
        return None
    rows = [_items(group) for group in groups]
    if len(rows) == 1 and max(map(len, rows[0])) > 1 and groups[0].strip()[0] in "\"'":
        reading = read_symbols(rows[0], hints)
    else:
        rows = rows if len(rows) > 1 else _folded(groups[0], code)
        reading = read_cells([joined(row, number) for number, row in enumerate(rows)], hints)
    reading.format = "array"
    return reading


def _is_bare(line: str) -> bool:
    """It could be a row of some other kind of maze."""
    return not re.search(r"""[\[\]{}()"'=]|[a-z]{2}""", line) and not line.rstrip().endswith(",")


def _items(group: str) -> list[str]:
    return [item[1:-1] if item[0] in "\"'" else item for item in _ITEM.findall(group)]


def _largest_array(code: str, pattern: re.Pattern[str]) -> list[str]:
    """The insides of the longest run of brackets that have only commas between them."""
    runs: list[list[str]] = []
    end = None
    for found in pattern.finditer(code):
        if not (_CELLS.fullmatch(found[1]) and _ITEM.search(found[1])):
            continue
        if end is None or not re.fullmatch(r"[\s,;]*(new \w+\[\]\s*)?", code[end : found.start()]):
            runs.append([])
        runs[-1].append(found[1])
        check_size(len(runs[-1]), 1)
        end = found.end()
    return max(runs, key=lambda run: sum(map(len, run)), default=[])


def _folded(group: str, code: str) -> list[list[str]]:
    """C allows one flat list: its rows are as the declaration says, or else as it is written."""
    items = _items(group)
    size = re.search(r"\[(\d{1,4})\]\s*\[(\d{1,4})\]", code)
    if size and int(size[1]) * (cols := int(size[2])) == len(items):
        return [items[first : first + cols] for first in range(0, len(items), cols)]
    return [row for line in group.splitlines() if (row := _items(line))]
