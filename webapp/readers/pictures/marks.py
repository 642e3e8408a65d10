"""Two spots of colour in a picture are its start and its goal."""

from dataclasses import dataclass

from PIL import Image, ImageChops

from webapp.core.maze import WALL, Position
from webapp.core.messages import Message
from webapp.readers.border import UNLIKELY, solid_sides
from webapp.readers.pictures.lattice import Lattice
from webapp.readers.pictures.masks import colour_at, where
from webapp.readers.reading import GOAL, START, Guess, Reading, marker_of

# The pictures of a much-used course, CS50's, have this green for the goal and red for the start.
_GREEN_OF_A_GOAL = (0, 171, 28)
_GREEN, _RED = Message("green"), Message("red")


@dataclass(frozen=True)
class Spot:
    colour: Message
    pixels: Image.Image
    middle: tuple[float, float]
    side: int


def spots_in(picture: Image.Image) -> list[Spot]:
    """Only green may be pale, because pink and orange often fill the cells of a solution."""
    red, green, blue = picture.split()
    spots = []
    for colour, strong, weak, least in [
        (_GREEN, (green, green), (red, blue), 60),
        (_RED, (red, red), (green, blue), 130),
        (Message("blue"), (blue, blue), (red, red), 130),
        (Message("yellow or orange"), (red, green), (blue, blue), 130),
        (Message("purple"), (red, blue), (green, green), 100),
    ]:
        excess = ImageChops.subtract(ImageChops.darker(*strong), ImageChops.lighter(*weak))
        if box := (mask := where(excess, least.__lt__)).getbbox():
            middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
            spots.append(Spot(colour, mask, middle, max(box[2] - box[0], box[3] - box[1])))
    return [spot for spot in spots if spot.side <= 0.35 * max(picture.size)]


def with_marks(
    reading: Reading, lattice: Lattice, spots: list[Spot], picture: Image.Image
) -> list[Reading]:
    """Return both ways round. A drawn solution is no spot, because it is larger than a cell."""
    small = [spot for spot in spots if spot.side <= 1.6 * lattice.pitch]
    # A colour such as cyan is in two masks. The first one names it.
    by_cell = {_cell_of(spot, reading, lattice): spot for spot in reversed(small)}
    cells = sorted(by_cell, key=lambda cell: small.index(by_cell[cell]))[:2]
    if None in cells:
        is_cut = bool(reading.guess_on("edge")) and solid_sides(reading.rows) < 4
        words = Message("A spot of colour is on no open cell, so it is left out.")
        return [reading.noting(Guess("ends", words, oddness=(UNLIKELY + 4) * is_cut))]
    cells.sort(key=lambda cell: by_cell[cell].colour == _RED)
    colours = [by_cell[cell].colour for cell in cells]
    # The oddness of the first spot as the start, and as the goal.
    ways = {START: 0, GOAL: 3 if set(colours) <= {_GREEN, _RED} else 1}
    if colours == [_RED]:
        ways = {GOAL: 0, START: 3}
    elif len(cells) == 2 and _is_green_of_a_goal(colour_at(picture, *small[0].middle)):
        ways = {START: 1, GOAL: 0}
    readings = []
    for first, oddness in ways.items():
        marked, marks = reading, (START, GOAL) if first == START else (GOAL, START)
        for cell, colour, mark in zip(filter(None, cells), colours, marks, strict=False):
            words = Message("The {colour} spot is the {end}.", colour=colour, end=marker_of(mark))
            guess = Guess("ends", words, oddness=oddness / len(cells))
            marked = marked.marking(mark, cell).noting(guess)
        readings.append(marked)
    return readings if cells else [reading]


def _is_green_of_a_goal(colour: tuple[int, ...]) -> bool:
    return all(abs(a - b) < 6 for a, b in zip(colour, _GREEN_OF_A_GOAL, strict=True))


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
