"""Open a picture safely, and lay it upright on white."""

import io
import struct
import warnings

from PIL import Image, ImageOps

from webapp.core.errors import InputError
from webapp.core.job_size import expect_steps
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.readers.signatures import picture_kind

_DAMAGED = (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error)


def open_picture(data: bytes, longest_side: int = LIMITS.picture_side) -> Image.Image:
    """Its size is checked before any pixel is decoded."""
    if not (kind := picture_kind(data)):
        raise InputError("unreadable", Message("a frame is not a picture"))
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=[kind])
            _check_size(picture, longest_side)
            picture.load()
            return picture
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except _DAMAGED:
        raise InputError(
            "unreadable", Message("this {kind} picture is damaged or cut off", kind=kind)
        ) from None


def _check_size(picture: Image.Image, longest_side: int) -> None:
    if picture.width * picture.height > LIMITS.picture_pixels:
        raise _too_many_pixels()
    if max(picture.size) > longest_side:
        words = Message(
            "a side of the picture is over the limit of {limit:,} pixels", limit=longest_side
        )
        raise InputError("too_large", words)
    expect_steps(picture.width * picture.height)


def _too_many_pixels() -> InputError:
    words = Message(
        "the picture is over the limit of {limit:,} pixels", limit=LIMITS.picture_pixels
    )
    return InputError("too_large", words)


def on_white(picture: Image.Image) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            upright = ImageOps.exif_transpose(picture)
    except Exception:  # Pillow has no one error for bad EXIF, and the pixels are still good.
        upright = picture
    if upright.mode.startswith("I"):  # Sixteen bits a pixel.
        upright = upright.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright.convert("RGBA"))
