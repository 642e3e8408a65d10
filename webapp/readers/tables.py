"""Reduce rows that are spaced or separated to one character a cell."""

import csv
import re

from webapp.core.errors import quote
from webapp.core.maze import check_size
from webapp.core.messages import Message
from webapp.readers.reading import doubt

_SIZE_LINE = re.compile(r"\s*(\d{1,4})(?:[\s,;x×]+(\d{1,4}))?[\s,;]*")
_COORDINATES = re.compile(r"\s*\d{1,4}(?:[\s,]+\d{1,4}){1,3}\s*")


def cells_of(lines: list[str]) -> tuple[list[str], list[Message]]:
    """The rows, and notes on them."""
    check_size(len(lines) - 3, 1)
    size = _SIZE_LINE.fullmatch(lines[0])
    numbers = {int(number) for number in size.groups() if number} if size else set()
    if not size or 0 in numbers or numbers == {1} or len(lines) == 1:
        return _split(lines), []
    if not size[2] and len(lines[0]) == len(lines[1]) and " " not in lines[1]:
        return _split(lines), []  # A row of packed digits.

    # A contest's input may have a line or two of coordinates, before the grid or after it.
    below = lines[1:]
    for before, after in [(0, 0), (1, 0), (2, 0), (0, 2), (0, 1)]:
        grid = below[before : len(below) - after]
        extra = below[:before] + below[len(below) - after :]
        if len(grid) not in numbers or not all(map(_COORDINATES.fullmatch, extra)):
            continue
        rows = _split(grid)
        widths = {len(row) for row in rows}
        ragged_digits = len(widths) > 1 and rows[0].isdecimal()
        if not ragged_digits and (not size[2] or numbers == {len(rows), max(widths)}):
            skipped = [
                Message(
                    "Skipped {line}: if that places the start or goal, move them.", line=quote(line)
                )
                for line in extra
            ]
            return rows, [Message("The first line gives the size."), *skipped]
    if (
        numbers <= {1, 2, 3, 9}
        and len(lines[0]) == len(lines[1])
        and any(map(str.isdigit, lines[1]))
    ):
        return _split(lines), []  # A matrix two cells wide.
    raise doubt(
        Message(
            "the first line, {line}, looks like a size, but not that of the grid below it",
            line=quote(lines[0]),
        )
    )


def _split(lines: list[str]) -> list[str]:
    separator = max(",;\t", key=lambda mark: sum(mark in line.rstrip() for line in lines))
    if 2 * sum(separator in line.rstrip() for line in lines) > len(lines):
        try:
            table = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise doubt(Message("this is not a readable table: {error}", error=error)) from None
        table = _without_labels(table)
        if separator != "\t" or all(len(symbol_of(field)) == 1 for row in table for field in row):
            return _without_empty_columns([joined(row, number) for number, row in enumerate(table)])
    tabbed = {number for number, line in enumerate(lines) if "\t" in line.rstrip()}
    lines = [line.rstrip().expandtabs() for line in lines]
    others = [len(line) for number, line in enumerate(lines) if number not in tabbed]
    if too_wide := [
        number for number in sorted(tabbed) if others and len(lines[number]) > max(others)
    ]:
        raise doubt(
            Message(
                "row {row} holds a tab, and it is unclear how many cells that stands for",
                row=too_wide[0],
            )
        )
    if all(re.fullmatch(r"[\d .eE+-]+", line) for line in lines) and re.search(
        r"\d\.? +\d", lines[0]
    ):
        return [joined(line.split(), number) for number, line in enumerate(lines)]
    if max(map(len, lines)) > 2 and not "".join(line[1::2] for line in lines).strip():
        return [line[::2] for line in lines]
    return lines


def _without_labels(table: list[list[str]]) -> list[list[str]]:
    """pandas numbers the columns in a first row, and may number the rows too."""
    indexed = table[0][:1] == [""]
    labels = table[0][indexed:]
    if len(table) > 1 and len(labels) > 2 and labels == [str(n) for n in range(len(labels))]:
        return [row[indexed:] for row in table[1:]]
    return table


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
    return {"true": "1", "false": "0", "-1": "#"}.get(word.lower(), word or " ")


def joined(fields: list[str], row: int) -> str:
    symbols = [field if len(field) == 1 else symbol_of(field) for field in fields]
    for col, symbol in enumerate(symbols):
        if len(symbol) != 1:
            raise doubt(
                Message(
                    "row {row}, column {col} holds {symbol}, but a cell is one character",
                    row=row,
                    col=col,
                    symbol=quote(symbol),
                )
            )
    return "".join(symbols)
