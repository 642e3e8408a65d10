"""`POST /api/generate` with a mask."""

import random

import pytest

from webapp.puzzles.maze.generators import GENERATORS, fill_in, generate

PERFECT = [name for name, generator in GENERATORS.items() if generator.has_rooms]


def cells_of(rows, kinds):
    return {(r, c) for r, row in enumerate(rows) for c, kind in enumerate(row) if kind in kinds}


def around(cell, cells):
    row, col = cell
    return {(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)} & cells


def parts(cells):
    left, found = set(cells), []
    while left:
        part = [left.pop()]
        for cell in part:
            part += (near := around(cell, left))
            left -= near
        found.append(set(part))
    return found


def loops(cells):
    return sum(len(around(cell, cells)) for cell in cells) // 2 - len(cells) + len(parts(cells))


def drawn_with_thin_walls(chance):
    """Any doors and rooms, with a post at each corner. An open door opens its free rooms."""
    rows, cols = (2 * chance.randint(1, 8) + 1 for _ in range(2))
    rooms = {(row, col) for row in range(1, rows, 2) for col in range(1, cols, 2)}
    weights = [chance.random(), chance.random(), 2]
    grid = [chance.choices("#.?", weights, k=cols) for _ in range(rows)]
    for row in grid[::2]:
        row[::2] = "#" * len(row[::2])
    grid[1][1] = "?"
    doors = cells_of(grid, ".") - rooms
    for row, col in cells_of(grid, "?") & rooms:
        if around((row, col), doors):
            grid[row][col] = "."
    return ["".join(row) for row in grid]


def drawn_freely(chance):
    """Strokes and boxes anywhere, on a grid of any size."""
    rows, cols = chance.randint(1, 20), chance.randint(1, 20)
    grid = [["?"] * cols for _ in range(rows)]
    for _ in range(chance.randint(0, 6)):
        top, left, kind = chance.randrange(rows), chance.randrange(cols), chance.choice("#.")
        height, width = chance.choice([(1, 9), (9, 1), (3, 4), (1, 1)])
        for row in grid[top : top + height]:
            row[left : left + width] = kind * len(row[left : left + width])
    grid[0][0] = "?"
    return ["".join(row) for row in grid]


@pytest.mark.parametrize("draw", [drawn_with_thin_walls, drawn_freely])
@pytest.mark.parametrize("name", GENERATORS)
def test_it_keeps_what_was_drawn_joins_all_it_can_and_adds_no_loop(name, draw):
    chance = random.Random(name)
    for seed in range(120):
        mask = draw(chance)
        built = fill_in(mask, name, {"seed": seed})
        opened, drawn = cells_of(built.maze.grid, "."), cells_of(mask, ".")
        assert drawn <= opened <= cells_of(mask, ".?"), mask
        if name in PERFECT:
            assert loops(opened) == loops(drawn), mask
        possible = [part for part in parts(cells_of(mask, ".?")) if part & opened]
        assert built.parts == len(parts(opened)) == len(possible), mask
        assert any({built.maze.start, *built.maze.goals} <= part for part in parts(opened))
        if name in PERFECT and draw is drawn_with_thin_walls:
            rooms = {(r, c) for r, c in cells_of(mask, "?") if r % 2 == c % 2 == 1}
            assert all(loops(opened | {room}) > loops(opened) for room in rooms - opened), mask
        assert {divmod(cell, len(mask[0])) for cell in built.trace["cells"]} == opened
        if seed < 5:
            assert fill_in(mask, name, {"seed": seed}) == built


@pytest.mark.parametrize("name", PERFECT)
def test_a_mask_that_decides_nothing_gives_the_same_maze_as_no_mask(name):
    for rows, cols in [(21, 21), (8, 13), (1, 9), (2, 2)]:
        plain = generate(name, {"rows": rows, "cols": cols, "seed": 7})
        assert fill_in(["?" * cols] * rows, name, {"seed": 7}).maze == plain.maze


def test_a_part_that_only_a_loop_could_join_is_reported():
    built = fill_in(["..#", ".?.", "###"], "prim", {})
    assert (built.maze.grid, built.parts) == (("..#", ".#.", "###"), 2)


def test_loops_open_only_free_doors_between_rooms():
    mask = ["#######", "#???#?#", "#?#?#?#", "#???###", "#######"]
    built = fill_in(mask, "kruskal", {"loops": 1})
    assert built.maze.grid == ("#######", "#...#.#", "#.#.###", "#...###", "#######")


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ({"mask": "???"}, "wrong_type", "mask must be a list"),
        ({"mask": [["?"]]}, "wrong_type", "mask must be a list"),
        ({"mask": []}, "empty_grid", "no cells"),
        ({"mask": ["##"]}, "empty_grid", "only walls"),
        ({"mask": ["??", "?x"]}, "unknown_character", "row 1, column 1 of the mask holds 'x'"),
        ({"mask": ["??", "??", "?"]}, "ragged_rows", "row 2 has 1 cell"),
        ({"mask": ["???"], "cols": 5}, "bad_option", "cols must be 3, as in the mask"),
        ({"mask": ["?" * 3000]}, "too_large", "3,000 columns"),
    ],
)
def test_a_bad_mask_is_refused_with_its_cause(client, fields, code, words):
    error = client.post("/api/generate", json=fields).json["error"]
    assert error["code"] == code
    assert words in error["message"]
