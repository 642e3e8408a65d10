import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.python.reference import least_costs, moves_from
from tests.support import DATA
from webapp.puzzles.maze.generators import GENERATORS, generate

every_generator = pytest.mark.parametrize("name", GENERATORS)
PERFECT = ["backtracker", "prim", "kruskal", "wilson", "division"]
recipes = st.fixed_dictionaries(
    {"rows": st.integers(1, 16), "cols": st.integers(1, 16), "seed": st.integers(0, 2**53 - 1)}
)


def loops_in(maze):
    """Fails unless every open cell can be reached. A tree has one passage fewer than cells."""
    cells = least_costs(maze)
    assert len(cells) == "".join(maze.grid).count(".")
    return sum(len(moves_from(maze, *cell)) for cell in cells) // 2 - len(cells) + 1


@pytest.mark.parametrize("name", PERFECT)
@settings(max_examples=50)
@given(recipes)
def test_with_no_loops_the_maze_is_perfect_and_has_every_room(name, recipe):
    maze = generate(name, recipe).maze
    assert loops_in(maze) == 0
    rooms = [(r, c) for r in range(1, maze.rows - 1, 2) for c in range(1, maze.cols - 1, 2)]
    assert all(maze.grid[row][col] == "." for row, col in rooms)


@every_generator
@settings(max_examples=50)
@given(recipes, st.sampled_from([0, 0.3, 1]))
def test_any_size_is_solvable_and_its_trace_builds_it(name, recipe, loops):
    built = generate(name, {**recipe, "loops": loops})
    maze = built.maze
    assert (maze.rows, maze.cols) == (recipe["rows"], recipe["cols"])
    assert maze.goals[0] in least_costs(maze)
    cells = [built.ground] * (maze.rows * maze.cols)
    for op, cell in zip(built.trace["ops"], built.trace["cells"], strict=True):
        cells[cell] = {"+": "#", "-": ".", "~": "~", "!": "#"}.get(op, cells[cell])
    assert "".join(cells) == "".join(maze.grid)


@pytest.mark.parametrize("name", PERFECT)
def test_loops_is_the_share_of_inner_walls_opened(name):
    # 11 × 11 rooms have 220 places for a door, and a perfect maze leaves 100 of them shut.
    assert loops_in(generate(name, {"rows": 23, "cols": 23, "seed": 1, "loops": 0.25}).maze) == 25


def test_wilson_makes_every_maze_about_equally_often():
    # 2 × 3 rooms can be joined in 15 ways. The bounds are four standard deviations.
    recipe = {"rows": 5, "cols": 7}
    counts = Counter(generate("wilson", {**recipe, "seed": n}).maze.grid for n in range(3000))
    assert len(counts) == 15
    assert 145 < min(counts.values()) <= max(counts.values()) < 255


@every_generator
def test_a_seed_gives_the_maze_it_always_has(client, name):
    """A link to a building holds only its seed, so these may never change."""
    frozen = json.loads((DATA / "generated-v1.json").read_text())
    request = {"generator": name, "rows": 9, "cols": 14, "seed": 7, "loops": 0.1}
    assert client.post("/api/generate", json=request).json["maze"]["grid"] == frozen[name]
    assert (
        client.post("/api/generate", json={**request, "seed": 8}).json["maze"]["grid"]
        != frozen[name]
    )


def test_with_no_seed_the_reply_names_the_one_it_took(client):
    first = client.post("/api/generate", json={"generator": "prim"}).json
    again = {"generator": "prim", "seed": first["seed"], "trace": False}
    assert client.post("/api/generate", json=again).json == {
        **first,
        "trace": {"ops": "", "cells": []},
    }


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"generator": "magic"}, "choose from backtracker"),
        ({"generator": []}, "no generator"),
        ({"rows": 0}, "rows must be a whole number from 1 to 2,048"),
        ({"cols": 2049}, "cols must be"),
        ({"rows": 2000, "cols": 2000}, "the limit is 1,100,000"),
        ({"seed": 1.5}, "seed must be"),
        ({"loops": 2}, "loops must be a number from 0 to 1"),
    ],
)
def test_a_bad_request_names_its_cause(client, fields, words):
    response = client.post("/api/generate", json=fields)
    assert response.status_code in (400, 413)
    assert words in response.json["error"]["message"]
