"""From bytes to tidy lines, and from lines to the parts that could be a maze."""

import codecs
import re
import textwrap
import unicodedata
from contextlib import suppress
from itertools import groupby

from webapp.core.errors import InputError, quote
from webapp.core.limits import LIMITS
from webapp.core.messages import Message

_GRID_LETTERS = set("SGEFABPXOTWsgefxo")


def decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:  # UTF-16 with no mark shows its byte order by its line ends.
        big_endian = data[1::2].count(b"\n") > data[::2].count(b"\n")
        encodings = ["utf-16-be" if big_endian else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "gb18030"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text
    raise InputError(
        "unreadable",
        Message("this is neither text (UTF-8, UTF-16 or GBK) nor a PNG, GIF, BMP or JPEG picture"),
    )


def lines_of(text: str) -> list[str]:
    """Full-width characters become plain ones, and invisible ones go."""
    plain = re.sub("[\u200b\ufe0f\ufeff\x1a]", "", unicodedata.normalize("NFKC", text))
    lines = plain.splitlines()
    if len(lines) > LIMITS.file_lines:
        raise InputError(
            "too_large",
            Message(
                "the file has {count:,} lines; the limit is {limit:,}",
                count=len(lines),
                limit=LIMITS.file_lines,
            ),
        )
    return [line for line in lines if not line.startswith(("```", "sep="))]


def is_prose(line: str) -> bool:
    fields = re.split(r"[,;\s]+", line.strip(), maxsplit=50)
    if len(fields) >= 3 and sum(field in ("0", "1") for field in fields) > 0.6 * len(fields):
        return False  # A row with a spoilt cell, which must not pass for a title.
    words = re.findall(r"[^\W\d_]{2,}", line)
    return any(len(set(word) - _GRID_LETTERS) > 1 or _is_title_word(word) for word in words)


def _is_title_word(word: str) -> bool:
    return word.istitle() and len(word) > 3 and len(set(word)) > 2


def blocks_in(lines: list[str]) -> tuple[list[list[str]], list[Message]]:
    """The runs of lines between titles and other prose, without margins; and notes on what went."""
    blocks, notes = [], []
    for prose, run in groupby(lines, is_prose):
        if prose:
            notes.append(Message("Skipped the words {line}.", line=quote(next(run).strip())))
        elif block := _trimmed(list(run)):
            blocks.append(block)
    return blocks, notes[:3]


def _trimmed(lines: list[str]) -> list[str]:
    # A spreadsheet writes an empty row as its separators, and a title may be underlined.
    kept = [line.rstrip(" ") if line.strip(" ") else line for line in lines if line.strip(",;\t")]
    dashes_are_cells = any("-" in line and line.strip(" -") for line in kept)
    no_row = " =" if dashes_are_cells else " =-"
    while kept and not kept[0].strip().strip(no_row):
        kept.pop(0)
    while kept and not kept[-1].strip().strip(no_row):
        kept.pop()
    if any("\t" in line for line in kept):
        return kept
    return textwrap.dedent("\n".join(kept)).split("\n") if kept else []
