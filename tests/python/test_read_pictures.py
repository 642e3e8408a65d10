import io
import random
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageOps

from webapp import InputError, Maze, solve
from webapp.puzzles.maze.generators import generate
from webapp.readers import read_file
from webapp.readers.reading import Hints

MAZE = generate("kruskal", {"rows": 21, "cols": 27, "seed": 1}).maze


def drawn(wall, room, margin=0, ink="black", paper="white", solution=None, maze=MAZE):
    def at(index):
        return margin + index // 2 * (wall + room) + index % 2 * wall

    picture = Image.new("RGB", (at(maze.cols) + margin, at(maze.rows) + margin), paper)
    pen = ImageDraw.Draw(picture)
    for row, line in enumerate(maze.grid):
        for col in (col for col, mark in enumerate(line) if mark == "#"):
            pen.rectangle((at(col), at(row), at(col + 1) - 1, at(row + 1) - 1), ink)
    if solution:
        middles = [
            ((at(c) + at(c + 1)) // 2, (at(r) + at(r + 1)) // 2) for r, c in solve(maze).path
        ]
        pen.line(middles, solution, width=max(1, room // 5))
    return picture


def saved(picture, kind="PNG"):
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()


PICTURES = {
    "a pixel a cell": drawn(1, 1),
    "pixels in a margin": drawn(1, 1, margin=3),
    "blocks": drawn(9, 9, margin=20),
    "thin": drawn(2, 14, margin=11),
    "hairline": drawn(1, 12),
    "thick": drawn(6, 18, margin=5),
    "grey": drawn(2, 14, margin=4, ink="#999"),
    "coloured walls": drawn(3, 15, margin=4, ink="#0000ff", paper="#fffbe6"),
    "solved": drawn(2, 14, margin=4, solution="red"),
    "light on dark": drawn(2, 14, margin=9, ink="white", paper="#111"),
    "framed": ImageOps.expand(drawn(2, 14, margin=14), 2, "black"),
    "in a black margin": ImageOps.expand(drawn(10, 10), 25, "black"),
    "light on a wide dark page": drawn(2, 18, margin=20, ink="white", paper="black"),
    "narrow corridors": drawn(12, 4),
    "enlarged": ImageOps.scale(drawn(2, 14, margin=6), 1.37),
}


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG"])
@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_of_a_grid(name, kind):
    assert read_file(saved(PICTURES[name], kind)).maze == MAZE


@given(
    st.integers(1, 5), st.integers(8, 20), st.integers(0, 9), st.integers(0, 99), st.integers(3, 9)
)
def test_any_thickness_margin_and_size(wall, room, margin, seed, rooms):
    maze = generate("prim", {"rows": 2 * rooms + 1, "cols": 11, "seed": seed}).maze
    assert read_file(saved(drawn(wall, room, margin, maze=maze))).maze.grid == maze.grid


def test_a_clear_background_is_open_and_swap_turns_a_picture_round():
    assert read_file(saved(ImageOps.invert(drawn(1, 1))), Hints(swap=True)).maze == MAZE
    clear = Image.new("RGBA", drawn(2, 14).size, "black")
    clear.putalpha(ImageOps.invert(drawn(2, 14)).convert("L"))
    assert read_file(saved(clear)).maze == MAZE


def rings():
    picture = Image.new("L", (300, 300), "white")
    for inset in range(10, 140, 20):
        ImageDraw.Draw(picture).ellipse(
            (inset, inset, 300 - inset, 300 - inset), width=2, outline=0
        )
    return picture


@pytest.mark.parametrize(
    "picture",
    [
        rings(),
        drawn(2, 14, margin=60).rotate(7, Image.Resampling.BICUBIC, fillcolor="white"),
        Image.frombytes("L", (90, 90), random.Random(1).randbytes(8100)),
        Image.linear_gradient("L"),
        Image.new("L", (50, 50), "white"),
    ],
    ids=["rings", "tilted", "noise", "gradient", "blank"],
)
def test_a_picture_that_is_no_grid_is_refused_with_the_reason(picture):
    with pytest.raises(InputError, match="not a grid maze: it"):
        read_file(saved(picture))


@pytest.mark.parametrize("side", [4001, 60_000])
def test_a_huge_picture_is_refused_by_its_header_alone(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    small = saved(drawn(1, 1))
    with pytest.raises(InputError, match="limit of 16,000,000 pixels"):
        read_file(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


@given(
    st.sampled_from(["PNG", "GIF", "BMP", "JPEG"]),
    st.integers(4, 400),
    st.binary(max_size=3),
    st.booleans(),
)
def test_a_damaged_picture_gives_a_maze_or_a_named_error(kind, at, noise, cut):
    data = saved(drawn(1, 1), kind)
    try:
        outcome = read_file(data[:at] + noise + (b"" if cut else data[at + len(noise) :])).maze
    except InputError as error:
        outcome = error.code
    assert isinstance(outcome, Maze) or outcome.isidentifier()
