"""Read an `.xlsx` sheet, by writing it out as the text that a person would type."""

import csv
import io
import re
import warnings
from bisect import bisect
from collections.abc import Iterator
from colorsys import rgb_to_hsv
from dataclasses import replace
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.writer.theme import theme_xml

from webapp.core.errors import InputError, refusal
from webapp.core.job_size import LongJobError, expect_steps
from webapp.core.limits import LIMITS
from webapp.core.maze import WALL
from webapp.core.messages import Message
from webapp.readers.reading import Hints, Reading
from webapp.readers.text import read_text

_SQUARES, _HUES_BETWEEN = "🟥🟧🟨🟩🟦🟪🟥", (18, 44, 68, 170, 255, 330)
_THEME_SLOTS = ["lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7))]
_THEME_COLOUR = re.compile(r'<a:(\w+)>\s*<a:\w+Clr [^>]*?"([0-9A-Fa-f]{6})"')
_TITLE_LINES = 100
_BLANK = ("", "")

_Cell = tuple[str, str]
"""A cell's value, and the square that is nearest to its colour."""


def read_spreadsheet(data: bytes, hints: Hints) -> list[Reading]:
    try:
        with warnings.catch_warnings(action="ignore"):
            name, table, sheet_count = _first_sheet(data)
    except (InputError, LongJobError, MemoryError):
        raise
    except Exception:  # openpyxl has no one error for a damaged file.
        raise refusal(
            "unreadable", "this is a zip file, but not an .xlsx spreadsheet that can be read"
        ) from None

    values = sum(bool(value) for row in table for value, _ in row)
    fills = sum(bool(square) and not value for row in table for value, square in row)
    fields = [[value or square * (fills > values) for value, square in row] for row in table]
    while fields and not any(fields[-1]):
        fields.pop()
    # A sheet also stores empty cells that are only formatted. They say nothing of its size.
    width = max([2, *(col + 1 for row in fields for col, field in enumerate(row) if field)])
    csv.writer(text := io.StringIO()).writerows((row + [""] * width)[:width] for row in fields)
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
    colours = dict(_THEME_COLOUR.findall((book.loaded_theme or theme_xml.encode()).decode()))
    theme = [colours.get(slot, "000000") for slot in _THEME_SLOTS]
    for sheet in sheets[:3]:
        table = list(_rows_of(sheet, theme))
        if any(cell != _BLANK for row in table for cell in row):
            return sheet.title, table, len(sheets)
    raise _no_walls()


def _no_walls() -> InputError:
    return refusal(
        "no_maze", "this sheet has no walls as values or as filled cells; borders are not read"
    )


def _check_unpacked_size(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    # A sheet is read a row at a time, but styles and strings are held in memory whole.
    size = sum(part.file_size * (1 if "/worksheets/" in part.filename else 8) for part in parts)
    if size > LIMITS.spreadsheet_bytes:
        raise _too_large()
    expect_steps(size / 10)


def _too_large() -> InputError:
    return refusal(
        "too_large",
        "this spreadsheet is too large; the limits are {cells:,} cells and {side:,} a side",
        cells=LIMITS.cells,
        side=LIMITS.side,
    )


def _rows_of(sheet: Any, theme: list[str]) -> Iterator[list[_Cell]]:  # noqa: ANN401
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
                squares[fill] = _square_of(cell.fill, theme)
            line.append(("" if cell.value is None else str(cell.value).strip(), squares[fill]))
        yield line


def _square_of(fill: Any, theme: list[str]) -> str:  # noqa: ANN401
    """Nothing for white, which looks like no fill."""
    if not getattr(fill, "patternType", None):
        return ""
    colour = fill.fgColor
    palette = {"theme": theme, "indexed": COLOR_INDEX}.get(colour.type, [])
    code = colour.rgb if colour.type == "rgb" else dict(enumerate(palette)).get(colour.value)
    rgb = bytes.fromhex((code or "000000")[-6:])
    if max(rgb) - min(rgb) < 20:
        grey = min(rgb) + colour.tint * (255 - min(rgb) if colour.tint > 0 else min(rgb))
        return "" if grey > 250 else "⬜" if grey > 200 else "⬛"
    return _SQUARES[bisect(_HUES_BETWEEN, 360 * rgb_to_hsv(*rgb)[0])]
