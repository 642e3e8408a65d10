"""A green spot and a red spot in a picture are its start and its goal."""

from dataclasses import dataclass

from PIL import Image, ImageChops

from webapp.core.maze import WALL, Position
from webapp.core.messages import Message
from webapp.readers.border import UNLIKELY, solid_sides
from webapp.readers.pictures.lattice import Lattice
from webapp.readers.pictures.masks import Box, colour_at, where
from webapp.readers.reading import GOAL, START, Guess, Reading

# The pictures of a much-used course, CS50's, have this green for the goal and red for the start.
_GREEN_OF_A_GOAL = (0, 171, 28)


@dataclass(frozen=True)
class Spot:
    is_green: bool
    pixels: Image.Image
    box: Box

    @property
    def middle(self) -> tuple[float, float]:
        return (self.box[0] + self.box[2]) / 2, (self.box[1] + self.box[3]) / 2

    @property
    def side(self) -> int:
        return max(self.box[2] - self.box[0], self.box[3] - self.box[1])


def spots_in(picture: Image.Image) -> list[Spot]:
    """Red must be strong, because pink and orange often fill the cells of a solution."""
    red, green, blue = picture.split()
    greenness = ImageChops.subtract(green, ImageChops.lighter(red, blue))
    redness = ImageChops.subtract(red, ImageChops.lighter(green, blue))
    masks = [where(greenness, lambda level: level > 60), where(redness, lambda level: level > 130)]
    spots = [Spot(mask is masks[0], mask, box) for mask in masks if (box := mask.getbbox())]
    return [spot for spot in spots if spot.side <= 0.35 * max(picture.size)]


def with_marks(
    reading: Reading, lattice: Lattice, spots: list[Spot], picture: Image.Image
) -> list[Reading]:
    """Both ways round. A drawn solution is no spot, because it is larger than a cell."""
    spots = [spot for spot in spots if spot.side <= 1.6 * lattice.pitch]
    cells = [_cell_of(spot, reading, lattice) for spot in spots]
    if not all(cells):
        is_cut = bool(reading.guess_on("edge")) and solid_sides(reading.rows) < 4
        words = Message("A green or red mark is on no open cell, so it is left out.")
        return [reading.noting(Guess("ends", words, oddness=(UNLIKELY + 4) * is_cut))]
    if not spots:
        return [reading]
    colour = colour_at(picture, *spots[0].middle)
    is_reversed = all(abs(a - b) < 6 for a, b in zip(colour, _GREEN_OF_A_GOAL, strict=True))
    ways = [
        (START, GOAL, Message("Green marks the start, and red the goal."), int(is_reversed)),
        (GOAL, START, Message("Red marks the start, and green the goal."), 3 * (not is_reversed)),
    ]
    readings = []
    for green, red, words, oddness in ways[: len(spots)]:
        marked = reading.noting(Guess("ends", words, oddness=oddness))
        for spot, cell in zip(spots, filter(None, cells), strict=True):
            marked = marked.marking(green if spot.is_green else red, cell)
        readings.append(marked)
    return readings


def _cell_of(spot: Spot, reading: Reading, lattice: Lattice) -> Position | None:
    """An arrow may stand just outside a gap in the border."""
    row, col = lattice.cell_at(*spot.middle)
    edge = reading.guess_on("edge")
    if edge and edge.value == "open":
        row, col = row + lattice.margins.top, col + lattice.margins.left
    rows = reading.rows
    near_row, near_col = min(max(row, 0), len(rows) - 1), min(max(col, 0), len(rows[0]) - 1)
    reach = 3 if reading.has_rooms else int(solid_sides(rows) == 4)
    is_near = max(abs(near_row - row), abs(near_col - col)) <= reach
    return (near_row, near_col) if is_near and rows[near_row][near_col] != WALL else None
