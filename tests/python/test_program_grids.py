"""The grids that are found in a program: their cells, their walls, and where each call stands."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.scripts import show


def final_cells(shown, name):
    """A grid at the last step, rebuilt from its first values and its changes."""
    record = shown.record
    [layer] = [layer for layer in shown.scenery.layers if layer.name == name]
    cells = {(r, c): code for r, row in enumerate(layer.first) for c, code in enumerate(row)}
    for _, grid, row, col, code in zip(*vars(record.touches).values(), strict=True):
        if grid == layer.number:
            cells[row, col] = code
    return {cell: record.text(code) for cell, code in cells.items() if code}


SEARCH = """
def go({arguments}):
    if not (0 <= r < 3 and 0 <= c < 4) or {cell} == {wall} or (r, c) in seen:
        return False
    seen.add((r, c))
    return (r, c) == (2, 3) or {calls}
seen = set()
{grid}
print(go(0, 0))
"""
ROWS = "[[0, 0, 1, 0], [1, 0, 1, 0], [1, 0, 0, 0]]"
HOLDERS = {
    "lists": (f"m = {ROWS}", "m[r][c]", "1"),
    "tuples": (f"m = tuple(map(tuple, {ROWS}))", "m[r][c]", "1"),
    "strings": ('m = ["..#.", "#.#.", "#..."]', "m[r][c]", "'#'"),
    "true is open": (f"m = [[not n for n in row] for row in {ROWS}]", "m[r][c]", "False"),
    "an attribute": (f"class Game: cells = {ROWS}", "Game.cells[r][c]", "1"),
    "numpy": (f"import numpy\nm = numpy.array({ROWS})", "m[r, c]", "1"),
    "numpy, twice indexed": (f"import numpy\nm = numpy.array({ROWS})", "m[r][c]", "1"),
    "a dict": (
        f"m = {{(r, c): n for r, row in enumerate({ROWS}) for c, n in enumerate(row)}}",
        "m[r, c]",
        "1",
    ),
}


@pytest.mark.parametrize(("grid", "cell", "wall"), HOLDERS.values(), ids=HOLDERS)
@pytest.mark.parametrize("is_xy", [False, True])
def test_the_grid_its_walls_and_each_call_s_cell_are_found(grid, cell, wall, is_xy):
    moves = ["c, r + 1", "c + 1, r"] if is_xy else ["r + 1, c", "r, c + 1"]
    calls = " or ".join(f"go({move})" for move in moves)
    arguments = "c, r" if is_xy else "r, c"
    shown = show(SEARCH.format(arguments=arguments, cell=cell, wall=wall, grid=grid, calls=calls))
    assert shown.report()["grids"] == [{"name": cell.partition("[")[0], "rows": 3, "cols": 4}]
    base, seen = shown.scenery.layers
    assert [shown.record.text(code) for code, one in base.meanings.items() if one == "wall"] == [
        wall
    ]
    assert shown.scenery.rules == {1: ((int(is_xy), 0), (int(not is_xy), 0))}
    assert (base.over, seen.is_swapped) == ([seen.number], False)
    assert set(final_cells(shown, "seen")) == {(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (2, 3)}


CELL = st.tuples(st.integers(0, 2), st.integers(-3, 2), st.integers(0, 9))
CHANGES = [
    "g[{0}][{1}] = {2}",
    "g[{0}][{1}] += {2}",
    "row = g[{0}]; row[{1}] = {2}",
    "g[{0}] = [{2}] * 3",
    "g[{0}][:2] = [{2}, 1]",
    "g[{0}].reverse()",
    "g[{0}].append({2})",
    "g.reverse()",
    "g[0], g[{0}] = g[{0}], g[0]",
    "g[{0}] = g[0]",
    "g = [row[::-1] for row in g]",
    "random.shuffle(g[{0}])",
]


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(CHANGES), CELL), min_size=8, max_size=20))
def test_the_recorded_grid_is_the_program_s_own(changes):
    lines = [change.format(*numbers) for change, numbers in changes]
    shown = show(
        "\n".join(["import random", "g = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]", *lines, "print(g)"])
    )
    printed = json.loads(shown.report()["output"])
    cells = {(r, c): str(n) for r, row in enumerate(printed) for c, n in enumerate(row)}
    assert final_cells(shown, "g") == cells


def test_a_list_of_strings_that_is_rebuilt_row_by_row():
    shown = show("""
        m = ["...", ".#.", "..."]
        for c in range(3):
            if m[2][c] == ".":
                m[2] = m[2][:c] + "*" + m[2][c + 1 :]
    """)
    assert shown.record.ops.count(b"=") == 3
    assert [final_cells(shown, "m")[2, c] for c in range(3)] == ["'*'"] * 3


def test_a_flat_list_is_one_row_and_a_list_of_moves_is_not_shown():
    shown = show("""
        MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]]
        queens = [-1] * 5
        for k in range(4):
            queens[k] = 2 * k % 5 + MOVES[k][0] * 0
    """)
    assert shown.report()["grids"][0] == {"name": "queens", "rows": 1, "cols": 5}
    assert shown.scenery.layers[0].is_board
    assert show("def f(n):\n    return n < 2 or n * f(n - 1)\nf(5)").scenery.shows_tree


def meanings_in(source):
    shown = show(source)
    base = shown.scenery.layers[0]
    names = {layer.number: layer.name for layer in shown.scenery.layers}
    meanings = {shown.record.text(code): one for code, one in base.meanings.items()}
    return {**meanings, "others": base.otherwise, "over": [names[number] for number in base.over]}


LOOK = "for r in range(3):\n    for c in range(4):\n        g[r][c]\n"
GUESSES = {
    "a blank grid that is filled first": (
        "g = [[' '] * 4 for _ in range(3)]\nfor c in range(3):\n    g[1][c] = 'X'\n"
        f"g[0][0] = 'S'\ng[2][3] = 'G'\n{LOOK}",
        {"'X'": "wall", "' '": "open", "'S'": "start", "'G'": "goal"},
    ),
    "a grid that is carved": (
        f"g = [['█'] * 4 for _ in range(3)]\n{LOOK}g[1][1] = g[1][2] = ' '",
        {"'█'": "wall", "' '": "open"},
    ),
    "land that is sunk": (
        f"g = {ROWS}\nfor r, c in (0, 2), (1, 2):\n    if g[r][c]:\n        g[r][c] = 0",
        {"0": "wallOrVisited", "1": "open"},
    ),
    "a sudoku that has every digit": (
        "g = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 0, 0, 0]]\ng[2][1] = g[0][0]",
        {"others": "changed"},
    ),
    "a table of sums": (
        "g = [[1] * 5] + [[1, 0, 0, 0, 0] for _ in range(4)]\nfor r in range(1, 5):\n"
        "    for c in range(1, 5):\n        g[r][c] = g[r - 1][c] + g[r][c - 1]",
        {"1": "open", "0": "open"},
    ),
    "2 is the goal, and a larger table is visited": (
        "g = [[0, 0, 1], [1, 0, 2]]\nseen = [[0] * 9 for _ in range(9)]\n"
        "for r, c in (0, 0), (0, 1), (1, 1):\n    if seen[r][c] + g[r][c] == 0:\n"
        "        g[r][c], seen[r][c] = 3, 1",
        {"1": "wall", "3": "visited"},
    ),
    "a list of neighbours": (
        f"g = {ROWS}\nfor r in range(3):\n    near = [(r, 0), (r, 1), (r, 2)]\n    g[r][0]",
        {"over": []},
    ),
}


@pytest.mark.parametrize(("source", "expected"), GUESSES.values(), ids=GUESSES)
def test_what_the_values_mean(source, expected):
    found = meanings_in(source)
    assert {key: found.get(key) for key in expected} == expected


def test_a_row_that_was_first_used_alone_stays_true_in_its_table():
    shown = show("""
        pegs = [[], [], []]
        for disc in 3, 2, 1:
            pegs[0].append(disc)
        for source, target in (0, 2), (0, 1), (2, 1):
            pegs[target].append(pegs[source].pop())
        last = pegs[0].pop()
    """)
    record = shown.record
    record.keep_steps(len(record.ops) - 3)  # Before the last line, and before the final check.
    assert final_cells(shown, "pegs") == {(0, 0): "3", (1, 0): "2", (1, 1): "1"}
