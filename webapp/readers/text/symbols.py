"""Propose what the symbols of a grid mean: which are walls, and which are the start and goal."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations, product
from math import inf

from webapp.core.errors import InputError, quote, refusal
from webapp.core.maze import OPEN, WALL, check_rectangular, check_size
from webapp.core.messages import Message
from webapp.readers.doubt import unknown_symbols
from webapp.readers.reading import (
    GOAL,
    START,
    Guess,
    Hints,
    Reading,
    cells_holding,
    lone_mark_note,
    named,
    unclear,
)
from webapp.readers.text.searched_map import reading_of_search

WALLS = "█▉▊▇▆▓▒■◼⬛🧱🌲🌳#%@XxW+*墙"
OPENS = " .-_0Oo·░□◻⬜"
STARTS = "SsAP☻☺起"
GOALS = "GgEeFfB⚑⚐终"
# Each is a wall or a trail in some alphabets, and a mark where there is only one.
LONE_MARKS = dict.fromkeys("@🟩🟢🐭🐁🐹🚶🏃🤖😀🙂🚗", START)
LONE_MARKS |= dict.fromkeys("Xx*$T🟥🔴🧀🏁🚩🎯🏆💎🏠⭐", GOAL)
_LONE_DIGITS = {"2": START, "3": GOAL, "9": GOAL}
_TRAILS = "*+~<>^v"
_COSTS = "23456789"
# People use each of these pairs both ways round.
_OPPOSITES = {"1": "0", "⬛": "⬜", "■": "□", "◼": "◻"}
_MOST_UNKNOWN = 4
_MOST_PROPOSALS = 6

_Meanings = dict[str, str]


def read_symbols(rows: list[str], hints: Hints) -> list[Reading]:
    """The usual reading is first, if there is one."""
    counts = Counter("".join(rows))
    usual_wall = _usual_wall(counts)
    is_digits = usual_wall == "1" or (not usual_wall and any(map(str.isdecimal, counts)))
    is_digits &= "." not in counts or "1" in counts
    check_size(len(rows), max(map(len, rows)))
    if is_digits:
        _check_digits(rows, counts)
    meanings, notes = _settled(counts, usual_wall, is_digits, hints)

    searched = reading_of_search(rows, counts, hints) if is_digits else None
    if searched and (hints.wall or "1" in counts) and searched.oddness <= 0:
        return [searched]
    strangers = _strangers(counts, meanings, hints.wall + usual_wall)
    unsettled = sorted(counts.keys() - meanings.keys() - set(strangers))
    unknown = [s for s in unsettled if s not in (usual_wall, *OPENS, *_TRAILS)] + strangers
    is_small = min(len(rows), max(map(len, rows))) < 3
    if not hints.wall and unknown and (len(unknown) > _MOST_UNKNOWN or is_small):
        if searched:
            return [searched]
        raise _cannot_tell(rows, unknown)

    readings = [searched] if searched else []
    for walls, oddness in _wall_sets(unsettled, usual_wall, hints):
        chosen = dict.fromkeys(counts, OPEN) | meanings | dict.fromkeys(walls, WALL)
        cells, on_filling = _translated(rows, chosen)
        guess = Guess("wall", _wall_note(walls, counts, hints), walls or "#", oddness)
        opened = [s for s in unsettled if s not in walls and s not in (*OPENS, usual_wall)]
        on_open = [Message("Read as open: {symbols}.", symbols=named(opened))] if opened else []
        name = "digits" if is_digits else "characters"
        reading = Reading(name, cells, (guess, *notes, *on_open, *on_filling))
        readings += _with_strangers(reading, rows, strangers, hints)
    return readings


def _usual_wall(counts: Counter[str]) -> str:
    walls = sorted((s for s in WALLS if s in counts), key=counts.__getitem__, reverse=True)
    if "1" in counts and not (walls and (counts[walls[0]] > 1 or walls[0] == WALL)):
        return "1"
    return walls[0] if walls else ""


def _check_digits(rows: list[str], counts: Counter[str]) -> None:
    if counts.keys() >= set("01 "):
        row, col = cells_holding(" ", rows)[0]
        raise unclear("row {row}, column {col} is empty", row=row, col=col)
    if " " not in counts:
        check_rectangular(rows)


def _settled(
    counts: Counter[str], usual_wall: str, is_digits: bool, hints: Hints
) -> tuple[_Meanings, list[Message]]:
    """The symbols whose meaning is in no doubt: marks and costs."""
    meanings = dict.fromkeys(STARTS, START) | dict.fromkeys(GOALS, GOAL)
    walls, notes = hints.wall or usual_wall, []
    # Where such a letter is the commonest thing between the walls, letters mean something else.
    floor, count = next((pair for pair in counts.most_common() if pair[0] not in walls), ("", 0))
    if floor in meanings and count > 4 and (walls, floor) != (WALL, GOAL):
        meanings = {}
    if walls == "%" and "P" in counts and " " in counts:
        meanings |= {".": GOAL, "G": OPEN}
        notes.append(Message("This is a Pacman layout: P is the start, and any dot is a goal."))
    is_own = walls == WALL or (not walls and counts.keys() & {*meanings, OPEN})
    if hints.digits_are_costs or (is_own and not is_digits):
        meanings |= {digit: digit for digit in _COSTS}
        notes += [Message("Digits are costs.")] if counts.keys() & set(_COSTS) else []
    meanings = {s: meaning for s, meaning in meanings.items() if s in counts and s not in walls}
    for symbol, mark in (LONE_MARKS | _LONE_DIGITS if is_digits else LONE_MARKS).items():
        is_free = symbol not in meanings and symbol not in walls and mark not in meanings.values()
        if counts[symbol] == 1 and is_free:
            meanings[symbol] = mark
            notes.append(lone_mark_note(symbol, mark))
    return meanings, notes


def _strangers(counts: Counter[str], meanings: _Meanings, walls: str) -> list[str]:
    """Unknown symbols that occur once, if there are just enough of them for the missing ends."""
    known = {*meanings, *OPENS, *_TRAILS, *walls}
    lone = [symbol for symbol, count in counts.items() if count == 1 and symbol not in known]
    return lone if len(lone) == len({START, GOAL} - set(meanings.values())) else []


def _with_strangers(
    reading: Reading, rows: list[str], strangers: list[str], hints: Hints
) -> Iterator[Reading]:
    if not strangers:
        yield reading
        return
    missing = [mark for mark in (START, GOAL) if not any(mark in row for row in reading.rows)]
    for rank, order in enumerate(permutations(strangers)):
        marked = reading
        for symbol, mark in zip(order, missing, strict=True):
            oddness = 0 if hints.wall and not rank else 0.5
            guess = Guess("ends", lone_mark_note(symbol, mark), oddness=oddness)
            marked = marked.marking(mark, *cells_holding(symbol, rows)).noting(guess)
        yield marked


def _wall_sets(symbols: list[str], usual_wall: str, hints: Hints) -> list[tuple[str, float]]:
    """Return each set of symbols that could be the walls, with how odd that reading is."""
    if hints.wall:
        return [(hints.wall, 0)]
    ways = [zip((one, ""), _oddness(one, symbols, usual_wall), strict=True) for one in symbols]
    options = [[way for way in both if way[1] < inf] for both in ways]
    sets = [
        ("".join(wall for wall, _ in picks), sum(oddness for _, oddness in picks))
        for picks in product(*options)
    ]
    # Two symbols seldom mean the same, unless there is a third.
    mixed = [(walls, oddness) for walls, oddness in sets if 0 < len(walls) < len(symbols)]
    return sorted(mixed or sets, key=lambda one: one[1])[: _MOST_PROPOSALS if mixed else 1]


def _oddness(symbol: str, symbols: list[str], usual_wall: str) -> tuple[float, float]:
    """Return how odd it would be to read the symbol as a wall, and how odd as an open cell."""
    opposite = _OPPOSITES.get(usual_wall)
    if symbol == usual_wall:
        return 0, 1.5 if opposite in symbols else inf
    if symbol == opposite:
        return 1.5, 0
    if symbol in " ." or (usual_wall and symbol in OPENS + _TRAILS):
        return inf, 0
    if symbol in OPENS:
        return 1 if {" ", "."} & set(symbols) else 3, 0
    return (0, 1) if set(symbols) == {"0", symbol} else (1, 1)


def _translated(rows: list[str], meanings: _Meanings) -> tuple[list[str], list[Message]]:
    table, width = str.maketrans(meanings), max(map(len, rows))
    # An editor trims spaces from the end of a line, but would not trim anything else.
    filler = OPEN if " " in meanings or OPEN not in meanings.values() else WALL
    cells = Message("open cells") if filler == OPEN else Message("walls")
    note = Message("Short rows are filled out with {cells}.", cells=cells)
    is_ragged = any(len(row) < width for row in rows)
    return [row.translate(table).ljust(width, filler) for row in rows], [note] if is_ragged else []


def _wall_note(walls: str, counts: Counter[str], hints: Hints) -> Message:
    other = {"0": "1", "1": "0"}.get(walls)
    if other and other in counts and not hints.wall:
        return Message("{wall} is read as wall and {open} as open.", wall=walls, open=other)
    if not walls:
        return Message("There are no walls.")
    return Message("Walls are {symbols}.", symbols=named(walls))


def _cannot_tell(rows: list[str], unknown: list[str]) -> InputError:
    if len(rows) == 1:
        return refusal(
            "no_maze",
            "{line} is one line, with no walls, start or goal that are known",
            line=quote(rows[0]),
        )
    return unknown_symbols(unknown)
