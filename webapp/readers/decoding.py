"""From bytes to text."""

import re
from math import inf

from charset_normalizer import CharsetMatch, from_bytes

from webapp.core.errors import refusal

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "gb2312", "cp1252", "gb18030"]
"""If two fit equally well, the earlier is taken. gb2312 is the everyday part of GBK."""


def decoded(data: bytes) -> str:
    # Beside prose, a maze looks like noise. So no amount of noise may rule an encoding out.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)
    texts = map(str, sorted(matches, key=_unlikeliness))
    if (text := next(filter(_could_be_a_maze, texts), None)) is None:
        raise refusal(
            "unreadable", "this is not text, or a picture or spreadsheet of a kind that can be read"
        )
    return text


def _unlikeliness(match: CharsetMatch) -> tuple[bool, float, int]:
    place = min(map(_ENCODINGS.index, match.could_be_from_charset))
    return place > 0, match.chaos, place


def _could_be_a_maze(text: str) -> bool:
    """A maze or a program has line ends or other plain characters, and no NUL."""
    return "\0" not in text and (not text or bool(re.search("[\n\r -~]", text)))
