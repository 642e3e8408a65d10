"""Files that are easy to misread: each opens rightly, asks, or is refused with advice."""

import csv
import io
import math
import random

import pytest
from openpyxl import Workbook
from openpyxl.styles import Border, Color, PatternFill, Side
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from tests.python.reference import least_to_goal
from tests.python.test_read_pictures import MAZE, drawn, saved, tiles
from tests.support import SHARED_DATA, maze_of
from webapp import InputError
from webapp.programs.python.source import source_in
from webapp.readers import read_file
from webapp.readers.doubt import DoubtError, as_query
from webapp.readers.reading import hints_in_query

DOUBTFUL = SHARED_DATA / "doubtful"
OPEN_TOP = "/".join(
    ["." * 17, "#######.#.#######", "#.......#.......#", "#S#############G#", "#" * 17]
)


def offered(data):
    """Return the maze that opens, or each choice. A choice's flags must give exactly it."""
    try:
        imported = read_file(data)
        doubt = imported.doubt
    except DoubtError as error:
        doubt = error.doubt
    for choice in doubt.choices if doubt else []:
        settled = read_file(data, hints_in_query(as_query(choice.flags)))
        assert (settled.maze, settled.doubt) == (choice.maze, None)
    return [choice.maze for choice in doubt.choices] if doubt else [imported.maze]


def typed(picture):
    return picture.replace(".", " ").replace("/", "\n").encode()


def shared_files():
    if not DOUBTFUL.exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason="no files in ../shared"))]
    with (DOUBTFUL / "index.tsv").open(encoding="utf-8") as index:
        return [pytest.param(row, id=row["file"]) for row in csv.DictReader(index, delimiter="\t")]


@pytest.mark.parametrize("row", shared_files())
def test_a_shared_doubtful_file_opens_rightly_or_asks(row):
    data = (DOUBTFUL / row["file"]).read_bytes()
    if row["file"] == "double-line-walls.png":
        with pytest.raises(InputError, match="drawn as two lines"):
            read_file(data)
        return
    moves = [least_to_goal(maze) for maze in offered(data)]
    assert int(row["moves"]) in moves
    assert len(moves) == 1 or row["may_ask"] == "yes"


@pytest.mark.parametrize("save", [typed, tiles])
def test_a_blank_row_outside_the_border_is_kept_only_if_the_route_needs_it(save):
    assert offered(save(OPEN_TOP)) == [maze_of(OPEN_TOP)]
    joined = OPEN_TOP.replace(".......#.......", "." * 15)
    assert offered(save(joined))[0] == maze_of(joined.partition("/")[2])


def test_a_blank_row_that_an_editor_trimmed_is_asked_about():
    assert maze_of(OPEN_TOP) in offered(typed(OPEN_TOP).lstrip(b" "))


def test_a_border_of_zeros_and_a_crowd_of_goals_are_asked_about():
    assert maze_of("#####/#S..#/###.#/#..G#/#####") in offered(b"00000\n02110\n00010\n01130\n00000")
    assert maze_of("S.#./#.../..#G") in offered(b"KFWF\nWFFF\nFFWQ")


@pytest.mark.parametrize(
    "header", ["2\n1 2 -6\n3 4 -1", "1\n-4 2", "0", "3x5# .SG", "3×5, walls: #"]
)
def test_a_header_is_no_row(header):
    assert offered(f"{header}\n#####\nS...G\n#####".encode()) == [maze_of("#####/S...G/#####")]


@pytest.mark.parametrize(
    ("start", "goal"), [("blue", "red"), ("yellow", "red"), ("lime", "blue"), ("blue", "magenta")]
)
def test_spots_of_other_colours_are_the_ends_and_no_note_names_a_missing_colour(start, goal):
    picture = "#######/#...#G#/#.#...#/#..S#.#/#######"
    data = tiles(picture, colours={"S": start, "G": goal})
    assert offered(data)[0] == maze_of(picture)
    notes = " ".join(map(str, read_file(data).notes)).lower().split()
    assert ("green" in notes, "red" in notes) == (start == "lime", goal == "red")


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_a_moving_picture_offers_its_last_frame_and_says_so(kind):
    whole = drawn(8, 8)
    begun = Image.new("RGB", whole.size, "white")
    begun.paste(whole.crop((0, 0, 56, 56)))
    begun.save(file := io.BytesIO(), kind, save_all=True, append_images=[whole], lossless=True)
    assert offered(file.getvalue())[0] == MAZE
    assert "Only the last frame is read." in map(str, read_file(file.getvalue()).notes)


def test_bumps_on_the_border_change_nothing():
    picture = drawn(2, 16, margin=9)
    for y in range(9, picture.height - 9, 18):
        for x in (8, picture.width - 9):
            ImageDraw.Draw(picture).line((x, y, x, y + 1), "black")
    assert offered(saved(picture)) == [MAZE]


def sheet_of(picture, style):
    book = Workbook()
    for row, line in enumerate(picture.split("/"), 1):
        for col, mark in enumerate(line, 1):
            style(book.active.cell(row, col), mark)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("tint", [0, 0.6, -0.25])
def test_a_colour_of_the_workbook_s_own_theme_is_read_as_it_looks(tint):
    def fill(cell, mark):
        colours = {"#": Color(theme=1), "S": Color(theme=6, tint=tint), "G": Color(theme=5)}
        if mark in colours:
            cell.fill = PatternFill("solid", colours[mark])

    picture = "######/#G#..#/#..#S#/##...#/######"
    assert offered(sheet_of(picture, fill)) == [maze_of(picture)]


def test_empty_formatted_cells_are_no_part_of_a_sheet():
    def write(cell, mark):
        cell.value, cell.border = mark.strip(". ") or None, Border(Side("thin"))

    data = sheet_of("S.#..  /##.##  /....G  /       ", write)
    assert offered(data) == [maze_of("S.#../##.##/....G")]


def honeycomb(side, seed):
    dice, picture = random.Random(seed), Image.new("L", (22 * side, 19 * side), "white")
    for row, col in ((row, col) for row in range(11) for col in range(11)):
        x, y = side * (1.5 + math.sqrt(3) * (col + row % 2 / 2)), side * (2 + 1.5 * row)
        angles = [math.radians(30 + 60 * corner) for corner in range(7)]
        corners = [(x + side * math.cos(one), y + side * math.sin(one)) for one in angles]
        for wall in range(6):
            if dice.random() < 0.45:
                ImageDraw.Draw(picture).line(corners[wall : wall + 2], 0, 2)
    return picture


def photographed(lean):
    page = drawn(3, 17, margin=40, paper="#ddd8cc")
    slanted = page.transform(
        page.size, Image.Transform.PERSPECTIVE, (1, 0.03, 0, 0, 1, 0, 0, lean), fillcolor="grey"
    )
    return ImageOps.scale(slanted, 1.5).filter(ImageFilter.GaussianBlur(1))


@pytest.mark.parametrize(
    "picture",
    [*(honeycomb(side, side) for side in (8, 14, 30)), photographed(0.0002), photographed(0.0006)],
)
def test_a_hexagonal_or_photographed_maze_is_refused_with_advice(picture):
    with pytest.raises(InputError, match="Use an upright picture of square cells"):
        read_file(saved(picture))


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("gbk", "你好 起点 结果 完成 递归 阶乘 路径 一个 步数"),
        ("cp1252", "año größe élève it\u2019s solução"),
    ],
)
def test_a_program_with_one_word_that_is_not_english_keeps_it(encoding, words):
    for word in words.split():
        for source in (f'print("{word}")\n', f"# {word}\ndef f(n):\n    return n\nprint(f(5))\n"):
            assert source_in(source.encode(encoding)) == source
