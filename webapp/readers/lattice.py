"""Find the grid in a picture of walls, and read a cell from each of its squares.

Walls begin and end only on the lines of their grid. So the grid is the coarsest even spacing that
has nearly every edge in the picture on one of its lines.
"""

from dataclasses import dataclass

from PIL import Image, ImageChops

from webapp.core.errors import InputError, quote
from webapp.core.maze import OPEN, WALL, check_size
from webapp.core.messages import Message
from webapp.readers.coarsen import coarsened
from webapp.readers.reading import Reading
from webapp.readers.rooms import grid_of_rooms, rooms_note

_STRAY_EDGES = 0.04  # The share that may be off the grid: arrows, letters, specks.
_UNSURE_CELLS = 0.02
_FEWEST_CELLS = 3
_LIKELY = OPEN + "?!" + WALL  # By how many of a cell's three samples are wall.
_SETTLED = str.maketrans("?!", OPEN + WALL)


@dataclass(frozen=True)
class _Spacing:
    """Along one side: `count` cells, or with a `wall` thickness, that many rooms."""

    count: int
    pitch: float
    wall: int = 0

    @property
    def slack(self) -> float:
        return max(min(1.6, self.pitch / 6), self.pitch / 12)

    def has_line_at(self, position: int) -> bool:
        into = position % self.pitch
        return min(into, self.pitch - into, abs(into - self.wall)) <= self.slack

    def across(self, index: int) -> list[int]:
        """Three pixels through the inside of a cell or room."""
        inside = self.pitch - self.wall
        return [int(index * self.pitch + self.wall + share * inside) for share in (0.3, 0.5, 0.7)]

    def around(self, line: int) -> slice:
        """The pixels in which a thin wall would be."""
        start = line * self.pitch
        return slice(max(0, round(start - self.slack)), round(start + self.wall + self.slack))


def read_lattice(walls: Image.Image, two_tone: bool, may_be_framed: bool = True) -> Reading:
    """`walls` is white where there is wall. `two_tone` says that it was not made from a photo."""
    box = walls.getbbox()
    if box is None or walls.getextrema() == (255, 255):
        raise _no_grid(Message("it is all one shade"))
    cropped = walls.crop(box)
    if may_be_framed and (inner := _within_frame(cropped)):
        reading = read_lattice(inner, two_tone, may_be_framed=False)
        reading.notes.append(Message("The frame round the maze is left out."))
        return reading
    turned = cropped.transpose(Image.Transpose.TRANSPOSE)
    edges = [_edges(cropped), _edges(turned)]
    fits = [[_spacing(side, thin) for side in edges] for thin in (False, True)]
    found = [
        (xs, ys)
        for xs, ys in fits
        if xs and ys and max(xs.pitch, ys.pitch) < 3 * min(xs.pitch, ys.pitch)
    ]
    if found:
        xs, ys = min(
            found, key=lambda fit: fit[0].count * (2 if fit[0].wall else 1) + bool(fit[0].wall)
        )
        return _sampled(_rows(cropped), _rows(turned), xs, ys)

    busy = min(sum(side) for side in edges) > 0.12 * cropped.width * cropped.height
    if not two_tone or not (busy or max(walls.size) <= 64):
        raise _no_grid(Message("its walls do not lie on evenly spaced rows and columns"))
    # An open edge with no wall on it is a margin only if the rest has a border.
    whole = cropped if _has_border(cropped, 0.6) else walls
    check_size(whole.height, whole.width)
    rows = [
        row.translate(bytes.maketrans(b"\xff\0", (WALL + OPEN).encode())).decode()
        for row in _rows(whole)
    ]
    return coarsened(rows) or Reading("picture", rows, [Message("Each pixel is one cell.")])


def _has_border(walls: Image.Image, share: float) -> bool:
    turned = walls.transpose(Image.Transpose.TRANSPOSE)
    sides = [side for rows in (_rows(walls), _rows(turned)) for side in (rows[0], rows[-1])]
    return all(len(side) >= _FEWEST_CELLS and side.count(255) > share * len(side) for side in sides)


def _within_frame(walls: Image.Image) -> Image.Image | None:
    """What is inside an unbroken rectangle, if that stands clear of it and has its own border."""
    opening = ImageChops.invert(walls).getbbox()
    if opening is None or 0 in opening or opening[2] == walls.width or opening[3] == walls.height:
        return None
    inside = walls.crop(opening)
    box = inside.getbbox()
    if box is None or 0 in box or box[2] == inside.width or box[3] == inside.height:
        return None
    inner = inside.crop(box)
    fills_it = inner.width * inner.height > inside.width * inside.height / 2
    return inner if fills_it and _has_border(inner, 0.8) else None


def _no_grid(reason: Message) -> InputError:
    return InputError(
        "no_grid", Message("this picture is not a grid maze: {reason}", reason=reason)
    )


def _rows(picture: Image.Image) -> list[bytes]:
    pixels = picture.tobytes()
    return [pixels[first : first + picture.width] for first in range(0, len(pixels), picture.width)]


def _edges(walls: Image.Image) -> list[float]:
    """For each column of pixels, in how many rows it differs from the one before."""
    changes = ImageChops.difference(walls, ImageChops.offset(walls, 1, 0)).convert("F")
    means = changes.resize((walls.width, 1), Image.Resampling.BOX).tobytes()
    return [0.0, *(mean * walls.height / 255 for mean in memoryview(means).cast("f")[1:])]


def _spacing(edges: list[float], thin: bool) -> _Spacing | None:
    weighted = sorted(((weight, at) for at, weight in enumerate(edges) if weight), reverse=True)
    if not weighted:
        return None
    # The first strong edge is the inner side of the border.
    border = min(at for weight, at in weighted if weight > weighted[0][0] / 4)
    wall = border if thin else 0
    length, allowed = len(edges) - wall, _STRAY_EDGES * sum(edges)
    narrowest = max(4, 2.2 * wall) if thin else 2
    # Whole cells cannot be wider than the border, or thin lines would be read as their edges.
    fewest = 2 if thin else max(_FEWEST_CELLS, int(length / (1.5 * border)))
    for count in range(fewest, int(length / narrowest) + 1):
        spacing, stray = _Spacing(count, length / count, wall), 0.0
        for weight, at in weighted:
            stray += 0 if spacing.has_line_at(at) else weight
            if stray > allowed:
                break
        else:
            return spacing
    return None


def _sampled(rows: list[bytes], columns: list[bytes], xs: _Spacing, ys: _Spacing) -> Reading:
    def vote(samples: list[bool]) -> str:
        return _LIKELY[sum(samples)]

    def inside(row: int, col: int) -> str:
        return vote([rows[y][x] > 0 for y, x in zip(ys.across(row), xs.across(col), strict=True)])

    def room_or_door(row: int, col: int) -> str:
        if col % 2 == 0:
            return vote([255 in rows[y][xs.around(col // 2)] for y in ys.across(row // 2)])
        if row % 2 == 0:
            return vote([255 in columns[x][ys.around(row // 2)] for x in xs.across(col // 2)])
        return inside(row // 2, col // 2)

    if xs.wall:
        grid = grid_of_rooms(ys.count, xs.count, room_or_door)
        note = rooms_note(grid)
    else:
        check_size(ys.count, xs.count)
        grid = ["".join(inside(row, col) for col in range(xs.count)) for row in range(ys.count)]
        note = Message("Each cell is about {pitch:.0f} pixels wide.", pitch=xs.pitch)
    unsure = [(r, c) for r, row in enumerate(grid) for c, mark in enumerate(row) if mark in "?!"]
    if len(unsure) > _UNSURE_CELLS * len(grid) * len(grid[0]):
        raise _no_grid(
            Message("{count:,} of its cells are part wall and part open", count=len(unsure))
        )
    grid = [row.translate(_SETTLED) for row in grid]
    doubts = (
        [Message("Not clearly wall or open, so check them: {unsure}.", unsure=quote(unsure))]
        if unsure
        else []
    )
    return coarsened(grid) or Reading("picture", grid, [note, *doubts])
