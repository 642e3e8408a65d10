"""Read a grid that has one symbol for each cell, however wide a cell is drawn."""

from dataclasses import replace

from webapp.core.maze import check_size
from webapp.core.messages import Message
from webapp.readers.border import EXACT, PLAUSIBLE, UNLIKELY, Margins, with_either_edge
from webapp.readers.reading import Hints, Reading
from webapp.readers.text.coded_walls import read_wall_bits
from webapp.readers.text.header import table_under_header
from webapp.readers.text.symbols import GOALS, OPENS, STARTS, read_symbols
from webapp.readers.text.tables import Table, packed, without_labels


def read_table(lines: list[str], hints: Hints) -> list[Reading]:
    table, header = table_under_header(lines)
    return [
        replace(
            reading,
            listed=header.listed,
            stated_size=frozenset() if reading.has_rooms else header.size,
        ).noting(*header.notes)
        for reading in read_fields(table, hints)
    ]


def read_fields(table: Table, hints: Hints) -> list[Reading]:
    table, notes = without_labels(table)
    readings = read_wall_bits(table) or _read_rows(packed(table), hints)
    return [reading.noting(*notes) for reading in readings]


def _read_rows(whole: list[str], hints: Hints) -> list[Reading]:
    rows, margins, notes = _without_margins(whole)
    width = max(map(len, rows))
    check_size(len(rows), (width + 1) // 2)  # The smallest that it can be.
    cells, on_scale = _one_symbol_a_cell(rows, width)
    if on_scale:
        margins = replace(margins, left=margins.left // 2, right=margins.right // 2)
    return [
        either
        for reading in read_symbols(cells, hints)
        for either in with_either_edge(reading.noting(*notes, *on_scale), margins, hints)
    ]


def _without_margins(whole: list[str]) -> tuple[list[str], Margins, list[Message]]:
    """Blank rows and columns can be cells only in a grid whose open cells are blank."""
    lines = [row for row in whole if row]
    filled = [at for at, row in enumerate(lines) if row.strip()] or [0]
    lines = lines or [" "]
    left = min(len(lines[at]) - len(lines[at].lstrip()) for at in filled)
    rows = [row[left:].rstrip() for row in lines[filled[0] : filled[-1] + 1]]
    symbols = set("".join(rows))
    if " " not in symbols and symbols & set(OPENS):
        return [row for row in rows if row], Margins(), []

    width = max(map(len, rows))
    is_rectangle = len({len(row) for row in lines}) == 1
    right = len(lines[0]) - left - width if is_rectangle else 0
    top, bottom = filled[0], len(lines) - 1 - filled[-1]
    # Editors indent text, and spreadsheets begin a table anywhere. Neither pads its far sides.
    is_exact = bool(right or (bottom and len(lines[-1]) == left + width))
    oddness = EXACT if is_exact else PLAUSIBLE if top or left == 1 else UNLIKELY
    margins = Margins(top or int(not whole[0]), bottom, left, right, oddness)
    empty = "".join("x" if row else " " for row in whole).strip().count(" ")
    notes = [Message("Skipped {count:,} empty {count:line|lines}.", count=empty)]
    rows = [row.ljust(width) for row in rows] if is_rectangle else [row or " " for row in rows]
    return rows, margins, notes if 0 < empty < len(rows) - 1 else []


def _one_symbol_a_cell(rows: list[str], width: int) -> tuple[list[str], list[Message]]:
    symbols = set("".join(rows))
    if symbols & set("▀▄"):
        check_size(2 * len(rows) - 2, (width + 1) // 2)
        cells = _halves([row.ljust(width) for row in rows])
        narrowed, notes = _one_symbol_a_cell(cells, width)
        return narrowed, [*notes, Message("Each line of half blocks is two rows.")]
    note = Message("Each cell is two characters wide.")
    if " " in symbols and not symbols & set(".01") and _is_doubled(rows, width):
        return [_halved(row).ljust(width // 2) for row in rows], [note]
    # A console shows a full-width block as wide as two spaces.
    narrowed = [row.replace("  ", " ") for row in rows]
    is_ragged = len(set(map(len, rows))) > 1 and not rows[0].isascii()
    if is_ragged and len(set(map(len, narrowed))) == 1:
        return narrowed, [note]
    return rows, []


def _is_doubled(rows: list[str], width: int) -> bool:
    pairs = {row[col : col + 2].ljust(2) for row in rows for col in range(0, len(row), 2)}
    mixed = {pair for pair in pairs if len(set(pair)) > 1}
    return width >= 6 and width % 2 == 0 and all(pair.strip() in STARTS + GOALS for pair in mixed)


def _halved(row: str) -> str:
    return "".join((row[col : col + 2].strip() or " ")[0] for col in range(0, len(row), 2))


def _halves(rows: list[str]) -> list[str]:
    marks = STARTS + GOALS
    upper, lower = str.maketrans("▀▄" + marks, "█ " + " " * len(marks)), str.maketrans("▀▄", " █")
    halves = [row.translate(half) for row in rows for half in (upper, lower)]
    return halves[int(not halves[0].strip()) : None if halves[-1].strip() else -1]
