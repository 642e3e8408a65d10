"""Take away what is drawn round a maze or over it: a frame, and the lines between tiles."""

from itertools import groupby, pairwise
from statistics import median

from PIL import Image, ImageChops

from webapp.core.maze import check_size
from webapp.readers.pictures.masks import (
    Colour,
    border_shares,
    colour_at,
    column_shares,
    is_surrounded,
    share_of,
    turned,
    unlike,
)

_ANOTHER_COLOUR = 60
_ANOTHER_SHADE = 20


def within_frame(picture: Image.Image) -> Image.Image | None:
    """What is inside an unbroken rectangle, if that fills it and has a border of its own."""
    for layer in range(2):  # The page may come first, and then the frame.
        colour = colour_at(picture, 0, 0)
        others = unlike(picture, colour, _ANOTHER_COLOUR)
        if not is_surrounded(others):
            return None
        inside = picture.crop(box := others.getbbox())
        ink = unlike(inside, colour_at(inside, 0, 0), _ANOTHER_COLOUR)
        if layer and is_surrounded(ink):  # There is a gap between the frame and the maze.
            left, top, right, bottom = ink.getbbox() or (0, 0, 0, 0)
            fills_it = (right - left) * (bottom - top) > inside.width * inside.height / 2
            return inside if fills_it and min(border_shares(ink)) > 0.8 else None
        is_only_outside = share_of(others.crop(box)) > 0.98
        if layer and is_only_outside and min(border_shares(ImageChops.invert(ink))) > 0.6:
            return inside
        picture = inside
    return None


def one_pixel_a_tile(picture: Image.Image) -> Image.Image | None:
    """Return each cell's middle colour, in a picture with a line between every two cells."""
    box = unlike(picture, colour_at(picture, 0, 0), _ANOTHER_SHADE).getbbox()
    if not box:
        return None
    drawn = picture.crop(box)
    for colour in _commonest(drawn):
        # No tile's colour crosses a line, so the lines are where that colour is missing.
        tiles = ImageChops.invert(unlike(drawn, colour, _ANOTHER_SHADE))
        xs = _middles(column_shares(tiles), box[0], picture.width)
        ys = xs and _middles(column_shares(turned(tiles)), box[1], picture.height)
        if xs and ys:
            check_size(len(ys), len(xs))
            small = _sampled(picture, xs, ys)
            return small if _has_plain_lines(picture, small, xs, ys, colour) else None
    return None


def _commonest(picture: Image.Image) -> list[Colour]:
    sample = picture.resize((101, 101), Image.Resampling.NEAREST).quantize(6).convert("RGB")
    counted = sorted(sample.getcolors() or [], reverse=True)
    return [colour for _, colour in counted[:3] if isinstance(colour, tuple)]


def _middles(shares: list[float], offset: int, whole: int) -> list[float]:
    """Return each tile's middle on an axis of `whole` pixels. `shares` begin at `offset`."""
    groups = groupby(enumerate(shares), lambda column: column[1] > 0.01)
    runs = [[at for at, _ in run] for has_tiles, run in groups if has_tiles]
    if len(runs) < 3:
        return []
    width = median(map(len, runs))
    steps = [after[0] - before[0] for before, after in pairwise(runs)]
    counts = [round(step / min(steps)) for step in steps]
    pitch = sum(steps) / sum(counts)
    is_even = all(abs(len(run) - width) <= 1 + width / 8 for run in runs) and all(
        abs(step - count * pitch) <= 1 + pitch / 8
        for step, count in zip(steps, counts, strict=True)
    )
    if not is_even or not 0 < pitch - width <= width / 3 or width < 4:
        return []
    # A line round the tiles shows where they end. Without one, they may go on to the very edge.
    is_outlined = 0.5 < runs[0][0] % pitch <= 2 * (pitch - width) + 2
    low, high = (offset, offset + len(shares)) if is_outlined else (0, whole)
    first = offset + runs[0][0] + width / 2
    before, after = (int((room - width / 2 + 2) // pitch) for room in (first - low, high - first))
    return [first + index * pitch for index in range(-before, after + 1)]


def _sampled(picture: Image.Image, xs: list[float], ys: list[float]) -> Image.Image:
    (width, height), (left, top) = (xs[1] - xs[0], ys[1] - ys[0]), (xs[0], ys[0])
    steps = (width, 0, left - width / 2, 0, height, top - height / 2)
    return picture.transform((len(xs), len(ys)), Image.Transform.AFFINE, steps)


def _has_plain_lines(
    picture: Image.Image, tiles: Image.Image, xs: list[float], ys: list[float], colour: Colour
) -> bool:
    """On squared paper, the walls are some of the lines, and the tiles say nothing."""
    if not unlike(tiles, colour, _ANOTHER_SHADE).getbbox():
        return False
    darkest = set()
    for row, y in enumerate(ys[:40]):
        for col, (x, next_x) in enumerate(pairwise(xs[:40])):
            pair = tiles.crop((col, row, col + 2, row + 1))
            if not unlike(pair, colour, _ANOTHER_SHADE).getbbox():
                between = picture.crop((int(x), int(y), int(next_x), int(y) + 1)).convert("L")
                darkest.add(min(between.tobytes()))
    return max(darkest, default=0) - min(darkest, default=0) < 100
