"""A scene as a URL fragment, and back. docs/formats.md describes the format."""

import base64
import re
import zlib
from urllib.parse import parse_qs

from webapp.core.errors import quote, refusal
from webapp.core.job_size import expect_steps
from webapp.core.json_text import Json, decode_object, encode
from webapp.core.limits import LIMITS
from webapp.core.scene import Scene

VERSION = 1


def write_link(scene: Scene) -> str:
    """The fragment, with its `#`."""
    fields = {name: value for name, value in scene.as_json().items() if name != "step"}
    packed = base64.urlsafe_b64encode(zlib.compress(encode(fields).encode())).decode()
    step = f"&step={scene.step}" if scene.step else ""
    return f"#scene={packed.rstrip('=')}{step}&v={VERSION}"


def read_link(fragment: str) -> Json:
    """The fields of its scene, not yet checked."""
    fields = {name: values[0] for name, values in parse_qs(fragment.lstrip("#")).items()}
    version = re.match(r"\d{1,9}", fields.get("v", ""), re.ASCII)
    if not version:
        raise refusal("bad_link", "the link is cut off")
    if int(version[0]) < VERSION:
        raise refusal("bad_link", "the link is damaged")
    if int(version[0]) > VERSION:
        raise refusal(
            "newer_version",
            "the link is of version {version}; update Mazetrace",
            version=quote(fields["v"]),
        )
    unpacker, limit = zlib.decompressobj(), LIMITS.unpacked_link_bytes
    try:
        text = unpacker.decompress(
            base64.urlsafe_b64decode(fields.get("scene", "") + "=="), limit + 1
        )
    except (zlib.error, ValueError):
        raise refusal("bad_link", "the link is damaged") from None
    if len(text) > limit:
        raise refusal(
            "too_large", "the link unpacks to more than the limit of {limit:,} bytes", limit=limit
        )
    if not unpacker.eof:
        raise refusal("bad_link", "the link is damaged")
    expect_steps(len(text))
    step = fields.get("step", "0")
    return {
        **decode_object(text),
        "step": int(step) if step.isdecimal() and len(step) < 16 else step,
    }
