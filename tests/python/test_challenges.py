"""A person's walk as a trace, and what is stored and exported of a drawn maze."""

import json
import re

import pytest

from tests.support import DATA, RECORDED_RUNS, maze_json, maze_of, scene_in
from webapp import Maze, solve

FROZEN = json.loads((DATA / "challenge-v1.json").read_text())


def test_walking_as_the_textbook_s_program_ran_gives_its_recorded_trace():
    solved = [run for run in RECORDED_RUNS if solve(Maze(**run["maze"])).found]
    assert len(solved) > 10
    for run in solved:
        maze, stack, walked = Maze(**run["maze"]), [], ""
        letters = {1: "R", -1: "L", maze.cols: "D", -maze.cols: "U"}
        for op, cell in zip(run["ops"], run["cells"], strict=True):
            here = stack[-1] if stack else None
            stack = [*stack, cell] if op == "v" else stack[:-1]
            walked += "" if here is None else letters[stack[-1] - here]
        trace = solve(maze, "attempt", walked=walked).trace
        assert (trace["ops"], list(trace["cells"])) == (run["ops"], run["cells"])


@pytest.mark.parametrize(
    ("walked", "outcome", "ops"),
    [
        ("", "gave-up", "v"),
        ("RDLU", "gave-up", "vvvvddd"),
        ("RRD", "blocked", "vv"),
        ("DRRUU", "found", "vvvv"),
    ],
)
def test_a_walk_ends_at_the_goal_at_a_wall_or_where_it_stopped(walked, outcome, ops):
    result = solve(maze_of("S.#/..G"), "attempt", walked=walked)
    assert (result.outcome, result.trace["ops"]) == (outcome, ops)


def test_a_walk_with_another_letter_is_refused(client):
    scene = {"maze": maze_json("SG"), "algorithm": "attempt", "walked": "RX"}
    assert client.post("/api/solve", json=scene).json["error"]["code"] == "bad_option"


def test_the_frozen_masks_give_their_mazes(client):
    for name, grid in FROZEN["filled"].items():
        recipe = {"generator": name, "seed": 7, "mask": FROZEN["mask"]}
        assert client.post("/api/generate", json=recipe).json["maze"]["grid"] == grid


@pytest.mark.parametrize("kind", ["challenge", "attempt"])
def test_a_frozen_link_comes_whole_through_a_short_link(client, kind):
    scene = client.post("/api/import", data=FROZEN[kind]).json["scene"]
    stored = scene_in(client.post("/api/links", json=scene).json["url"])
    assert stored == scene_in(FROZEN[kind])


def test_a_challenge_file_is_small_hides_what_was_carved_and_opens_again(client):
    maze = maze_json("S.#/#.G") | {"plan": ["!!_", "=!?"]}
    scene = {"maze": maze, "title": "</script><b>", "algorithm": "bfs", "fog": True}
    file = client.post("/api/export/challenge", json=scene).data
    assert len(file) < 50_000
    assert b"</script><b>" not in file
    assert not re.search(rb'(src|href)="(?!data:|#)', file)
    opened = client.post("/api/import", data=file).json["scene"]
    assert opened["maze"]["plan"] == ["??_", "=??"]
    assert (opened["walk"], opened["fog"], opened["title"]) == (True, True, scene["title"])
