"""Reduce rows that are spaced or separated to one character a cell."""

import csv
import re

from webapp.errors import quote
from webapp.maze import check_size
from webapp.readers.reading import doubt

_SIZE_LINE = re.compile(r"\s*(\d{1,4})(?:[\s,;x×]+(\d{1,4}))?[\s,;]*")


def cells_of(lines: list[str]) -> tuple[list[str], list[str]]:
    """The rows, and notes on them."""
    check_size(len(lines) - 1, 1)
    size = _SIZE_LINE.fullmatch(lines[0])
    numbers = {int(number) for number in size.groups() if number} if size else set()
    if size and numbers - {0, 1} and len(lines) > 1:
        rows = _split(lines[1:])
        could_be_a_row = not size[2] and len(lines[0]) == len(lines[1]) == len(rows[0])
        if numbers <= {len(rows), max(map(len, rows))} and not could_be_a_row:
            return rows, ["The first line gives the size."]
        if not any(map(str.isdigit, lines[1])) and not could_be_a_row:
            raise doubt(
                f"the first line, {quote(lines[0])}, looks like a size, but the grid below it is "
                f"{len(rows):,} by {max(map(len, rows)):,}"
            )
    return _split(lines), []


def _split(lines: list[str]) -> list[str]:
    separator = max(",;\t", key=lambda mark: sum(mark in line.rstrip() for line in lines))
    if 2 * sum(separator in line.rstrip() for line in lines) > len(lines):
        try:
            table = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise doubt(f"this is not a readable table: {error}") from None
        if separator != "\t" or all(len(symbol_of(field)) == 1 for row in table for field in row):
            return _without_empty_columns([joined(row, number) for number, row in enumerate(table)])
    lines = [line.rstrip().expandtabs() for line in lines]
    if all(re.fullmatch(r"[\d .eE+-]+", line) for line in lines) and re.search(
        r"\d\.? +\d", lines[0]
    ):
        return [joined(line.split(), number) for number, line in enumerate(lines)]
    if max(map(len, lines)) > 2 and not "".join(line[1::2] for line in lines).strip():
        return [line[::2] for line in lines]
    return lines


def _without_empty_columns(rows: list[str]) -> list[str]:
    """A spreadsheet may pad its table on either side."""
    filled = [row for row in rows if row.strip()]
    left = min((len(row) - len(row.lstrip()) for row in filled), default=0)
    return [row[left:].rstrip() for row in filled] or rows


def symbol_of(field: str) -> str:
    """Programs write 1 as `true`, `1.0` or `1.000e+00` too."""
    word = field.strip()
    number = re.fullmatch(r"(\d)\.?0*(e\+?0+)?", word.lower())
    if number and not word.isdecimal():
        return number[1]
    return {"true": "1", "false": "0"}.get(word.lower(), word or " ")


def joined(fields: list[str], row: int) -> str:
    symbols = [field if len(field) == 1 else symbol_of(field) for field in fields]
    for col, symbol in enumerate(symbols):
        if len(symbol) != 1:
            raise doubt(
                f"row {row}, column {col} holds {quote(symbol)}, but a cell is one character"
            )
    return "".join(symbols)
