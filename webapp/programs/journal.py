"""What a student's program did, as the child process writes it down and the parent reads it.

It is a mapped file, so all that was written is there however suddenly the child ends.
"""

import mmap
from pathlib import Path

import msgspec

from webapp.core.limits import LIMITS
from webapp.core.maze import Position

_ROOM_FOR_THE_ENDING = 1_000_000


class Event(msgspec.Struct, array_like=True, tag=0, gc=False):
    op: str
    line: int
    cell: Position | None = None
    """It may be off the grid. For a call, it is a guess from the arguments."""
    note: str = ""
    """A call as it would be written, or the value that was returned, read or written."""
    site: int = 0
    """For a call, its caller's line."""
    printed: str = ""


class Ending(msgspec.Struct, array_like=True, tag=1):
    kind: str
    line: int = 0
    note: str = ""
    cell: Position | None = None
    answer: bool | None = None
    """Whether `solve` said that there is a path. None if what it returned says neither."""
    path: list[Position] | None = None


class Journal:
    def __init__(self, path: Path) -> None:
        with path.open("w+b") as file:
            file.truncate(LIMITS.watch_bytes)
            self._map = mmap.mmap(file.fileno(), 0)
        self._encode = msgspec.json.Encoder().encode

    def add(self, entry: Event | Ending) -> bool:
        """False once it is full."""
        line = self._encode(entry) + b"\n"
        spare = 0 if isinstance(entry, Ending) else _ROOM_FOR_THE_ENDING
        fits = self._map.tell() + len(line) + spare < len(self._map)
        return fits and self._map.write(line) > 0


def read_journal(path: Path) -> tuple[list[Event], Ending | None]:
    written = bytearray()
    with path.open("rb") as file:
        while (piece := file.read(1 << 20)) and piece[0]:
            written += piece
    whole_lines = written[: written.rfind(b"\n") + 1]
    entries = msgspec.json.Decoder(Event | Ending).decode_lines(whole_lines)
    ending = next((entry for entry in entries if isinstance(entry, Ending)), None)
    return [entry for entry in entries if isinstance(entry, Event)], ending
