import io
import random
import struct
import zlib
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageOps

from tests.python.damage import maze_or_none
from tests.support import maze_of
from webapp import InputError, solve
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
    "pink rooms": drawn(2, 14, paper="#ffaaaa"),
    "white on blue": drawn(2, 14, margin=9, ink="white", paper="#2040a0"),
    "solved, light on dark": drawn(2, 14, margin=9, ink="white", paper="black", solution="red"),
    "light blocks on a dark page": drawn(10, 10, margin=25, ink="white", paper="black"),
    "in a grey frame": ImageOps.expand(ImageOps.expand(drawn(12, 12), 7, "grey"), 30, "white"),
    "enlarged": ImageOps.scale(drawn(2, 14, margin=6), 1.37),
}


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG", "PPM", "WEBP"])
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


def tiles(picture, side=20, line=None, margin=0, jitter=0, thin=False, colours=()):
    """A maze such as `S#/.G`, a square for each cell."""
    rows, dice = picture.split("/"), random.Random(1)
    colours = {"#": "black", ".": "white", "S": "#00a000", "G": "red", **dict(colours)}

    def cuts(count):
        widths = (
            2 if thin and n % 2 == 0 else side + dice.randint(-jitter, jitter) for n in range(count)
        )
        return list(accumulate(widths, initial=margin))

    xs, ys = cuts(len(rows[0])), cuts(len(rows))
    spare = margin + bool(line)
    image = Image.new("RGB", (xs[-1] + spare, ys[-1] + spare), "white")
    for r, row in enumerate(rows):
        for c, mark in enumerate(row):
            box = (xs[c], ys[r], xs[c + 1] - (not line), ys[r + 1] - (not line))
            ImageDraw.Draw(image).rectangle(box, colours[mark], line)
    return saved(image)


BORDERED = "#########/#...#..G#/#.#.#.###/#.#.....#/#.#####.#/#..S#...#/#########"
FIELD = "......./.#..#../.#.##../.#S..#./.####G./......."


@pytest.mark.parametrize("picture", [BORDERED, FIELD], ids=["bordered", "open edge"])
@pytest.mark.parametrize(
    "look",
    [
        {},
        {"side": 1},
        {"line": "grey"},
        {"line": "black", "margin": 33},
        {"line": "#ddd", "margin": 10},
        {"jitter": 2},
        {"colours": {".": "#ffe080"}, "line": "black"},
        {"colours": {"#": "#2030c0"}},
    ],
    ids=str,
)
def test_cells_of_any_look_with_a_green_start_and_a_red_goal(picture, look):
    assert read_file(tiles(picture, **look)).maze == maze_of(picture)


def test_thin_walls_with_uneven_rooms():
    assert read_file(tiles(BORDERED, thin=True, jitter=2, margin=6)).maze == maze_of(BORDERED)


def test_thin_walls_on_squared_paper_are_not_read_as_tiles():
    paper = drawn(2, 14, solution="#ffd0d0")
    lines = Image.new("RGB", paper.size, "white")
    for at in range(0, max(paper.size), 16):
        ImageDraw.Draw(lines).line([(0, at), (paper.width, at)], "#ccc")
        ImageDraw.Draw(lines).line([(at, 0), (at, paper.height)], "#ccc")
    assert read_file(saved(ImageChops.darker(paper, lines))).maze == MAZE


def test_a_blank_edge_that_is_left_out_is_noted_and_a_flag_keeps_it():
    data = tiles(FIELD, margin=7)
    assert "The blank edge is left out as a margin." in map(str, read_file(data).notes)
    assert read_file(data, Hints(edge="open")).maze == maze_of(FIELD)


@pytest.mark.parametrize("header", [b"P2\n# a map\n3 2\n255\n", b"P5 3 2 255\n"])
def test_pgm_as_text_and_as_bytes(header):
    levels = [254, 0, 254, 254, 254, 254]
    body = bytes(levels) if b"P5" in header else " ".join(map(str, levels)).encode()
    assert read_file(header + body).maze == maze_of("S#./..G")


def disc(side, ink="black", paper="white", width=0):
    picture = Image.new("RGB", (side, side), paper)
    box = (side // 8, side // 8, side - 1 - side // 8, side - 1 - side // 8)
    ImageDraw.Draw(picture).ellipse(box, None if width else ink, ink, width)
    return picture


def bar_chart(ink="black", axes=True, frame=False):
    picture = Image.new("RGB", (260, 200), "white")
    pen = ImageDraw.Draw(picture)
    for index, height in enumerate([60, 120, 80, 140, 40]):
        pen.rectangle((40 + 40 * index, 180 - height, 59 + 40 * index, 179), ink)
    if axes:
        pen.line([(20, 20), (20, 180), (240, 180), *[(240, 20), (20, 20)] * frame], "black", 2)
    return picture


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
        *(disc(side) for side in (16, 32, 64, 200)),
        disc(32, "white", "black"),
        disc(32, "red"),
        disc(48, width=4),
        ImageOps.scale(disc(16), 10, Image.Resampling.NEAREST),
        *(bar_chart(ink, axes) for ink in ("black", "#1f77b4") for axes in (False, True)),
        bar_chart(frame=True),
        bar_chart(axes=False).rotate(-90, expand=True),
    ],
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
    st.sampled_from(["PNG", "GIF", "BMP", "JPEG", "PPM", "WEBP"]),
    st.integers(4, 400),
    st.binary(max_size=3),
    st.booleans(),
)
def test_a_damaged_picture_gives_a_maze_or_a_named_error(kind, at, noise, cut):
    data = saved(drawn(1, 1), kind)
    maze = maze_or_none(data[:at] + noise + (b"" if cut else data[at + len(noise) :]))
    if cut and not noise:  # The part that is left must not pass for a whole maze.
        assert maze in (None, read_file(data).maze)
