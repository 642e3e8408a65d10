"""Read a grid with one symbol a cell, in whichever alphabet it uses."""

from collections import Counter

from webapp.core.maze import OPEN, WALL, check_size
from webapp.core.messages import Message
from webapp.readers.digits import read_digits
from webapp.readers.reading import GOAL, START, Hints, Reading, doubt, listed, lone_mark_note
from webapp.readers.tables import cells_of

WALLS = "█▓▒■⬛#%@XxW+*墙"
OPENS = " .-_0Oo·░□⬜"
STARTS = "SsAP☻☺起"
GOALS = "GgEeFfB⚑⚐终"
TRAILS = "*+~<>^v"
# Each is a wall in some alphabets, and a mark where there is only one.
LONE_MARKS = {"@": START, "X": GOAL, "x": GOAL, "*": GOAL, "$": GOAL, "T": GOAL}


def read_symbols(lines: list[str], hints: Hints) -> Reading:
    rows, notes = cells_of(lines)
    reading = read_cells(rows, hints)
    reading.notes += notes
    return reading


def read_cells(rows: list[str], hints: Hints) -> Reading:
    """`rows` have one character a cell."""
    width = max(map(len, rows))
    # The smallest possible size: a cell may be two characters wide.
    check_size(len(rows), (width + 1) // 2)
    counts = Counter("".join(rows))
    if counts.keys() & set("▀▄"):
        check_size(2 * len(rows) - 2, (width + 1) // 2)
        return _read_half_blocks([row.ljust(width) for row in rows], hints)
    has_bits = counts.keys() & set("01") and not counts.keys() & set(WALLS)
    if has_bits or "".join(counts).isdecimal():
        return read_digits(rows, hints)
    if " " in counts and "." not in counts and _is_doubled(rows, width):
        reading = read_cells([_halved(row).ljust(width // 2) for row in rows], hints)
        reading.notes.append(Message("Each cell is two characters wide."))
        return reading

    check_size(len(rows), width)
    meanings, notes = _meanings(counts, hints)
    if any(len(row) < width for row in rows):
        # An editor trims spaces from the end of a line, but would not trim anything else.
        filler = OPEN if " " in counts or set(meanings.values()) == {WALL} else WALL
        cells = Message("open cells") if filler == OPEN else Message("walls")
        notes.append(Message("Short rows are filled out with {cells}.", cells=cells))
    else:
        filler = WALL
    table = str.maketrans(meanings)
    return Reading("characters", [row.translate(table).ljust(width, filler) for row in rows], notes)


def _is_doubled(rows: list[str], width: int) -> bool:
    pairs = {row[col : col + 2].ljust(2) for row in rows for col in range(0, len(row), 2)}
    mixed = {pair for pair in pairs if len(set(pair)) > 1}
    return width >= 6 and width % 2 == 0 and all(pair.strip() in STARTS + GOALS for pair in mixed)


def _halved(row: str) -> str:
    return "".join((row[col : col + 2].strip() or " ")[0] for col in range(0, len(row), 2))


def _read_half_blocks(rows: list[str], hints: Hints) -> Reading:
    upper = [
        row.translate(str.maketrans("▀▄" + STARTS + GOALS, "█ ".ljust(2 + len(STARTS + GOALS))))
        for row in rows
    ]
    lower = [row.translate(str.maketrans("▀▄", " █")) for row in rows]
    halves = [half for pair in zip(upper, lower, strict=True) for half in pair]
    reading = read_cells(
        halves[int(not halves[0].strip()) : None if halves[-1].strip() else -1], hints
    )
    reading.notes.append(Message("Each line of half blocks is two rows."))
    return reading


def _meanings(counts: Counter[str], hints: Hints) -> tuple[dict[str, str], list[Message]]:
    likeliest = max(
        (symbol for symbol in WALLS if symbol in counts), key=counts.__getitem__, default=""
    )
    walls = hints.wall or likeliest
    meanings = (
        dict.fromkeys(OPENS, OPEN) | dict.fromkeys(STARTS, START) | dict.fromkeys(GOALS, GOAL)
    )
    notes = [Message("Walls are {symbols}.", symbols=listed(walls))] if walls else []
    if walls == "%" and "P" in counts and " " in counts:
        meanings |= {".": GOAL, "G": OPEN}
        notes.append(Message("This is a Pacman layout: P is the start and each dot is a goal."))
    if walls in ("", WALL):
        meanings |= {digit: digit for digit in "23456789"}
        notes += [Message("Digits are costs.")] if counts.keys() & set("23456789") else []
    meanings |= dict.fromkeys(walls, WALL)
    for symbol, mark in LONE_MARKS.items():
        taken = any(meanings.get(other) == mark for other in counts)
        if counts[symbol] == 1 and symbol not in meanings and not taken:
            meanings[symbol] = mark
            notes.append(lone_mark_note(symbol, mark))
    unknown = counts.keys() - meanings.keys()
    if unknown and not (hints.wall or (walls and unknown <= set(TRAILS))):
        raise doubt(
            Message(
                "cannot tell what is wall and what is open among {symbols}; name the walls",
                symbols=listed(unknown),
            )
        )
    notes += [Message("Read as open: {symbols}.", symbols=listed(unknown))] if unknown else []
    return {symbol: meanings.get(symbol, OPEN) for symbol in counts}, notes
