"""Read an array written in JSON, Python, Java, C or MATLAB. It is only ever matched, never run."""

import re
from dataclasses import replace

from webapp.core.maze import check_size
from webapp.readers.reading import Hints, Reading
from webapp.readers.text.cells import read_fields, read_table

_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|//.*|#.*|/\*(?:(?!/\*)[\s\S])*?\*/")
# Brackets with none inside. After a name or another bracket, `[` is a size or an index.
_INNERMOST = re.compile(r"(?:(?<![\w\]])\[|\{)([^\[\]{}]*)[\]}]")
_TUPLE = re.compile(r"(?<![\w\]])\(([^()]*)\)")
_ITEM = re.compile(rf"{_STRING}|[^\s,;]+")
_CELLS = re.compile(rf"(?:[\s,;]++|{_STRING}|-?[\d.]++(?:[eE]\+?\d++)?|[Tt]rue|[Ff]alse)++")


def read_literal(lines: list[str], hints: Hints) -> list[Reading]:
    text = "\n".join(lines)
    if not re.search(r"""[\[{(]\s*+(?:[\d"']|true|false)""", text, re.IGNORECASE):
        return []
    code = _STRING_OR_COMMENT.sub(lambda found: found[1] or "", text)
    groups = _largest_array(code, _INNERMOST) or _largest_array(code, _TUPLE)
    # A title such as "Maze [2]" is no array.
    if not groups or 3 * sum(map(len, groups)) < sum(len(line) for line in lines if _is_bare(line)):
        return []
    rows = [_items(group) for group in groups]
    if len(rows) == 1 and max(map(len, rows[0])) > 1 and groups[0].strip()[0] in "\"'":
        readings = read_table(rows[0], hints)
    else:
        readings = read_fields([*(rows if len(rows) > 1 else _folded(groups[0], code))], hints)
    return [replace(reading, format="array") for reading in readings]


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
    """C and MATLAB have one flat list. Its rows are as declared, or else as it is written."""
    items = _items(group)
    size = re.search(r"\[(\d{1,4})\]\s*\[(\d{1,4})\]", code)
    if size and int(size[1]) * (cols := int(size[2])) == len(items):
        return [items[first : first + cols] for first in range(0, len(items), cols)]
    return [row for line in re.split(r"[;\n]", group) if (row := _items(line))]
