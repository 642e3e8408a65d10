"""A scene as a URL fragment, and back. docs/formats.md describes the format."""

import base64
import re
import zlib
from typing import Any
from urllib.parse import parse_qs

import msgspec

from webapp.errors import InputError, quote
from webapp.job_size import expect_steps
from webapp.limits import LIMITS
from webapp.scene import decode_object
from webapp.words import Words

VERSION = 1


def write_link(scene: dict[str, Any]) -> str:
    """The fragment, with its `#`."""
    fields = {name: value for name, value in scene.items() if name != "step"}
    packed = base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(fields))).decode()
    step = f"&step={scene['step']}" if scene.get("step") else ""
    return f"#scene={packed.rstrip('=')}{step}&v={VERSION}"


def read_link(fragment: str) -> dict[str, Any]:
    fields = {name: values[0] for name, values in parse_qs(fragment.lstrip("#")).items()}
    version = re.match(r"\d{1,9}", fields.get("v", ""), re.ASCII)
    if not version:
        raise InputError("bad_link", Words("the link is cut off"))
    if int(version[0]) < VERSION:
        raise InputError("bad_link", Words("the link is damaged"))
    if int(version[0]) > VERSION:
        raise InputError(
            "newer_version",
            Words("the link is of version {version}; update Mazetrace", version=quote(fields["v"])),
        )
    unpacker, limit = zlib.decompressobj(), LIMITS.unpacked_link_bytes
    try:
        text = unpacker.decompress(
            base64.urlsafe_b64decode(fields.get("scene", "") + "=="), limit + 1
        )
    except (zlib.error, ValueError):
        raise InputError("bad_link", Words("the link is damaged")) from None
    if len(text) > limit:
        raise InputError(
            "too_large",
            Words("the link unpacks to more than the limit of {limit:,} bytes", limit=limit),
        )
    if not unpacker.eof:
        raise InputError("bad_link", Words("the link is damaged"))
    expect_steps(len(text))
    step = fields.get("step", "0")
    return {
        **decode_object(text),
        "step": int(step) if step.isdecimal() and len(step) < 16 else step,
    }
