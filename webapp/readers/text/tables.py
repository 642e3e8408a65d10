"""Split lines into fields, whether they are separated, spaced or packed."""

import csv
import re
import textwrap
from collections.abc import Sequence
from string import ascii_uppercase

from webapp.core.errors import quote
from webapp.core.messages import Message
from webapp.readers.reading import unclear
from webapp.readers.text.lines import has_cells

Table = list[Sequence[str]]
"""Rows of fields. A row that is a string has one character in each field."""

_WORDS = {"true": "1", "false": "0", "-1": "#", "start": "S"}
_WORDS |= dict.fromkeys(["goal", "end", "exit", "finish"], "G")


def table_of(lines: list[str]) -> Table:
    filled = [line.rstrip() for line in lines if has_cells(line)]
    separator = max(",;\t", key=lambda mark: sum(mark in line for line in filled))
    if 2 * sum(separator in line for line in filled) > len(filled):
        try:
            table: Table = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            raise unclear("this table has a quotation mark that is never closed") from None
        fields = (field for row in without_labels(table)[0] for field in row)
        if separator != "\t" or all(len(_symbol_of(field)) == 1 for field in fields):
            return table
    lines = [line if has_cells(line) else line.strip(",;\t") for line in lines]
    _check_tabs(filled)
    if all(re.fullmatch(r"[\d .eE+\t-]+", line) for line in filled) and all(
        re.search(r"\d\.?\s+-?\d", line) for line in filled[:2]
    ):
        spaced: Table = [line.split() for line in lines]
        if not _is_drawn_with_digits(spaced):
            return spaced
    lines = [line.expandtabs() if has_cells(line) else line for line in lines]
    flush = textwrap.dedent("\n".join(line.rstrip() for line in lines)).split("\n")
    is_spaced = any(re.search(r"\S \S \S", line) for line in flush) or all(
        re.search(r"\S \S", line) for line in filled
    )
    if is_spaced and not "".join(line[1::2] for line in flush).strip():
        return [line[::2] or " " * bool(raw) for line, raw in zip(flush, lines, strict=True)]
    return list(lines)


def _is_drawn_with_digits(spaced: Table) -> bool:
    """As in `00 000`, where one digit is the wall and a space is open."""
    fields = {field for row in spaced for field in row}
    return len(set("".join(fields))) == 1 and len(fields) > 1


def _check_tabs(lines: list[str]) -> None:
    widest = max((len(line) for line in lines if "\t" not in line), default=0)
    for row, line in enumerate(lines):
        if widest and len(line.expandtabs()) > widest:
            raise unclear(
                "row {row} holds a tab, and it is unclear how many cells that stands for", row=row
            )


def trimmed_size(table: Table) -> tuple[int, int]:
    """Rows and columns, without blank ones at the sides."""
    marks = ["".join("x" if field.strip() else " " for field in row) for row in table]
    lines = textwrap.dedent("\n".join(row.rstrip() for row in marks if row.strip())).split("\n")
    return len(lines), max(map(len, lines))


def without_labels(table: Table) -> tuple[Table, list[Message]]:
    """Spreadsheets and pandas name the columns in a first row, and may number the rows too."""
    rows = [row for row in table if any(field.strip() for field in row)]
    if len(rows) < 2 or isinstance(rows[0], str):
        return table, []
    notes = []
    names = [field for field in rows[0] if field.strip()]
    has_corner = False
    if _are_labels(names):
        has_corner = not rows[0][0].strip()
        table = table[table.index(rows.pop(0)) + 1 :]
        notes.append(Message("The first row names the columns, and is left out."))
    if _are_labels([row[0] for row in rows], fewest=2 if has_corner else 5):
        table = [row[1:] for row in table]
        notes.append(Message("The first column numbers the rows, and is left out."))
    return table, notes


def _are_labels(fields: list[str], fewest: int = 3) -> bool:
    """Whether they are headings such as `0, 1, 2` or `A, B, C` or `c1, c2, c3`."""
    if len(fields) < fewest:
        return False
    names = [field.strip().upper() for field in fields]
    prefix = names[0][:-1]
    counts = [[f"{prefix}{n}" for n in range(first, first + len(names))] for first in (0, 1)]
    letters = [*ascii_uppercase, *(a + b for a in ascii_uppercase for b in ascii_uppercase)]
    is_a_row = names == ["1", "2", "3"]  # A wall, the start and the goal.
    return not is_a_row and names in [*counts, letters[: len(names)]]


def _symbol_of(field: str) -> str:
    """Programs write 1 as `true`, `1.0` or `1.000e+00` too."""
    word = field.strip()
    number = re.fullmatch(r"(\d)\.?0*(e\+?0+)?", word.lower())
    if number and not word.isdecimal():
        return number[1]
    return _WORDS.get(word.lower(), word or " ")


def packed(table: Table) -> list[str]:
    """Return the rows with one character for each field."""
    return [row if isinstance(row, str) else _joined(row, at) for at, row in enumerate(table)]


def _joined(fields: Sequence[str], row: int) -> str:
    symbols = [field if len(field) == 1 else _symbol_of(field) for field in fields]
    for col, symbol in enumerate(symbols):
        if len(symbol) != 1:
            raise unclear(
                "row {row}, column {col} holds {symbol}, but a cell is one character; "
                "only a grid of cells can be read, not a list of places",
                row=row,
                col=col,
                symbol=quote(symbol),
            )
    return "".join(symbols)
