"""Spreadsheets, SVG and micromouse files."""

import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import Border, Color, PatternFill, Side

from tests.python.damage import maze_or_none
from tests.support import maze_of
from webapp import InputError, Maze
from webapp.core.job_size import LongJobError, only_short_jobs
from webapp.puzzles.maze.generators import generate
from webapp.readers import read_file

PICTURE = "#######/#S..#.#/###.#.#/#....G#/#######"
MAZE = generate("kruskal", {"rows": 11, "cols": 15, "seed": 2}).maze


def sheet(values=(), fills=(), at=(1, 1), title=None, change=None):
    book = Workbook()
    for r, row in enumerate(PICTURE.split("/")):
        for c, mark in enumerate(row):
            cell = book.active.cell(at[0] + r, at[1] + c, dict(values).get(mark))
            if colour := dict(fills).get(mark):
                cell.fill = PatternFill("solid", fgColor=colour)
    if title:
        book.active["A1"] = title
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def put_a_blank_sheet_first(book):
    book.active = book.create_sheet("Notes", 0)


@pytest.mark.parametrize(
    "look",
    [
        {"values": {"#": 1, ".": 0, "S": 0, "G": 0}},
        {"values": {"#": 1.0, "S": "S", "G": "E"}, "at": (3, 2), "title": "Week 3"},
        {"values": {"#": True, ".": False, "S": False, "G": False}},
        {"values": {"#": "#", "S": "Start", "G": "End"}, "change": put_a_blank_sheet_first},
        {"values": {"#": 1, ".": 0, "S": 2, "G": 3}, "fills": {"#": "000000"}},
        {"fills": {"#": "000000"}},
        {"fills": {"#": "808080", ".": "FFFFFF", "S": "00B050", "G": "FF0000"}, "at": (2, 2)},
        {"fills": {"#": Color(theme=1), ".": Color(theme=0)}, "values": {"S": "S", "G": "G"}},
        {"fills": {"#": Color(theme=4)}},
        {"fills": {"#": Color(indexed=8), ".": "FFFF00", "S": "FFFF00", "G": "FFFF00"}},
        {"fills": {"#": "D9D9D9"}, "title": "My maze", "at": (3, 1)},
    ],
    ids=range(11),
)
def test_a_spreadsheet_has_its_walls_as_values_or_as_filled_cells(look):
    assert read_file(sheet(**look)).maze == maze_of(PICTURE)


def test_walls_drawn_as_borders_are_refused_by_name():
    def draw_a_border(book):
        book.active["B2"].border = Border(left=Side("thick"))

    with pytest.raises(InputError, match="borders are not read"):
        read_file(sheet({"S": "S", "G": "G"}, change=draw_a_border))


def with_part(name, content):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(sheet({"#": 1}))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, content if part == name else old.read(part))
    return file.getvalue()


def with_rows(rows):
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    xml = f'<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>'
    return with_part("xl/worksheets/sheet1.xml", xml)


ENTITIES = '<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>'
USES = "".join(
    f'<g id="g{n}"><use href="#g{n + 1}"/><use href="#g{n + 1}"/></g>' for n in range(40)
)


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: with_part("xl/styles.xml", " " * 9_000_000), "too_large"),
        (lambda: with_rows('<row r="999999"><c r="A999999"><v>1</v></c></row>'), "too_large"),
        (
            lambda: with_rows("".join(f'<row><c r="XFD{n}"/></row>' for n in range(1, 999))),
            "too_large",
        ),
        (lambda: with_part("xl/worksheets/sheet1.xml", f"{ENTITIES}<x>&b;</x>"), "unreadable"),
        (lambda: with_part("xl/workbook.xml", "<a"), "unreadable"),
        (lambda: f"<svg>{USES}</svg>".encode(), "too_large"),
        (lambda: b'<svg><g id="a"><use href="#a"/></g></svg>', "too_large"),
        (lambda: b"<svg>" + b'<rect width="9" height="9"/>' * 999 + b"</svg>", "too_large"),
        (lambda: f"{ENTITIES}<svg>&b;</svg>".encode(), "unreadable"),
        (lambda: b"<svg><line", "unreadable"),
        (lambda: b"<svg><text>A maze</text></svg>", "no_grid"),
    ],
    ids=range(11),
)
def test_a_small_file_that_stands_for_much_work_or_is_damaged_is_refused(make, code):
    with pytest.raises(InputError) as refusal:
        read_file(make())
    assert refusal.value.code == code


def test_a_request_thread_gives_up_on_a_large_sheet_or_an_svg():
    for data in (with_rows("<row><c><v>1</v></c></row>" * 20_000), b"<svg></svg>"):
        with pytest.raises(LongJobError), only_short_jobs():
            read_file(data)


def strokes():
    for r, row in enumerate(MAZE.grid):
        for c in (c for c, mark in enumerate(row) if mark == "#" and (r + c) % 2):
            yield c // 2 * 16, r // 2 * 16, (c + 1) // 2 * 16, (r + 1) // 2 * 16


LINES = "".join('<line x1="{}" y1="{}" x2="{}" y2="{}"/>'.format(*ends) for ends in strokes())
PATH = " ".join(f"M{x} {y}l{to_x - x},{to_y - y}" for x, y, to_x, to_y in strokes())
BLOCKS = "".join(
    f'<use href="#block" x="{c}" y="{r}"/>'
    for r, row in enumerate(MAZE.grid)
    for c, mark in enumerate(row)
    if mark == "#"
)
DRAWINGS = {
    "lines": f'<g stroke="black" stroke-width="2">{LINES}</g>',
    "on a page, with a title": (
        '<rect x="-9" y="-30" width="140" height="130" fill="white"/><text y="-9">My maze</text>'
        f'<g stroke="#000">{LINES}</g>'
    ),
    "styled and moved": (
        "<style>line { stroke: navy; stroke-width: 3 }</style>"
        f'<g transform="translate(5 9) scale(0.1)">{LINES}</g>'
    ),
    "a path, solved": (
        f'<path d="{PATH}" fill="none" stroke="black"/>'
        '<polyline points="8,8 8,40 40,40" fill="none" stroke="red" stroke-width="3"/>'
    ),
    "white on black": (
        f'<rect x="-9" y="-9" width="130" height="98"/><g stroke="white">{LINES}</g>'
    ),
    "blocks": f'<defs><rect id="block" width="1" height="1"/></defs>{BLOCKS}',
}


def svg(drawing):
    return (
        f'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg">{drawing}</svg>'.encode()
    )


@pytest.mark.parametrize("name", DRAWINGS)
def test_an_svg_of_lines_or_blocks(name):
    assert read_file(svg(DRAWINGS[name])).maze == MAZE


def test_green_and_red_circles_in_an_svg_are_its_ends():
    ends = '<circle cx="24" cy="8" r="5" fill="green"/><circle cx="8" cy="72" r="5" fill="red"/>'
    assert read_file(svg(DRAWINGS["lines"] + ends)).maze == Maze(MAZE.grid, (1, 3), [(9, 1)])


@given(st.sampled_from([*map(svg, DRAWINGS.values()), sheet({"#": 1})]), st.data())
def test_a_damaged_document_gives_a_maze_or_a_named_error(data, draws):
    at = draws.draw(st.integers(4, 260))
    noise = draws.draw(st.sampled_from([b"", b"-", b"1e999", b"0", b"%", b"z", b"(", b"\xff"]))
    maze = maze_or_none(data[:at] + noise + data[at + 1 :])
    if zipfile.is_zipfile(io.BytesIO(data)):  # Its checksums show any damage that matters.
        assert maze in (None, read_file(data).maze)


@pytest.mark.parametrize("side", [16, 32])
def test_a_maz_file_goes_up_each_column_from_the_bottom_left(side):
    grid = generate("prim", {"rows": 2 * side + 1, "cols": 2 * side + 1, "seed": 1}).maze.grid

    def bits(x, y):
        r, c = 2 * (side - y) - 1, 2 * x + 1
        around = [grid[r - 1][c], grid[r][c + 1], grid[r + 1][c], grid[r][c - 1]]
        return sum(1 << bit for bit, mark in enumerate(around) if mark == "#")

    middle = [(side + down, side + right) for down in (-1, 1) for right in (-1, 1)]
    data = bytes(bits(x, y) for x in range(side) for y in range(side))
    assert read_file(data).maze == Maze(grid, (2 * side - 1, 1), middle)
