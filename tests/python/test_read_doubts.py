"""A file opens rightly, or the doubt is named with advice that settles it."""

import csv
import json
import re
import shlex
from urllib.parse import parse_qsl

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.python.reference import least_to_goal
from tests.support import SHARED_DATA, maze_json, maze_of
from webapp import InputError, Maze
from webapp.cli import main
from webapp.puzzles.maze.generators import generate
from webapp.readers import read_file
from webapp.readers.doubt import DoubtError
from webapp.readers.reading import Hints, hints_from

INPUTS = SHARED_DATA / "inputs"


def shared_inputs():
    if not INPUTS.exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason="no inputs in ../shared"))]
    with (INPUTS / "index.tsv").open(encoding="utf-8") as index:
        return [pytest.param(row, id=row["file"]) for row in csv.DictReader(index, delimiter="\t")]


def summary(maze):
    maze = Maze(**maze)
    start, *goals = (f"{row},{col}" for row, col in [maze.start, *maze.goals])
    return [
        str(maze.rows),
        str(maze.cols),
        start,
        " ".join(goals),
        f"{least_to_goal(maze) or 0:.0f}",
    ]


@pytest.mark.parametrize("row", shared_inputs())
def test_a_shared_input_opens_rightly_or_its_advice_leads_there(client, row):
    data = (INPUTS / row["file"]).read_bytes()
    right = [row[name] for name in ("rows", "cols", "start", "goals", "moves")]
    reply = client.post("/api/import", data=data).json
    if "error" not in reply:
        assert summary(reply["maze"]) == right
    elif row["file"] == "rectangles.txt":  # One course's own format.
        assert "list of places" in reply["error"]["message"]
    else:
        assert row["may_ask"] == "yes"
        queries = re.findall(r"^  (\S+)", reply["error"]["message"], re.MULTILINE)
        advised = [client.post(f"/api/import?{query}", data=data).json for query in queries]
        assert right in [summary(one["maze"]) for one in advised]


def doubt_about(data, hints=None):
    try:
        return read_file(data, hints).doubt
    except DoubtError as error:
        return error.doubt


@st.composite
def doubtful_files(draw):
    alphabet = draw(st.sampled_from(["01", "02", "014", "# ", "ab", "⬛⬜", "#.?", "0 "]))
    height, width = draw(st.integers(3, 5)), draw(st.integers(3, 5))
    cells = draw(st.lists(st.sampled_from(alphabet), min_size=25, max_size=25))
    for mark in draw(st.sampled_from(["", "SG", "SSG", "☂♞", "☂"])):
        cells[draw(st.integers(0, height * width - 1))] = mark
    rows = ["".join(cells[row * width : (row + 1) * width]) for row in range(height)]
    ends = " ".join(str(draw(st.integers(1, 2))) for _ in range(4))
    header = draw(st.sampled_from([[], [], [f"{height} {width} {ends}"]]))
    return "\n".join(header + rows).encode()


@settings(max_examples=600)
@given(doubtful_files())
def test_the_flags_of_a_choice_give_that_maze_and_end_the_doubt(data):
    try:
        doubt = doubt_about(data)
    except InputError:
        doubt = None
    for choice in doubt.choices if doubt else []:
        given_as = dict(choice.flags)
        goals = [value for name, value in choice.flags if name == "goal"]
        settled = read_file(data, hints_from(given_as, goals))
        assert (settled.maze, settled.doubt) == (choice.maze, None)


def test_the_command_names_the_doubt_and_its_flags_work(tmp_path, capsys):
    file = tmp_path / "maze.txt"
    file.write_text("4 4\n2 2\n3 3\n....\n....\n.#..\n....")
    with pytest.raises(SystemExit):
        main(["solve", str(file)])
    question, *lines = capsys.readouterr().err.splitlines()
    assert question == "mazetrace: Where are the start and the goal? Add one of these:"
    paths = {}
    for line in lines:
        flags, label = line.strip().split("  ")
        main(["solve", str(file), "--json", *shlex.split(flags)])
        path = json.loads(capsys.readouterr().out)["path"]
        paths[re.search(r"from \d", label)[0]] = [path[0], path[-1]]
    assert paths == {"from 0": [[2, 2], [3, 3]], "from 1": [[1, 1], [2, 2]]}


def test_a_usual_reading_opens_and_the_other_is_named(client):
    reply = client.post("/api/import", data=b"2 1 1\n1 1 0\n0 1 3").json
    assert reply["maze"] == maze_json("S##/##./.#G")
    assert "Which cells are the walls?" in reply["notes"][-1]
    assert "\n  wall=0  (0 is read as wall" in reply["notes"][-1]
    other = reply["doubt"]["choices"][1]
    assert (parse_qsl(other["query"]), other["maze"]) == ([("wall", "0")], maze_json("S../..#/#.G"))


@settings(max_examples=200)
@given(st.integers(0, 999), st.integers(2, 6), st.sampled_from(["10", "#.", "# ", "20", "⬛⬜"]))
def test_a_maze_with_no_route_opens_as_one(seed, rooms, alphabet):
    maze = generate("kruskal", {"rows": 2 * rooms + 1, "cols": 9, "seed": seed}).maze
    rows = [list(row) for row in maze.grid]
    rows[-2][-3] = rows[-3][-2] = "#"
    blocked = Maze(["".join(row) for row in rows], maze.start, maze.goals)
    text = "\n".join(blocked.grid).translate(str.maketrans("#.", alphabet))
    assert read_file(text.encode()).maze == blocked


@settings(max_examples=300)
@given(st.lists(st.text("01", min_size=5, max_size=5), min_size=3, max_size=6))
def test_a_field_from_corner_to_corner_keeps_1_as_its_wall_with_or_without_a_route(rows):
    rows[0], rows[-1] = "0" + rows[0][1:], rows[-1][:-1] + "0"
    assume("".join(rows).count("1") < 0.6 * 5 * len(rows))
    grid = read_file("\n".join(rows).encode()).maze.grid
    assert list(grid) == [row.translate(str.maketrans("10", "#.")) for row in rows]


def test_swap_still_opens_a_file_in_which_1_is_open():
    data = b"1011\n1110\n0011"
    assert (
        read_file(data, Hints(swap=True)).maze == read_file(data).maze == maze_of("S#../...#/##.G")
    )


def test_a_mistyped_start_is_an_error_and_no_reason_to_swap_the_walls():
    with pytest.raises(InputError, match=r"start \(0, 0\) is on a wall"):
        read_file(b"11111\n10001\n10101\n10001\n11111", Hints(start=(0, 0)))


def test_a_size_line_settles_the_edge():
    rows = "\n #S#\n #G#"
    assert read_file(f"2 4{rows}".encode()).maze == maze_of(".#S#/.#G#")
    assert read_file(f"2 3{rows}".encode()).maze == maze_of("#S#/#G#")


@pytest.mark.parametrize(
    ("data", "note"),
    [
        (b"   #S #\n   # G#", "left out as a margin"),
        (b"#S #\n# ##\n\n# G#\n####", "Skipped 1 empty line."),
        (b"A,B,C\n0,1,0\n0,0,0", "names the columns"),
        (b"2 3 7\nS#.\n..G", "Skipped the numbers [7]"),
    ],
)
def test_whatever_is_cut_off_is_noted(data, note):
    assert note in " ".join(map(str, read_file(data).notes))


def test_a_western_title_is_not_garbled():
    notes = read_file("Labyrinthe n°1 – départ\nS#.\n..G".encode("cp1252")).notes
    assert "n°1 – départ" in " ".join(map(str, notes))


def test_broken_json_is_explained_in_chinese(client):
    error = client.post("/api/import", data=b'{"maze":\n [[0, 1] [0]]}').json["error"]
    assert (
        error["translations"]["zh"] == "这不是有效的 JSON：第 2 行有错误，位置在 '[0]]}' 处或之前"
    )
