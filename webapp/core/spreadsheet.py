"""A table as a CSV file for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence


def csv_of(rows: Iterable[Sequence[str | int]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows([_as_text(cell) for cell in row] for row in rows)
    # Excel needs this mark to read UTF-8. Other programs may trip on it, so ASCII goes without.
    return "\ufeff" * (not file.getvalue().isascii()) + file.getvalue()


def _as_text(cell: str | int) -> str | int:
    """A spreadsheet would run text that begins like a formula."""
    return cell if isinstance(cell, int) else re.sub(r"\A(?=\s*[=+\-@]|[\t\r])", "'", cell)
