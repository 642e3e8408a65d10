"""Read a matrix of digits. 1 is wall unless the user says otherwise."""

from collections import Counter

from webapp.core.maze import OPEN, WALL, check_rectangular, check_size
from webapp.core.messages import Message
from webapp.readers.reading import GOAL, START, Hints, Reading, doubt, listed, lone_mark_note
from webapp.readers.searched_map import ends_of_search

_LETTERS = dict.fromkeys("SsA", START) | dict.fromkeys("GgEeFB", GOAL)
_LONE_DIGITS = {"2": START, "3": GOAL, "9": GOAL}


def read_digits(rows: list[str], hints: Hints) -> Reading:
    check_rectangular(rows)
    check_size(len(rows), len(rows[0]))
    counts = Counter("".join(rows))
    if " " in counts and "0" in counts:
        row = next(number for number, line in enumerate(rows) if " " in line)
        raise doubt(Message("row {row}, column {col} is empty", row=row, col=rows[row].index(" ")))
    walls = hints.wall or ("0" if hints.zero_is_wall else "1")
    meanings = dict.fromkeys("01 ", OPEN) | _LETTERS | dict.fromkeys(walls, WALL)
    others = counts.keys() - meanings.keys()
    notes = [
        Message("Walls are {symbols}.", symbols=listed(walls))
        if walls != "1"
        else Message("1 is read as wall and 0 as open.")
    ]
    searched = others and others <= {"2", "3"} and max(counts["2"], counts["3"]) > 1

    if hints.digits_are_costs:
        meanings |= {digit: digit for digit in others if digit in "23456789"}
    elif searched:
        notes.append(Message("This is a map after a search: its 2s and 3s are open cells."))
    elif others <= _LONE_DIGITS.keys() and all(counts[digit] == 1 for digit in others):
        meanings |= {digit: _LONE_DIGITS[digit] for digit in others}
        notes += [lone_mark_note(digit, _LONE_DIGITS[digit]) for digit in sorted(others)]
    elif not hints.wall:
        raise doubt(
            Message(
                "besides 0 and 1 there is {symbols}, which could be anything; name the walls",
                symbols=listed(others),
            )
        )

    table = str.maketrans({symbol: meanings.get(symbol, OPEN) for symbol in counts})
    reading = Reading("digits", [row.translate(table) for row in rows], notes)
    is_marked = counts.keys() & _LETTERS.keys()
    if searched and not (hints.digits_are_costs or is_marked or hints.only_walls):
        _mark_ends(reading, rows)
    return reading


def _mark_ends(reading: Reading, digits: list[str]) -> None:
    start, goal = ends_of_search(digits)
    reading.mark(start, START)
    if goal:
        reading.mark(goal, GOAL)
    reading.notes.append(
        Message("Start and goal are guessed from the path of 2s.")
        if goal
        else Message("That search found no path, so its start and goal are guesses.")
    )
