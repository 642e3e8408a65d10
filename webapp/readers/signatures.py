"""Tell the kind of a file by how it begins, without the library that reads it."""

import re

_PICTURES = {
    "PNG": rb"\x89PNG",
    "GIF": rb"GIF8",
    "BMP": rb"BM.{0,27}\0",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "PPM": rb"P[1-6]\s++(?:#[^\n]*+\s++)*+\d++\s",  # This also matches PBM and PGM.
}


def picture_kind(data: bytes) -> str | None:
    """Return Pillow's name for the picture's format."""
    kinds = (kind for kind, start in _PICTURES.items() if re.match(start, data, re.DOTALL))
    return next(kinds, None)


def is_svg(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("<") and bool(re.search(r"<svg[\s>]", text))
