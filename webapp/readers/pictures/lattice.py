"""Read a cell from each square of the grid in a picture of walls."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from math import dist

from PIL import Image

from webapp.core.errors import quote
from webapp.core.maze import OPEN, WALL, Position, check_size
from webapp.core.messages import Message
from webapp.readers.border import EXACT, UNLIKELY, Margins
from webapp.readers.pictures.masks import (
    Box,
    border_shares,
    column_shares,
    no_grid,
    rows_of,
    turned,
)
from webapp.readers.pictures.spacing import Spacing, edges_of, spacing_of
from webapp.readers.reading import Reading
from webapp.readers.rooms import grid_of_rooms, reading_of_rooms

_UNSURE_CELLS = 0.02
_LIKELY = OPEN + "?!" + WALL  # What a cell is taken for, when 0, 1, 2 or 3 of its samples are wall.
_SETTLED = str.maketrans("?!", OPEN + WALL)
_PIXELS = bytes.maketrans(b"\xff\0", (WALL + OPEN).encode())


@dataclass(frozen=True)
class Lattice:
    reading: Reading
    margins: Margins
    pitch: float
    cell_at: Callable[[float, float], Position]
    """It takes a pixel's x and y. The cell may be outside the grid."""
    fills_picture: bool = True
    """The picture is a whole number of cells high and wide."""


def lattice_of(walls: Image.Image, two_tone: bool, is_a_pixel_a_cell: bool) -> Lattice:
    box = walls.getbbox()
    if box is None or walls.getextrema() == (255, 255):
        raise no_grid("it is all one shade")
    if is_a_pixel_a_cell:
        return _of_pixels(walls, box)
    # A few walls in an open field may show no grid until the field is counted too.
    field = box if _has_border(walls) else (0, 0, *walls.size)
    for area in dict.fromkeys([_without_bumps(walls, box), box, field]):
        cropped = walls.crop(area)
        edges = [edges_of(cropped), edges_of(turned(cropped))]
        # A bump is much smaller than a cell.
        if (fit := _coarsest_fit(edges)) and (area == field or dist(area, box) < fit[0].pitch / 3):
            return _narrowed(_sampled(walls, area, *fit))
        is_busy = min(map(sum, edges)) > 0.12 * cropped.width * cropped.height
        if two_tone and area in (box, field) and (is_busy or max(walls.size) <= 64):
            lattice = _of_pixels(walls, box)
            noted = lattice.reading.noting(Message("Each pixel is one cell."))
            return _narrowed(replace(lattice, reading=noted))
    raise no_grid("its walls do not lie on evenly spaced rows and columns")


def _without_bumps(walls: Image.Image, box: Box) -> Box:
    """Return the box round the border, if only a few pixels stand out from it."""
    xs, ys = (
        [at for at, share in enumerate(column_shares(side)) if share > 0.5] or [0]
        for side in (walls, turned(walls))
    )
    border = xs[0], ys[0], xs[-1] + 1, ys[-1] + 1
    return border if xs[1:] and ys[1:] and dist(border, box) < 6 else box


def _has_border(walls: Image.Image) -> bool:
    return min(border_shares(walls)) > 0.6


def _coarsest_fit(edges: list[list[float]]) -> tuple[Spacing, Spacing] | None:
    fits = [[spacing_of(side, thin) for side in edges] for thin in (False, True)]
    found = [
        (xs, ys)
        for xs, ys in fits
        if xs and ys and max(xs.pitch, ys.pitch) < 3 * min(xs.pitch, ys.pitch)
    ]
    return min(
        found, key=lambda fit: fit[0].cell_at(fit[0].lines[-1]) + bool(fit[0].wall), default=None
    )


def _of_pixels(walls: Image.Image, box: Box) -> Lattice:
    """Blank pixels round a maze with no border are whole cells, so they are part of it."""
    left, top, right, bottom = box if _has_border(walls) else (0, 0, *walls.size)
    check_size(bottom - top, right - left)
    pixels = rows_of(walls.crop((left, top, right, bottom)))
    rows = [row.translate(_PIXELS).decode() for row in pixels]
    margins = Margins(top, walls.height - bottom, left, walls.width - right)
    return Lattice(Reading("picture", rows), margins, 1, lambda x, y: (int(y) - top, int(x) - left))


def _sampled(walls: Image.Image, box: Box, xs: Spacing, ys: Spacing) -> Lattice:
    rows, columns = rows_of(walls.crop(box)), rows_of(turned(walls.crop(box)))

    def inside(row: int, col: int) -> str:
        samples = zip(ys.across(row), xs.across(col), strict=True)
        return _LIKELY[sum(rows[y][x] > 0 for y, x in samples)]

    def room_or_door(row: int, col: int) -> str:
        if col % 2 == 0:
            return _LIKELY[sum(255 in rows[y][xs.around(col // 2)] for y in ys.across(row // 2))]
        if row % 2 == 0:
            return _LIKELY[sum(255 in columns[x][ys.around(row // 2)] for x in xs.across(col // 2))]
        return inside(row // 2, col // 2)

    if xs.wall:
        reading = reading_of_rooms("picture", grid_of_rooms(ys.count, xs.count, room_or_door))
    else:
        check_size(ys.count, xs.count)
        grid = ["".join(inside(row, col) for col in range(xs.count)) for row in range(ys.count)]
        note = Message("Each cell is about {pitch:.0f} pixels wide.", pitch=xs.pitch)
        reading = Reading("picture", grid, (note,))
    return Lattice(
        _settled(reading),
        Margins() if xs.wall else _margins(walls, box, xs.pitch, ys.pitch),
        xs.pitch,
        lambda x, y: (ys.cell_at(y - box[1]), xs.cell_at(x - box[0])),
        all(
            abs((box[side] / pitch + 0.5) % 1 - 0.5) < 0.2
            for side, pitch in enumerate((xs.pitch, ys.pitch))
        ),
    )


def _settled(reading: Reading) -> Reading:
    grid = reading.rows
    unsure = [(r, c) for r, row in enumerate(grid) for c, mark in enumerate(row) if mark in "?!"]
    if len(unsure) > _UNSURE_CELLS * len(grid) * len(grid[0]):
        raise no_grid("{count:,} of its cells are part wall and part open", count=len(unsure))
    if not unsure:
        return reading
    note = Message("Not clearly wall or open, so check them: {unsure}.", unsure=quote(unsure))
    return replace(reading, rows=[row.translate(_SETTLED) for row in grid]).noting(note)


def _margins(walls: Image.Image, box: Box, width: float, height: float) -> Margins:
    """Return the margins in whole cells. They are exact if all sides have as much left over."""
    left, top, right, bottom = box
    cells = [top / height, (walls.height - bottom) / height]
    cells += [left / width, (walls.width - right) / width]
    spare = min(cells) % 1 if 0.15 < min(cells) % 1 < 0.85 else 0
    whole = [int(side - spare + 0.15) for side in cells]
    is_even = all(abs(side - spare - n) < 0.15 for side, n in zip(cells, whole, strict=True))
    is_exact = is_even and not (spare and min(whole))
    return Margins(whole[0], whole[1], whole[2], whole[3], EXACT if is_exact else UNLIKELY)


def _narrowed(lattice: Lattice) -> Lattice:
    """Mend a grid that was sampled too finely: each run of equal rows or columns becomes one."""
    grid = lattice.reading.rows
    rows, row_of = _merged(grid)
    columns, col_of = _merged(["".join(column) for column in zip(*rows, strict=True)])
    sides = [(len(rows), len(grid)), (len(columns), len(grid[0]))]
    if not all(5 <= new <= 0.6 * old and old >= 15 for new, old in sides):
        return lattice

    def cell_at(x: float, y: float) -> Position:
        row, col = lattice.cell_at(x, y)
        return row_of[min(max(row, 0), len(grid) - 1)], col_of[min(max(col, 0), len(grid[0]) - 1)]

    note = Message("Walls and corridors several cells wide are narrowed to one.")
    reading = Reading("picture", ["".join(row) for row in zip(*columns, strict=True)], (note,))
    return Lattice(reading, Margins(), 2 * lattice.pitch * len(grid) / len(rows), cell_at)


def _merged(rows: list[str]) -> tuple[list[str], list[int]]:
    """The rows that differ from the one before, and the new index of every old row."""
    changes = (row != rows[max(at - 1, 0)] for at, row in enumerate(rows))
    return [row for row, _ in groupby(rows)], list(accumulate(changes, initial=0))[1:]
