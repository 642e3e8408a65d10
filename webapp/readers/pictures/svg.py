"""Read an SVG by drawing its lines and shapes. Its text and embedded pictures are left out."""

import io
from dataclasses import replace
from itertools import pairwise

import svgelements as svg
from defusedxml import ElementTree
from PIL import Image, ImageDraw

from webapp.core.errors import InputError, refusal
from webapp.core.job_size import LongJobError, expect_steps
from webapp.core.limits import LIMITS
from webapp.readers.pictures import read_picture
from webapp.readers.pictures.masks import no_grid
from webapp.readers.reading import Hints, Reading

_Points = list[tuple[float, float]]
_Outline = tuple[svg.Shape, _Points]
_POINTS_A_CURVE = 6
_SIDES = (1200, 3900)
"""The least and the most pixels for the longer side of the drawing."""
_MOST_PAINTED = 200
"""How many times over the shapes may cover the drawing."""


def read_svg(text: str, hints: Hints) -> list[Reading]:
    try:
        _check_size(text.strip("\ufeff \t\r\n"))
        document = svg.SVG.parse(io.StringIO(text.strip("\ufeff \t\r\n")), on_error="raise")
        outlines = [
            (shape, points)
            for shape in document.elements()
            if isinstance(shape, svg.Shape) and shape.values.get("visibility") != "hidden"
            for points in _outlines_of(shape)
        ]
        picture = _drawn(outlines)
    except (InputError, LongJobError, MemoryError):
        raise
    except Exception:  # svgelements has no one error for a damaged file.
        raise refusal(
            "unreadable", "this {kind} picture is damaged or cut off", kind="SVG"
        ) from None
    return [replace(reading, format="svg") for reading in read_picture(picture, hints)]


def _check_size(text: str) -> None:
    expect_steps(_SIDES[0] ** 2)
    if text.count("<") > 2 * LIMITS.svg_parts:
        raise _too_large()
    root = ElementTree.fromstring(text)
    by_id = {element.get("id"): element for element in root.iter()}
    parts, waiting = 0.0, [root]
    while waiting:  # Each `use` draws another element again, which may hold more of them.
        element = waiting.pop()
        parts += 1 + len(element.get("d", "") + element.get("points", "")) / 12
        if parts > LIMITS.svg_parts:
            raise _too_large()
        links = [value[1:] for name, value in element.items() if name.endswith("href")]
        waiting += [*element, *(by_id[link] for link in links if link in by_id)]


def _too_large() -> InputError:
    return refusal(
        "too_large",
        "this SVG is over the limit of {limit:,} lines and shapes",
        limit=LIMITS.svg_parts,
    )


def _outlines_of(shape: svg.Shape) -> list[_Points]:
    outlines: list[_Points] = []
    for part in shape.segments():
        if isinstance(part, svg.Move):
            outlines.append([])
        steps = _POINTS_A_CURVE if isinstance(part, svg.Curve) else 1
        points = [*(part.point(step / steps) for step in range(1, steps)), part.end]
        outlines[-1] += [(float(point.x), float(point.y)) for point in points]
    return [points for points in outlines if len(points) > 1]


def _drawn(outlines: list[_Outline]) -> Image.Image:
    if not outlines:
        raise no_grid("it has no lines or shapes")
    xs, ys = ([point[axis] for _, points in outlines for point in points] for axis in (0, 1))
    strokes = [shape.implicit_stroke_width for shape, _ in outlines if _paint(shape.stroke)]
    pad = max(strokes, default=0) / 2
    left, top = min(xs) - pad, min(ys) - pad
    width, height = max(xs) + pad - left, max(ys) + pad - top
    scale = min(max(_SIDES[0], 30 * len(outlines) ** 0.5), _SIDES[1]) / max(width, height)
    picture = Image.new("RGB", (round(width * scale), round(height * scale)), "white")
    pen, painted = ImageDraw.Draw(picture), 0.0
    for shape, points in outlines:
        pixels = [(round((x - left) * scale), round((y - top) * scale)) for x, y in points]
        stroke = _paint(shape.stroke)
        thickness = max(2, round(shape.implicit_stroke_width * scale)) if stroke else 0
        painted += _paint_needed(pixels, thickness)
        if painted > _MOST_PAINTED * picture.width * picture.height:
            raise _too_large()
        if (fill := _paint(shape.fill)) and len(pixels) > 2:
            pen.polygon(pixels, fill)
        for (x, y), (next_x, next_y) in pairwise(pixels if thickness else []):
            if x == next_x or y == next_y:  # It is drawn as a box, so that its corners are square.
                low, high = thickness // 2, (thickness - 1) // 2
                (x, next_x), (y, next_y) = sorted([x, next_x]), sorted([y, next_y])
                pen.rectangle((x - low, y - low, next_x + high, next_y + high), stroke)
            else:
                pen.line((x, y, next_x, next_y), stroke, thickness)
    return picture


def _paint_needed(pixels: list[tuple[int, int]], thickness: int) -> int:
    """At most this many pixels are touched."""
    width, height = (max(side) - min(side) for side in zip(*pixels, strict=True))
    return int(width * height + len(pixels) * (thickness**2 + height))


def _paint(colour: svg.Color | None) -> tuple[int, ...] | None:
    """Return the colour as it looks on a white ground."""
    if colour is None or colour.value is None or not colour.alpha:
        return None
    levels = colour.red, colour.green, colour.blue
    return tuple(255 - (255 - level) * colour.alpha // 255 for level in levels)
