"""Read a maze from a picture: find its grid, for dark walls and for light walls."""

from contextlib import suppress
from dataclasses import replace

from PIL import Image, ImageChops

from webapp.core.errors import InputError
from webapp.core.messages import Message
from webapp.readers.border import with_either_edge
from webapp.readers.pictures.figures import refuse_figures
from webapp.readers.pictures.frames import one_pixel_a_tile, within_frame
from webapp.readers.pictures.lattice import lattice_of
from webapp.readers.pictures.marks import spots_in, with_marks
from webapp.readers.pictures.masks import is_surrounded, no_grid
from webapp.readers.pictures.opening import end_frames, on_white
from webapp.readers.pictures.shades import HOPELESS, Shade, shades_of
from webapp.readers.reading import Guess, Hints, Reading

_FRAMES = {
    "last": Guess("frame", Message("Only the last frame is read."), "last"),
    "first": Guess("frame", Message("Only the first frame is read."), "first", 2.5),
}


def read_picture(opened: Image.Image, hints: Hints) -> list[Reading]:
    """A picture that moves may show its maze at the start or at the end."""
    if not getattr(opened, "is_animated", False):
        return _read_still(opened, hints)
    readings, failure = [], no_grid("neither its first frame nor its last shows one")
    for frame, still in end_frames(opened).items():
        with suppress(InputError):
            found = _read_still(still, hints) if hints.frame in ("", frame) else []
            readings += [reading.noting(_FRAMES[frame]) for reading in found]
    if not readings:
        raise failure
    return readings


def _read_still(opened: Image.Image, hints: Hints) -> list[Reading]:
    picture, notes = on_white(opened).convert("RGB"), []
    if inside := within_frame(picture):
        picture = inside
        notes.append(Message("The frame round the maze is left out."))
    if tiles := one_pixel_a_tile(picture):
        picture = tiles
        notes.append(Message("Thin lines divide the picture into its cells."))
    return [reading.noting(*notes) for reading in _readings(picture, bool(tiles), hints)]


def _readings(picture: Image.Image, is_tiles: bool, hints: Hints) -> list[Reading]:
    spots = spots_in(picture)
    readings: list[Reading] = []
    failures: list[InputError] = []
    for shade in _shades_to_try(shades_of(picture), hints):
        walls = shade.walls
        for spot in spots:
            walls = ImageChops.subtract(walls, spot.pixels)
        try:
            lattice = lattice_of(walls, shade.two_tone, is_a_pixel_a_cell=is_tiles)
        except InputError as error:
            failures.append(error)
            continue
        if not (readings or spots or is_tiles or hints.wall):
            refuse_figures(lattice.reading)
        said = (shade.guess, *shade.notes, *lattice.reading.notes)
        plain = replace(lattice.reading, notes=said)
        for reading in with_either_edge(plain, lattice.margins, hints):
            readings += with_marks(reading, lattice, spots, picture)
        if is_surrounded(walls) and not shade.guess.oddness and not lattice.fills_picture:
            break  # The other shade is a page, and no whole number of cells.
    if not readings:
        raise failures[0]
    return readings


def _shades_to_try(shades: list[Shade], hints: Hints) -> list[Shade]:
    hopeful = [shade for shade in shades if shade.guess.oddness < HOPELESS]
    chosen = [shade for shade in shades if shade.guess.value == hints.wall] or hopeful
    if not hints.swap:
        return chosen
    # Light walls have a grid of their own, so the swap must come before the grid is found.
    return [shade for shade in shades if shade is not chosen[0]]
