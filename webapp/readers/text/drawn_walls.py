"""Read thin walls drawn with `+--+`, `o---o`, box-drawing characters or underscores."""

import math
import re
import unicodedata
from functools import cache

from webapp.core.maze import OPEN, WALL, Position, check_size
from webapp.readers.reading import GOAL, START, Hints, Reading, lone_mark_note, unclear
from webapp.readers.rooms import grid_of_rooms, reading_of_rooms, wall_if
from webapp.readers.text.lines import as_drawing
from webapp.readers.text.symbols import GOALS, LONE_MARKS, STARTS

_ARMS_OF_WORD = {"UP": "U", "DOWN": "D", "LEFT": "L", "RIGHT": "R"}
_ARMS_OF_WORD |= {"VERTICAL": "UD", "HORIZONTAL": "LR"}


@cache
def _arms(character: str) -> str:
    """The directions in which a character draws a line."""
    name = unicodedata.name(character, "")
    if not name.startswith("BOX DRAWINGS"):
        return {"-": "LR", "|": "UD"}.get(character, "")
    return "".join(_ARMS_OF_WORD.get(word, "") for word in name.split())


def _mark_in(text: str) -> str:
    return START if set(text) & set(STARTS) else GOAL if set(text) & set(GOALS) else OPEN


def _padded(lines: list[str]) -> list[str]:
    width = max(map(len, lines))
    check_size(len(lines) // 4, width // 8)  # Rooms are seldom drawn larger than this.
    return [line.ljust(width) for line in lines]


def _cells_drawn(lines: list[str], across: int) -> int:
    return 2 * (max((len(line.rstrip()) for line in lines), default=0) // across + 1)


def read_lines_of_walls(lines: list[str], _: Hints) -> list[Reading]:
    lines = as_drawing(lines)
    posts = re.fullmatch(r"([+o.*])[-\w ]+\1[-+.*\w ]*", lines[0][:200])
    ascii_posts = posts and "-" in lines[0] + lines[-1]
    has_ascii_walls = ascii_posts and any("|" in line for line in lines)
    if not (has_ascii_walls or re.search("[─-╿]", lines[0])):
        return []
    lines = _padded(lines)
    # Anything but a plain stretch of wall shows where a line of posts crosses it.
    drawn = [
        (row, col, set(arms))
        for row, line in enumerate(lines)
        for col, mark in enumerate(line.rstrip())
        if (
            arms := "UDLR"
            if ascii_posts and mark == lines[0][0] and 0 in (row, col)
            else _arms(mark)
        )
    ]
    upright = {col for _, col, arms in drawn if arms != {"L", "R"}}
    level = {row for row, _, arms in drawn if arms != {"U", "D"}}
    across, down = math.gcd(*upright), math.gcd(*level)
    if not across or not down or (ascii_posts and 1 in (across, down)):
        raise unclear("these look like thin walls, but they do not line up in rows and columns")

    contents: dict[Position, str] = {}

    def cell_at(row: int, col: int) -> str:
        y, x = row // 2 * down, col // 2 * across
        ys = range(y + 1, y + down) if row % 2 else range(y, y + 1)
        inside = "".join(lines[at][x + 1 : x + across] if col % 2 else lines[at][x] for at in ys)
        if row % 2 and col % 2:
            contents[row, col] = inside.strip()
            return _mark_in(inside)
        # With no character between two posts, the first post's own arm is the wall.
        arm = "D" if row % 2 else "R"
        is_wall = any(arm in _arms(mark) for mark in inside or lines[y][x])
        return WALL if is_wall else _mark_in(inside)

    def blank_from(row: int) -> int:
        return _cells_drawn(lines[row // 2 * down : (row // 2 + 1) * down], across)

    rows = grid_of_rooms(max(level) // down, max(upright) // across, cell_at, blank_from)
    reading = reading_of_rooms("thin-walls", rows)
    for symbol, mark in (LONE_MARKS | {"o": START, "O": START}).items():
        rooms = [room for room, text in contents.items() if text == symbol]
        if len(rooms) == 1 and not any(mark in row for row in reading.rows):
            reading = reading.marking(mark, rooms[0]).noting(lone_mark_note(symbol, mark))
    return [reading]


def read_underscores(lines: list[str], _: Hints) -> list[Reading]:
    lines = as_drawing(lines)
    if set(lines[0]) - set("_ .") or "_" not in lines[0] or not any("|" in line for line in lines):
        return []
    lines = _padded(lines)
    upright = {col for line in lines for col, mark in enumerate(line.rstrip()) if mark == "|"}
    if (across := math.gcd(*upright)) < 2:
        raise unclear("these look like walls of | and _, but they do not line up in columns")

    def cell_at(row: int, col: int) -> str:
        # Each line holds a row of rooms, and the floor beneath them.
        line, x = lines[(row + 1) // 2], col // 2 * across
        if col % 2 == 0:
            return wall_if(line[x] == "|")
        inside = line[x + 1 : x + across]
        return _mark_in(inside) if row % 2 else wall_if("_" in inside)

    def blank_from(row: int) -> int:
        return _cells_drawn([lines[(row + 1) // 2]], across)

    rows = grid_of_rooms(len(lines) - 1, max(upright) // across, cell_at, blank_from)
    return [reading_of_rooms("thin-walls", rows)]
