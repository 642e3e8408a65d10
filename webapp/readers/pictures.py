"""Open a picture, and decide which of its pixels are wall."""

import io
import struct
import warnings
from itertools import accumulate, pairwise

from PIL import Image, ImageChops, ImageOps, ImageStat

from webapp.core.errors import InputError
from webapp.core.job_size import expect_steps
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.readers.lattice import read_lattice
from webapp.readers.reading import Hints, Reading, picture_kind

_DAMAGED = (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error)
_COLOURFUL = 60  # How far apart a pixel's strongest and weakest channels must be.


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


def read_picture(picture: Image.Image, hints: Hints) -> Reading:
    lightness, notes = _lightness(on_white(picture))
    histogram = lightness.histogram()
    threshold, two_tone = _threshold(histogram)
    dark = lightness.point([255 * (level < threshold) for level in range(256)])
    attempts = [(Message("dark"), dark), (Message("light"), ImageChops.invert(dark))]
    if _has_light_lines(dark):
        attempts.reverse()
    if hints.swap:
        attempts = attempts[1:]
    failures = []
    for shade, walls in attempts:
        try:
            reading = read_lattice(walls, two_tone)
        except InputError as error:
            failures.append(error)
        else:
            reading.notes[:0] = [Message("Walls are the {shade} parts.", shade=shade), *notes]
            return reading
    raise failures[0]


def _has_light_lines(dark: Image.Image) -> bool:
    """Whether it is a dark page, with a light border drawn round the maze."""
    box = ImageChops.invert(dark).getbbox()
    if box is None or ImageStat.Stat(dark).mean[0] < 0.7 * 255:
        return False
    left, top, right, bottom = box
    sides = [(left, y, right, y + 1) for y in (top, bottom - 1)]
    sides += [(x, top, x + 1, bottom) for x in (left, right - 1)]
    darkness = [ImageStat.Stat(dark.crop(side)).mean[0] / 255 for side in sides]
    return sum(darkness) / 4 < 0.1 and min(right - left, bottom - top) > 8


def on_white(picture: Image.Image) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            upright = ImageOps.exif_transpose(picture)
    except Exception:  # Pillow has no one error for bad EXIF, and the pixels are still good.
        upright = picture
    if upright.mode.startswith("I"):  # Sixteen bits a pixel.
        upright = upright.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright.convert("RGBA"))


def _lightness(picture: Image.Image) -> tuple[Image.Image, list[Message]]:
    """Where the walls are black or grey, colour is a drawn solution or a mark, and is wiped."""
    red, green, blue, _ = picture.split()
    strongest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    weakest = ImageChops.darker(ImageChops.darker(red, green), blue)
    coloured = ImageChops.subtract(strongest, weakest).point(
        [255 * (n > _COLOURFUL) for n in range(256)]
    )
    without_colour = ImageChops.lighter(strongest, coloured)
    coloured_pixels, grey_pixels = coloured.histogram()[255], sum(without_colour.histogram()[:200])
    if coloured_pixels > 2 * grey_pixels:
        return picture.convert("L"), []
    return without_colour, [Message("Coloured marks are read as open.")] if coloured_pixels else []


def _threshold(histogram: list[int]) -> tuple[float, bool]:
    """The level between wall and open, and whether the picture falls cleanly on either side."""
    total, below = sum(histogram), 0
    levels = [level for level, pixels in enumerate(histogram) if pixels]
    gaps = []
    for level, following in pairwise(levels):
        below += histogram[level]
        if 0.1 <= below / total <= 0.9:
            gaps.append((following - level, (level + following) / 2))
    width, middle = max(gaps, default=(0, 0))
    if width >= 10:
        return middle, True
    # Blurred edges fill every gap, so take the middle of the levels that really occur.
    darkest, lightest = _percentile(histogram, 0.01), _percentile(histogram, 0.99)
    quarter = (lightest - darkest) // 4
    between = sum(histogram[darkest + quarter + 1 : lightest - quarter])
    return (darkest + lightest) / 2, between < 0.02 * total


def _percentile(histogram: list[int], share: float) -> int:
    wanted = share * sum(histogram)
    return next(level for level, pixels in enumerate(accumulate(histogram)) if pixels >= wanted)
