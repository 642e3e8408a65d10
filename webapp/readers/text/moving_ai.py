"""Read a Moving AI benchmark map."""

import re

from webapp.core.maze import OPEN, WALL, check_size
from webapp.core.messages import Message
from webapp.readers.doubt import unknown_symbols
from webapp.readers.reading import Hints, Reading, named, unclear

_HEADER = re.compile(r"^type\s+\w+\s+height\s+(\d{1,9})\s+width\s+(\d{1,9})\s+map\s", re.MULTILINE)
_PASSABLE, _BLOCKED = ".GS", "@OTW"


def read_moving_ai(lines: list[str], hints: Hints) -> list[Reading]:
    text = "\n".join(map(str.strip, lines))
    if not (header := _HEADER.search(text[:2000])):
        return []
    height, width = int(header[1]), int(header[2])
    check_size(height, width)
    rows = text[header.end() :].split()[:height]
    if len(rows) != height or {len(row) for row in rows} - {width}:
        raise unclear(
            "the header says {height:,} × {width:,}, but the map below it is another size",
            height=height,
            width=width,
        )
    symbols, walls = set("".join(rows)), hints.wall or _BLOCKED
    if not hints.wall and (unknown := symbols - set(_PASSABLE + _BLOCKED)):
        raise unknown_symbols(unknown)
    table = {ord(symbol): WALL if symbol in walls else OPEN for symbol in symbols}
    used = symbols & set(walls)
    notes = (Message("Walls are {symbols}.", symbols=named(used)),) if used else ()
    return [Reading("moving-ai", [row.translate(table) for row in rows], notes)]
