"""From text to plain lines, and from lines to the parts that could be a maze."""

import re
import textwrap
import unicodedata
from itertools import groupby

from webapp.core.errors import quote, refusal
from webapp.core.limits import LIMITS
from webapp.core.messages import Message

_GRID_LETTERS = set("SGEFABPXOTWsgefxo")
# Marks with no width, and the later parts of an emoji.
_INVISIBLE = re.compile("[\u200b\ufe0e\ufe0f\ufeff\x1a\U0001f3fb-\U0001f3ff]|\u200d.")
_QUOTED = re.compile(r"""\s*+(?:"([^"]++)"|'([^']++)')[\s,;]*+""")
_BITS = {"0", "1", "true", "false"}
_END_WORDS = {"start", "goal", "end", "exit", "finish"}


def lines_of(text: str) -> list[str]:
    """Full-width characters become plain ones, and invisible ones go."""
    lines = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).splitlines()
    if len(lines) > LIMITS.file_lines:
        raise refusal(
            "too_large",
            "the file has {count:,} lines; the limit is {limit:,}",
            count=len(lines),
            limit=LIMITS.file_lines,
        )
    return [line for line in lines if not line.startswith(("```", "sep="))]


def is_prose(line: str) -> bool:
    fields = re.split(r"[,;\s]+", line.strip(), maxsplit=50)
    if len(fields) >= 3 and sum(field.lower() in _BITS for field in fields) > 0.6 * len(fields):
        return False  # A row with a spoilt cell, which must not pass for a title.
    words = re.findall(r"[^\W\d_]{2,}", line)
    if line.count(",") > 1 and sum(len(field) == 1 for field in fields) > len(words):
        words = [word for word in words if word.lower() not in _END_WORDS]  # These are cells.
    has_title = any(word.istitle() and len(word) > 3 and len(set(word)) > 2 for word in words)
    return has_title or any(len(set(word) - _GRID_LETTERS) > 1 for word in words)


def blocks_in(lines: list[str]) -> tuple[list[list[str]], list[Message]]:
    """The runs of lines between titles and other prose; and notes on what was skipped."""
    blocks, notes = [], []
    for prose, run in groupby(lines, is_prose):
        if prose:
            notes.append(Message("Skipped the words {line}.", line=quote(next(run).strip(" ,"))))
        elif any(map(has_cells, block := _without_rules(_unquoted(list(run))))):
            blocks.append(block)
    return blocks, notes[:3]


def has_cells(line: str) -> bool:
    """A spreadsheet writes an empty row as its separators."""
    return bool(re.search(r"[^\s,;]", line))


def _unquoted(lines: list[str]) -> list[str]:
    if not all(_QUOTED.fullmatch(line) for line in lines if has_cells(line)):
        return lines
    return [found[1] or found[2] for line in lines if (found := _QUOTED.fullmatch(line))]


def _without_rules(lines: list[str]) -> list[str]:
    """Remove underlines before and after the grid. Blank lines stay, because they may be rows."""
    dashes_are_cells = any("-" in line and line.strip(" -") for line in lines)
    rule = "=" if dashes_are_cells else "=-"
    rows = [at for at, line in enumerate(lines) if line.strip(" ,;\t" + rule)]
    inside = range(rows[0], rows[-1] + 1) if rows else ()
    return [line for at, line in enumerate(lines) if at in inside or not has_cells(line)]


def as_drawing(lines: list[str]) -> list[str]:
    """Return the lines with no empty ones and no margin."""
    kept = [at for at, line in enumerate(lines) if has_cells(line)]
    drawn = [line for line in lines[kept[0] : kept[-1] + 1] if line.strip(",;\t")]
    return textwrap.dedent("\n".join(line.expandtabs().rstrip() for line in drawn)).split("\n")
