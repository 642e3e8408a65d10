"""Guess what the values in a grid mean, which chooses their colours. The user can change each."""

import re
from collections import Counter

from webapp.core.maze import STEPS, Position
from webapp.programs.histories import History
from webapp.programs.journal import ABSENT
from webapp.programs.record import Record

OPEN, WALL, PATH, DEAD_END = "open", "wall", "path", "deadEnd"
VISITED, QUEUED, START, GOAL, OTHER = "visited", "queued", "start", "goal", "other"
CHANGED = "changed"
"""Coloured only where it differs from the cell's first value, as in a sudoku."""
WALL_OR_VISITED = "wallOrVisited"
"""A wall, but the search also writes it on the cells that it has been to."""
CLASSIC = {1: OPEN, 3: WALL, 5: PATH, 7: DEAD_END}
"""By the codes of 0, 1, 2 and 3."""

_BLOCKS = set("█▓▒■▩▦⬛🧱")
_USUAL_WALLS = ("#", "X", "W", "1", "True", "true")
_LINES = set("+-|")
_MARKERS = dict.fromkeys("SsA", START) | dict.fromkeys("EeGgFfBT$", GOAL)
_NAMES = (
    (PATH, "path|route|sol|trail"),
    (QUEUED, "que|todo|frontier|stack|open|^q$"),
    (WALL, "wall|block|obstacle"),
    (VISITED, "visit|seen|explored|closed"),
)
_FEW = 6


def meaning_by_name(name: str) -> str | None:
    return next((one for one, words in _NAMES if re.search(words, name, re.IGNORECASE)), None)


def guess_meanings(
    record: Record, name: str, history: History, walked: set[Position]
) -> tuple[dict[int, str], str]:
    """The meanings by code, and that of any other value. The search stood on `walked`."""
    counts = Counter(code for code in history.settled.values() if code != ABSENT)
    written = [code for code in history.written if code not in counts and code != ABSENT]
    is_path = history.is_undone or (len(written) <= _FEW and any(history.gives_up.values()))
    usual = meaning_by_name(name) or (PATH if is_path else VISITED)
    if not counts:
        return {}, usual
    if len(counts) > _FEW:
        return {}, CHANGED if history.changed else OPEN

    texts = {code: record.text(code).strip("'\"") for code in [*counts, *written]}
    meanings = dict.fromkeys(counts, OPEN) | _markers(counts, texts)
    open_counts = Counter({code: counts[code] for code in counts if meanings[code] == OPEN})
    meanings |= _walls(history, open_counts, texts, walked, len(written) > _FEW)
    if len(written) <= _FEW:
        meanings |= {code: _of_mark(code, history, meanings, texts) or usual for code in written}
    for code in history.written_after_reading:
        if meanings.get(code) == WALL and code in counts:
            meanings[code] = WALL_OR_VISITED
    return meanings, usual


def _markers(counts: Counter[int], texts: dict[int, str]) -> dict[int, str]:
    rare = (code for code in counts if counts[code] <= 2 and len(counts) > 1)
    return {code: _MARKERS[texts[code]] for code in rare if texts[code] in _MARKERS}


def _walls(
    history: History,
    counts: Counter[int],
    texts: dict[int, str],
    walked: set[Position],
    is_calculation: bool,
) -> dict[int, str]:
    # A generator begins with walls everywhere, and carves.
    is_carved = any(texts[code] in (" ", ".", "0") for code in history.written if code in texts)
    blocks = [
        code
        for code in counts
        if texts[code] in _BLOCKS
        or (len(counts) == 1 and is_carved and texts[code] in _USUAL_WALLS)
    ]
    if blocks or len(counts) < 2:
        return dict.fromkeys(blocks, WALL)
    stood_on = Counter(history.settled.get(cell) for cell in walked)
    shares = {code: stood_on[code] / counts[code] for code in counts}
    if not any(shares.values()):
        shares = _shares_looked_around(history, counts)
    avoided = [code for code in counts if shares[code] <= max(shares.values()) / 5]
    usual = [code for wall in _USUAL_WALLS for code in avoided or counts if texts[code] == wall]
    if not avoided or len(avoided) == len(counts):
        return {} if is_calculation or walked else dict.fromkeys(usual[:1], WALL)
    # A rare value that the search never reached is more likely a prize than a wall.
    walls = usual[:1] or [max(avoided, key=lambda code: counts[code])]
    cells = (cell for cell, code in history.settled.items() if code == walls[0])
    if is_calculation and all(0 in cell for cell in cells):
        return {}  # The first row and column of a table of results.
    drawn = [code for code in avoided if texts[code] in _LINES]
    return dict.fromkeys(avoided, OTHER) | dict.fromkeys(walls + drawn, WALL)


def _shares_looked_around(history: History, counts: Counter[int]) -> dict[int, float]:
    """A search reads all the neighbours of an open cell, and has no reason to for a wall."""
    unread = history.settled.keys() - history.read
    around = Counter(
        history.settled.get((row, col))
        for row, col in history.read
        if not any((row + down, col + right) in unread for down, right in STEPS.values())
    )
    best = max(counts, key=lambda code: around[code] / counts[code])
    is_clear = all(
        around[code] / counts[code] < 0.8 * around[best] / counts[best]
        for code in counts.keys() - {best}
    )
    return {code: float(is_clear and code == best) for code in counts}


def _of_mark(
    code: int, history: History, meanings: dict[int, str], texts: dict[int, str]
) -> str | None:
    """The meaning of a value that only the search writes, if anything shows it."""
    if twins := [one for one in meanings if texts[one] == texts[code]]:  # As with '1' and 1.
        return meanings[twins[0]]
    if OPEN not in meanings.values() and texts[code] in (" ", ".", "0"):
        return OPEN
    if texts[code] in _BLOCKS or (texts[code] == "#" and WALL not in meanings.values()):
        return WALL
    if history.written[code] <= 2 and texts[code] in _MARKERS:
        return _MARKERS[texts[code]]
    if texts[code] == "Q":
        return OTHER
    if code in history.gives_up:
        return DEAD_END if history.gives_up[code] else PATH
    is_classic = meanings.get(3) == WALL and 5 not in meanings and CLASSIC.keys() >= texts.keys()
    return CLASSIC[code] if is_classic else None
