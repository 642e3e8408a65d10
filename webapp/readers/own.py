"""Read what Mazetrace itself wrote: a scene file, a link, or anything with a link inside."""

import re
from typing import Any

from webapp.errors import InputError, quote
from webapp.link import read_link
from webapp.scene import decode_object
from webapp.words import Words

SCENE_FILE_VERSION = 1

_LINK = re.compile(r"#scene=[\w-]{16,}(?:&(?:amp;)?\w+=\w+)*", re.ASCII)


def saved_scene(text: str) -> dict[str, Any] | None:
    if not re.match(r'\s*\{\s*"\w+"\s*:', text):
        return None
    fields = decode_object(text)
    if (version := fields.get("mazetrace", SCENE_FILE_VERSION)) != SCENE_FILE_VERSION:
        raise InputError(
            "newer_version",
            Words(
                "this file is of version {version}, not 1; update Mazetrace", version=quote(version)
            ),
        )
    if isinstance(fields.get("maze"), dict) or fields.get("algorithm") == "queens":
        return fields
    # Any other JSON may still hold an array that is a maze.
    return (
        {"maze": fields} if {"grid", "start", "goals"} <= set(fields) and _is_own(fields) else None
    )


def _is_own(maze: dict[str, Any]) -> bool:
    return isinstance(maze["grid"], list) and all(isinstance(row, str) for row in maze["grid"])


def embedded_scene(text: str) -> dict[str, Any] | None:
    link = _LINK.search(text)
    return read_link(link[0].replace("&amp;", "&")) if link else None
