"""Turn the bytes of a file into a scene."""

import codecs

from webapp.errors import InputError
from webapp.maze import Maze
from webapp.readers.characters import read_characters
from webapp.scene import Scene, decode_object


def read_scene(data: bytes) -> Scene:
    text = _decode_text(data)
    if not text.lstrip().startswith("{"):
        return Scene.of(read_characters(text))
    fields = decode_object(text)
    return Scene.from_json(fields) if "maze" in fields else Scene.of(Maze.from_json(fields))


def _decode_text(data: bytes) -> str:
    # Windows PowerShell writes UTF-16 when output is sent to a file.
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(
            "not_text", f"the file is not UTF-8 or UTF-16 text (byte {error.start:,})"
        ) from None
