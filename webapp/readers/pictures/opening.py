"""Open a picture safely, and lay it upright on white."""

import io
import struct
import warnings
from contextlib import suppress

from PIL import Image, ImageOps, ImageSequence

from webapp.core.errors import InputError, refusal
from webapp.core.job_size import expect_steps
from webapp.core.limits import LIMITS
from webapp.readers.signatures import picture_kind

_DAMAGED = (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error)


def open_picture(data: bytes, longest_side: int = LIMITS.picture_side) -> Image.Image:
    """Its size is checked before any pixel is decoded."""
    if not (kind := picture_kind(data)):
        raise refusal("unreadable", "a frame is not a picture")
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
        raise refusal(
            "unreadable", "this {kind} picture is damaged or cut off", kind=kind
        ) from None


def end_frames(picture: Image.Image) -> dict[str, Image.Image]:
    """A frame holds only what has changed, so every frame is decoded to reach the last."""
    first, pixels = picture.copy(), 0
    with suppress(*_DAMAGED), warnings.catch_warnings(action="ignore"):
        for frame in ImageSequence.Iterator(picture):
            expect_steps(pixels := pixels + frame.width * frame.height)
            if pixels > LIMITS.moving_pixels:
                break
        else:
            return {"last": picture.copy(), "first": first}
    raise refusal(
        "too_large", "this picture has too many frames, or a damaged one; save one frame of it"
    )


def _check_size(picture: Image.Image, longest_side: int) -> None:
    if picture.width * picture.height > LIMITS.picture_pixels:
        raise _too_many_pixels()
    if max(picture.size) > longest_side:
        raise refusal(
            "too_large",
            "a side of the picture is over the limit of {limit:,} pixels",
            limit=longest_side,
        )
    expect_steps(picture.width * picture.height)


def _too_many_pixels() -> InputError:
    return refusal(
        "too_large",
        "the picture is over the limit of {limit:,} pixels",
        limit=LIMITS.picture_pixels,
    )


def on_white(picture: Image.Image) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            upright = ImageOps.exif_transpose(picture)
    except Exception:  # Pillow has no one error for bad EXIF, and the pixels are still good.
        upright = picture
    if upright.mode.startswith("I"):  # Sixteen bits a pixel.
        upright = upright.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright.convert("RGBA"))
