"""Propose which pixels of a picture are wall: the dark ones, or the light ones."""

from dataclasses import dataclass
from functools import reduce
from itertools import accumulate, pairwise
from statistics import mean

from PIL import Image, ImageChops

from webapp.core.messages import Message
from webapp.readers.pictures.masks import (
    border_shares,
    is_surrounded,
    share_of,
    strongest_channel,
    where,
)
from webapp.readers.reading import Guess

HOPELESS = 6
"""The oddness of a shade that is tried only if the user asks for it."""
_COLOURFUL = 60  # How far apart a pixel's strongest and weakest channels must be.


@dataclass(frozen=True)
class Shade:
    walls: Image.Image
    guess: Guess
    notes: list[Message]
    two_tone: bool
    """The picture falls cleanly into wall and open, as no photo does."""


def shades_of(picture: Image.Image) -> list[Shade]:
    """The likelier is first. Beside black or white walls, colour is a solution or a mark."""
    strongest = strongest_channel(picture)
    spread = ImageChops.subtract(strongest, reduce(ImageChops.darker, picture.split()))
    coloured = where(spread, lambda level: level > _COLOURFUL)
    greys = ImageChops.lighter(strongest, coloured)
    has_dark_walls = _stands_beside(where(greys, lambda level: level < 200), greys, coloured)
    lightness = greys if has_dark_walls else picture.convert("L")
    threshold, two_tone = _threshold(lightness.histogram())
    dark = where(lightness, lambda level: level < threshold)
    light = ImageChops.invert(dark)
    white = ImageChops.subtract(light, coloured)
    has_white_walls = share_of(coloured) <= 2 * share_of(white) or min(border_shares(white)) > 0.6
    light = white if has_white_walls else light

    on_colour = [Message("Coloured cells are read as open.")] if coloured.getbbox() else []
    as_dark, as_light = _oddness(dark, light)
    is_dark = Guess("wall", Message("Walls are the dark parts."), "dark", as_dark)
    is_light = Guess("wall", Message("Walls are the light parts."), "light", as_light)
    shades = [
        Shade(dark, is_dark, on_colour * has_dark_walls, two_tone),
        Shade(light, is_light, on_colour * has_white_walls, two_tone),
    ]
    return sorted(shades, key=lambda shade: shade.guess.oddness)


def _stands_beside(grey: Image.Image, greys: Image.Image, coloured: Image.Image) -> bool:
    """Whether the grey is a drawing of its own, and not the fringe of coloured walls."""
    black = where(greys, lambda level: level < 128)
    return (
        share_of(coloured) <= 2 * share_of(grey)
        or share_of(black) > 0.05
        or min(border_shares(black)) > 0.6
    )


def _oddness(dark: Image.Image, light: Image.Image) -> tuple[float, float]:
    """Return how odd it would be to read the dark pixels as walls, and how odd the light ones."""
    box = light.getbbox()
    if box and min(box[2] - box[0], box[3] - box[1]) > 8 and mean(border_shares(light)) > 0.88:
        if share_of(dark) >= 0.7:
            return HOPELESS, 0
        # This could also be a dark maze with a corridor all round, just inside its border.
        if share_of(dark.crop(box)) > 0.35 and _stands_on_a_page(light):
            return 1, 0
    return 0, HOPELESS if _stands_on_a_page(dark) else 4.5 - 1.5 * (min(border_shares(light)) > 0.6)


def _stands_on_a_page(walls: Image.Image) -> bool:
    """It has a border. What lies round that is not as wide as a cell, so it is no second border."""
    if not (box := walls.getbbox()) or not is_surrounded(walls):
        return False
    left, top, right, bottom = box
    diagonal = range(min(right - left, bottom - top))
    thickness = next((n for n in diagonal if not walls.getpixel((left + n, top + n))), 0)
    is_one_cell = all(abs(margin - thickness) <= 0.3 * thickness for margin in (left, top))
    return not is_one_cell and mean(border_shares(walls)) > 0.88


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
