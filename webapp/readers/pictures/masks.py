"""Small tools for masks: pictures that are white where something is, and black elsewhere."""

from collections.abc import Callable
from functools import reduce

from PIL import Image, ImageChops

from webapp.core.errors import InputError, refusal
from webapp.core.messages import Message

Box = tuple[int, int, int, int]
Colour = tuple[int, ...]


def where(levels: Image.Image, test: Callable[[int], bool]) -> Image.Image:
    return levels.point([255 * test(level) for level in range(256)])


def strongest_channel(picture: Image.Image) -> Image.Image:
    return reduce(ImageChops.lighter, picture.split())


def unlike(picture: Image.Image, colour: Colour, tolerance: int) -> Image.Image:
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    return where(strongest_channel(difference), lambda level: level > tolerance)


def colour_at(picture: Image.Image, x: float, y: float) -> Colour:
    return tuple(picture.crop((int(x), int(y), int(x) + 1, int(y) + 1)).tobytes())


def share_of(mask: Image.Image) -> float:
    return mask.histogram()[255] / (mask.width * mask.height)


def turned(mask: Image.Image) -> Image.Image:
    return mask.transpose(Image.Transpose.TRANSPOSE)


def rows_of(mask: Image.Image) -> list[bytes]:
    pixels = mask.tobytes()
    return [pixels[first : first + mask.width] for first in range(0, len(pixels), mask.width)]


def column_shares(mask: Image.Image) -> list[float]:
    means = mask.convert("F").resize((mask.width, 1), Image.Resampling.BOX).tobytes()
    return [mean / 255 for mean in memoryview(means).cast("f")]


def border_shares(mask: Image.Image) -> list[float]:
    """How much is covered of each side of the box round the mask."""
    if not (box := mask.getbbox()) or min(box[2] - box[0], box[3] - box[1]) < 3:
        return [0]
    left, top, right, bottom = box
    sides = [(left, y, right, y + 1) for y in (top, bottom - 1)]
    sides += [(x, top, x + 1, bottom) for x in (left, right - 1)]
    return [share_of(mask.crop(side)) for side in sides]


def is_surrounded(mask: Image.Image) -> bool:
    """Whether it touches no side of the picture."""
    box = mask.getbbox()
    return bool(box and 0 not in box and box[2] < mask.width and box[3] < mask.height)


def no_grid(template: str, **values: object) -> InputError:
    return refusal(
        "no_grid",
        "this picture is not a grid maze: {reason}. A round, hexagonal or photographed maze cannot "
        "be read. Use an upright picture of square cells, cropped to the maze, or draw it by hand",
        reason=Message(template, **values),
    )
