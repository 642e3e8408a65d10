"""Read an `.xlsx` sheet, by writing it out as the text that a person would type."""

import csv
import io
import warnings
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.styles.colors import COLOR_INDEX

from webapp.core.errors import InputError
from webapp.core.job_size import LongJobError, expect_steps
from webapp.core.limits import LIMITS
from webapp.core.maze import WALL
from webapp.core.messages import Message
from webapp.readers.reading import Hints, Reading
from webapp.readers.text import read_text

_SQUARES = {
    "🟥": (230, 40, 40),
    "🟧": (245, 150, 30),
    "🟨": (250, 230, 60),
    "🟩": (70, 190, 70),
    "🟦": (60, 130, 220),
    "🟪": (140, 60, 180),
    "🟫": (130, 80, 40),
}
# A theme's first four colours are greys, or nearly. These are the six others in Office's theme.
_THEME = "⬜⬛⬜⬛🟦🟧⬛🟨🟦🟩"
_TITLE_LINES = 100
_BLANK = ("", "")

_Cell = tuple[str, str]
"""Its value, and the square that is nearest to its colour."""


def read_spreadsheet(data: bytes, hints: Hints) -> list[Reading]:
    try:
        with warnings.catch_warnings(action="ignore"):
            name, table, sheet_count = _first_sheet(data)
    except (InputError, LongJobError, MemoryError):
        raise
    except Exception:  # openpyxl has no one error for a damaged file.
        words = Message("this is a zip file, but not an .xlsx spreadsheet that can be read")
        raise InputError("unreadable", words) from None

    values = sum(bool(value) for row in table for value, _ in row)
    fills = sum(bool(square) and not value for row in table for value, square in row)
    text = io.StringIO()
    csv.writer(text).writerows(
        [*(value or (square if fills > values else "") for value, square in row), "", ""]
        for row in table
    )
    notes = [Message("Each filled cell is read as a square of its colour.")] * (fills > values)
    notes += [Message("Only the sheet {name!r} is read.", name=name)] * (sheet_count > 1)
    readings = read_text(text.getvalue(), hints)
    if not any(WALL in row for reading in readings for row in reading.rows):
        raise _no_walls()
    return [replace(reading, format="spreadsheet").noting(*notes) for reading in readings]


def _first_sheet(data: bytes) -> tuple[str, list[list[_Cell]], int]:
    """The sheet that was open, or else the first that holds anything."""
    _check_unpacked_size(data)
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
    for sheet in sheets[:3]:
        table = list(_rows_of(sheet))
        if any(cell != _BLANK for row in table for cell in row):
            return sheet.title, table, len(sheets)
    raise _no_walls()


def _no_walls() -> InputError:
    words = Message("this sheet has no walls as values or as filled cells; borders are not read")
    return InputError("no_maze", words)


def _check_unpacked_size(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    # A sheet is read a row at a time, but styles and strings are held in memory whole.
    size = sum(part.file_size * (1 if "/worksheets/" in part.filename else 8) for part in parts)
    if size > LIMITS.spreadsheet_bytes:
        raise _too_large()
    expect_steps(size / 10)


def _too_large() -> InputError:
    words = Message(
        "this spreadsheet is too large; the limits are {cells:,} cells and {side:,} a side",
        cells=LIMITS.cells,
        side=LIMITS.side,
    )
    return InputError("too_large", words)


def _rows_of(sheet: Any) -> Iterator[list[_Cell]]:  # noqa: ANN401 (It has no public type.)
    sheet.reset_dimensions()  # Some programs write a wrong size.
    most_rows, cells = LIMITS.side + _TITLE_LINES, 0
    squares: dict[int, str] = {}
    for number, row in enumerate(islice(sheet.iter_rows(), most_rows + 1)):
        cells += len(row)
        if number == most_rows or cells > 2 * LIMITS.cells:
            raise _too_large()
        expect_steps(cells)
        line = []
        for cell in row:
            fill = cell.style_array.fillId if cell.fill else 0
            if fill not in squares:
                squares[fill] = _square_of(cell.fill)
            line.append(("" if cell.value is None else str(cell.value).strip(), squares[fill]))
        yield line


def _square_of(fill: Any) -> str:  # noqa: ANN401
    """Nothing for white, which looks like no fill."""
    if not getattr(fill, "patternType", None):
        return ""
    colour = fill.fgColor
    if colour.type == "theme":
        return "" if colour.theme == 0 and not colour.tint else _THEME[colour.theme % len(_THEME)]
    code = colour.rgb if colour.type == "rgb" else "000000"
    if colour.type == "indexed" and colour.indexed < len(COLOR_INDEX):
        code = COLOR_INDEX[colour.indexed]
    rgb = bytes.fromhex(code[-6:])
    if max(rgb) - min(rgb) < 20:
        return "" if min(rgb) > 250 else "⬜" if min(rgb) > 200 else "⬛"
    return min(
        _SQUARES,
        key=lambda square: sum((a - b) ** 2 for a, b in zip(_SQUARES[square], rgb, strict=True)),
    )
