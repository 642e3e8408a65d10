"""Read a maze that is written as text."""

from dataclasses import replace

from webapp.core.errors import refusal
from webapp.core.job_size import expect_steps
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.readers.micromouse import read_num
from webapp.readers.reading import START, Hints, Reader, Reading, swapped_if_asked, unclear
from webapp.readers.text.cells import read_table
from webapp.readers.text.coded_walls import read_hex, read_pyamaze
from webapp.readers.text.declarations import declarations_in
from webapp.readers.text.drawn_walls import read_lines_of_walls, read_underscores
from webapp.readers.text.lines import blocks_in, lines_of
from webapp.readers.text.literals import read_literal
from webapp.readers.text.moving_ai import read_moving_ai

# These readers get the whole text, and skip titles and comments themselves.
WHOLE_TEXT_READERS: list[Reader] = [read_moving_ai, read_pyamaze, read_hex, read_literal]
# These are given one block of lines with no prose in it. The last takes whatever is left.
BLOCK_READERS: list[Reader] = [read_underscores, read_lines_of_walls, read_num, read_table]

_WALLS_ONLY = str.maketrans("SG", "..")


def read_text(text: str, hints: Hints) -> list[Reading]:
    lines, listed, hints = declarations_in(lines_of(text), hints)
    readings = _first_answer(WHOLE_TEXT_READERS, lines, hints) or _read_blocks(lines, hints)
    readings = [replace(reading, listed=listed or reading.listed) for reading in readings]
    readings = swapped_if_asked(readings, hints)
    has_start = hints.start or readings[0].listed or any(START in row for row in readings[0].rows)
    if not has_start and any("start" in line.lower() for line in lines):
        note = Message("The file speaks of a start in a form that could not be read.")
        return [reading.noting(note) for reading in readings]
    return readings


def _first_answer(readers: list[Reader], lines: list[str], hints: Hints) -> list[Reading]:
    return next((readings for reader in readers if (readings := reader(lines, hints))), [])


def _read_blocks(lines: list[str], hints: Hints) -> list[Reading]:
    blocks, notes = blocks_in(lines)
    if not blocks:
        raise refusal("no_maze", "there is no grid of cells here, only words or nothing at all")
    several = unclear("there are {count:,} grids, with words between; keep one", count=len(blocks))
    if len(blocks) > LIMITS.file_grids:
        raise several
    # Readers fill out short lines, so a few bytes can stand for a large area.
    expect_steps(
        sum(len(block) * max(len(line.expandtabs()) for line in block) for block in blocks)
    )
    # A program often prints its map before the search and again after it.
    earlier = replace(hints, only_walls=True)
    firsts = [_first_answer(BLOCK_READERS, block, earlier)[0] for block in blocks[:-1]]
    readings = _first_answer(BLOCK_READERS, blocks[-1], hints)
    grids = {"/".join(one.rows).translate(_WALLS_ONLY) for one in [*firsts, readings[0]]}
    if len(grids) > 1:
        raise several
    return [reading.noting(*notes) for reading in readings]
