"""From bytes to text."""

import re
from math import inf

from charset_normalizer import from_bytes

from webapp.core.errors import InputError
from webapp.core.messages import Message

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "gb18030", "cp1252"]


def decoded(data: bytes) -> str:
    # Beside prose, a maze looks like noise. So no amount of noise may rule an encoding out.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)
    texts = map(str, sorted(matches, key=lambda match: match.encoding != "utf_8"))
    if (text := next(filter(_could_be_a_maze, texts), None)) is None:
        words = Message("this is not text, or a picture or spreadsheet of a kind that can be read")
        raise InputError("unreadable", words)
    return text


def _could_be_a_maze(text: str) -> bool:
    """Or a program. Both have line ends or other plain characters, and no NUL."""
    return "\0" not in text and (not text or bool(re.search("[\n\r -~]", text)))
