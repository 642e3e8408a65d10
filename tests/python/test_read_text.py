import csv
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.python.damage import maze_or_none
from tests.python.reference import least_to_goal
from tests.python.strategies import mazes
from tests.support import RECORDED_RUNS, SHARED_MAZES, fragment_of, maze_json, maze_of
from webapp import CLASSIC_MAZE, InputError, Maze, digit_map, solve
from webapp.cli import main
from webapp.exports import export
from webapp.readers import read_file
from webapp.readers.reading import Hints

BLOCKS = "#####/#S#.#/#..G#/#####"
ROOMS = "#######/#S..#.#/###.#.#/#....G#/#######"
SAMPLES = {
    "own": ("#####\n#S#.#\n#..G#\n#####", BLOCKS),
    "letters": ("XXXXX\nXAXOX\nXOOBX\nXXXXX", BLOCKS),
    "pacman": ("%%%%%\n%P% %\n% G.%\n%%%%%", BLOCKS),
    "size line": ("4 5\n+++++\n+S+ +\n+  F+\n+++++", BLOCKS),
    "spaced": ("# # # # #\n# S # . #\n# . . E #\n# # # # #", BLOCKS),
    "drawn solution": ("#####\n#S# #\n#**G#\n#####", BLOCKS),
    "doubled": (
        "██████████\n██S ██  ██\n██      ██\n██████████".replace("    ██\n██", "  G ██\n██"),
        BLOCKS,
    ),
    "half blocks": ("█▀█▀█\n█▄▄▄█", BLOCKS),
    "ragged": ("S #\n#\n#G#", "S.#/#../#G#"),
    "packed": ("11111\n10101\n10001\n11111", BLOCKS),
    "digits under a size": ("4 5\n1 1 1 1 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1", BLOCKS),
    "csv": ("1,1,1,1,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1", BLOCKS),
    "semicolons": ("1;1;1;1;1;\n1;0;1;0;1;\n1;0;0;0;1;\n1;1;1;1;1;", BLOCKS),
    "tabs": ("1\t1\t1\t1\t1\n1\t2\t1\t0\t1\n1\t0\t0\t3\t1\n1\t1\t1\t1\t1", BLOCKS),
    "numpy": (
        "[[1. 1. 1. 1. 1.]\n [1. 0. 1. 0. 1.]\n [1. 0. 0. 0. 1.]\n [1. 1. 1. 1. 1.]]",
        BLOCKS,
    ),
    "savetxt": ("0.00e+00 1.00e+00 0.00e+00\n0.00e+00 0.00e+00 0.00e+00", "S#./..G"),
    "pandas": (",0,1,2\n0,0,1,0\n1,0,0,0", "S#./..G"),
    "pandas with no index": ("0,1,2\n0,1,0\n0,0,0", "S#./..G"),
    "minus one": ("0 -1 0\n0 0 0", "S#./..G"),
    "contest": ("3 4\n0 0 2 3\n0 1 0 0\n0 0 0 1\n1 1 0 0", "S#../...#/##.G"),
    "contest with ends after": ("2 3\n0 1 0\n0 0 0\n1 1\n2 3", "S#./..G"),
    "target": ("2 3\nT#.\n..S", "G#./..S"),
    "underlined": ("-----\nS#.\n..G\n-----", "S#./..G"),
    "long string": ('maze = """S#.\n..G"""', "S#./..G"),
    "ends in line": ("maze = [[0,1,0],[0,0,0]], start = [0,2], destination = [1,0]", ".#S/G.."),
    "ends in json": ('{"maze": [[0,1,0],[0,0,0]], "start": [0,2], "end": [1,0]}', ".#S/G.."),
    "ends together": ("m = [[0,1,0],[0,0,0]]\nstart, end = (0, 2), (1, 0)", ".#S/G.."),
    "legend": ("# 1 = open, 0 = wall\nmaze = [[1,0,1],\n[1,1,1]]", "S#./..G"),
    "box with a bare line": (
        "┌───┬───┐\n│   │   │\n│   ╵   │\n│       │\n└───────┘",
        "#####/#S#.#/#.#.#/#..G#/#####",
    ),
    "excel": ("sep=;\n0;1;0\n0;0;0", "S#./..G"),
    "json": ('{"maze": [[1,1,1,1,1],[1,0,1,0,1],[1,0,0,0,1],[1,1,1,1,1]]}', BLOCKS),
    "flat c": ("int m[2][3] = {0,1,0, 0,0,0}; /* {1,1} */", "S#./..G"),
    "java": (
        "int[] dx = {0, 1};\nint[][] m = new int[][] {"
        "\n  {0, 1, 0}, // {9}\n  {0, 0, 0}};\nint[] end = {0, 2};",
        "S#G/...",
    ),
    "strings": ('maze = [\n  "#####",\n  "#S# #",  # top\n  "#  G#",\n  "#####",\n]', BLOCKS),
    "plus": ("+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+", ROOMS),
    "micromouse": (
        "o---o---o---o\n| S     |   |\no---o   o   o\n|         G |\no---o---o---o",
        ROOMS,
    ),
    "box": ("┌───┬─┐\n├─╴ ╵ │\n└─────┘", ROOMS),
    "tall box": (
        "╔═══════╦═══╗\n║ S     ║   ║\n╠════   ║   ║\n║         G ║\n╚═══════════╝",
        ROOMS,
    ),
    "underscores": (" _ _ _\n|_  | |\n|_ _ _|", ROOMS),
    "hex": ("D3B\nD46\n\n0,0\n2,1\nESE", ROOMS),
    "pyamaze": (
        '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n'
        '"(2, 2)",1,1,1,0\n"(1, 3)",0,0,0,1\n"(2, 3)",0,1,1,0',
        ROOMS,
    ),
    "moving ai": ("type octile\nheight 4\nwidth 5\nmap\n@@@@@\nT.@GT\nT..ST\n@@@@@", BLOCKS),
    "two is wall": ("2 2 2 2 2\n2 0 2 0 2\n2 0 0 0 2\n2 2 2 2 2", BLOCKS),
    "one is open": ("1,0,1,1\n1,1,1,0\n0,0,1,1", "S#../...#/##.G"),
    "one is open, with ends": ("m = [[1,0,1],[1,1,1]]\nsrc = (0, 2)\ndest = (1, 0)", ".#S/G.."),
    "a legend for one": ("1 means open\n101\n111", "S#./..G"),
    "zeros and spaces": ("00000\n0 0 0\n0   0\n00000", BLOCKS),
    "lettered columns": ("A;B;C\n0;1;0\n0;0;0", "S#./..G"),
    "numbered from one": (",1,2,3,4\n1,0,1,0,0\n2,0,0,0,0", "S#../...G"),
    "quoted rows": ("'#####',\n'#S#.#',\n'#..G#',\n'#####'", BLOCKS),
    "words as cells": ("#,#,#,#,#\n#,Start,#,,#\n#,,,End,#\n#,#,#,#,#", BLOCKS),
    "ends on the size line": ("4 5 1 1 2 3\n#####\n#.#.#\n#...#\n#####", BLOCKS),
    "ends from one": ("4 5\n3 4\n2 2\n#####\n#.#.#\n#...#\n#####", "#####/#G#.#/#..S#/#####"),
    "width first": ("5 4\n3 1\n1 2\n#####\n#.#.#\n#...#\n#####", "#####/#.#S#/#G..#/#####"),
    "named ends": ("Start: 0 2\nExit: 1 0\n.#.\n...", ".#S/G.."),
    "entrance": (
        'maze = [["+","+","+"],[".",".","."],["+","+","+"]], entrance = [1,2]',
        "###/G.S/###",
    ),
    "points": (
        "int[][] m = {{0,1,0},{0,0,0}};\nPoint start = new Point(0, 2), end = new Point(1, 0);",
        ".#S/G..",
    ),
    "matlab": (
        "m = [0 1 0 0; 0 0 0 0; 0 0 0 0]; % 2 is free\nstart = [1 3];\ngoal = [2 1];",
        ".#S./G.../....",
    ),
    "rooms as ends": (
        "start = (0, 0)\nend = (1, 2)\n+-+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+-+",
        ROOMS,
    ),
    "emoji": ("🌲🌲🌲🌲🌲\n🌲🐭🌲🟫🌲\n🌲🟫🟫🧀🌲\n🌲🌲🌲🌲🌲", BLOCKS),
    "full width": ("▉▉▉▉▉\n▉\u3000▉\u3000▉\n▉\u3000\u3000\u3000▉\n▉▉▉▉▉", BLOCKS),
    "two spaces to a block": ("■■■■■\n■  ■  ■\n■      ■\n■■■■■", BLOCKS),
    "a line of spaces": ("#####\n#S#.#\n  \n#..G#\n#####", BLOCKS),
    "an open edge": ("     \n #S# \n #G# \n     ", "...../.#S#./.#G#./....."),
    "an indented maze": ("    S# \n      G", "S#./..G"),
    "wall bits": ("11 6 7\n11 8 12", ROOMS),
    "door bits": ("4 10 2\n4 13 9", ROOMS),
    "pyamaze, moved": (
        ',N,S,cell,E,W\n0,0,0,"(1, 1)",1,0\n1,0,0,"(2, 1)",1,0\n2,0,1,"(1, 2)",0,1\n'
        '3,1,0,"(2, 2)",1,1\n4,0,1,"(1, 3)",0,0\n5,1,0,"(2, 3)",0,1',
        ROOMS,
    ),
    "num": (
        "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 0 1 0\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1",
        "#######/#..G#.#/###.#.#/#S.G..#/#######",
    ),
    "two gaps": ("#.###\n#...#\n###.#", "#S###/#...#/###G#"),
    "a start and gaps": ("#.###\n..S.#\n###.#", "#G###/G.S.#/###G#"),
    "link": (f"See http://localhost/{fragment_of({'maze': maze_json(BLOCKS)})}.", BLOCKS),
}


def saved_otherwise(text):
    """The same file as other people and programs would save it."""
    lines = text.splitlines()
    yield "\r\n".join(lines).encode("utf-8-sig")
    yield "\r".join(lines).encode("utf-16")
    yield "\n".join(lines).encode("utf-16-le")
    yield "\n".join(["", "", *lines, "", ""]).encode()
    yield "\n\n".join(lines).encode()
    yield "\n".join(["Maze 1 (week 3)", *lines]).encode()
    yield "\n".join(["第一个迷宫:", "", *lines]).encode("gb18030")
    with suppress(UnicodeEncodeError):
        yield "\n".join(["Größe: klein", *lines]).encode("cp1252")
    yield "\n".join(["```text", *lines, "```"]).encode()


@pytest.mark.parametrize("name", SAMPLES)
def test_each_family_however_it_is_saved(name):
    text, picture = SAMPLES[name]
    for data in [text.encode(), *saved_otherwise(text)]:
        assert read_file(data).maze == maze_of(picture), data


def shared_files():
    if not SHARED_MAZES.exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason="no mazes in ../shared"))]
    with (SHARED_MAZES / "index.tsv").open(encoding="utf-8") as index:
        rows = csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [pytest.param(row, id=row["file"]) for row in rows if ".map" not in row["file"]]


@pytest.mark.parametrize("row", shared_files())
def test_a_real_file_gives_its_answer(client, row):
    def read(data):
        return client.post(f"/api/import?{row['hints']}", data=data).json

    data, answer = (SHARED_MAZES / row["file"]).read_bytes(), row["shortest_moves"]
    reply = read(data)
    if "refuse" in answer:
        assert reply["error"]["code"] == "no_grid"
        return
    assert solve(Maze(**reply["maze"]), "bfs").cost == (
        None if answer == "no path" else int(answer)
    )
    if reply["format"] != "picture":
        for other in saved_otherwise(data.decode()):
            assert read(other).get("maze") == reply["maze"], other[:80]


@pytest.mark.parametrize(
    "run", [run for run in RECORDED_RUNS if run["found"] and run["ops"] != "v"]
)
def test_a_map_printed_after_a_search_opens_as_a_maze_that_gives_that_map(run):
    printed = "After the search:\n" + "\n".join(map(" ".join, run["final"]))
    maze = read_file(printed.encode()).maze
    assert list(maze.grid) == run["maze"]["grid"]
    assert digit_map(maze, solve(maze).trace) == run["final"]


def test_what_the_command_prints_opens_as_its_maze(capsys):
    main(["solve"])
    assert read_file(capsys.readouterr().out.encode()).maze == CLASSIC_MAZE


def test_the_notes_own_up_to_each_guess():
    assert read_file(b"Week 3\n010\n000").as_json()["notes"] == [
        "1 is read as wall and 0 as open.",
        "Skipped the words 'Week 3'.",
        "Nothing is marked, so the first and last open cells are start and goal.",
    ]


def test_a_start_that_could_not_be_read_is_mentioned():
    notes = read_file(b"int startX = 0, startY = 2;\nint m[2][3] = {{0,1,0},{0,0,0}};").notes
    assert "The file speaks of a start in a form that could not be read." in map(str, notes)


def test_hints_override_guesses(client):
    reply = client.post("/api/import?wall=0&start=1,1&goal=0,0&goal=1,2", data=b"110\n011").json
    assert reply["maze"] == maze_json("G.#/#SG")
    assert read_file(b"110\n011", Hints(swap=True)).maze == maze_of("S.#/#.G")
    assert "ROW,COL" in client.post("/api/import?start=here", data=b"00").json["error"]["message"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "no grid"),
        (b"Dear class, here is your homework.", "no grid"),
        (b"555-2368", "one line"),
        (b"2026-12-26", "one line"),
        (b"555-2368\n555-7777\n555-4468", "among"),
        (b"[3,12]\n(0,0)\n(4,0,1,2)", "not a list of places"),
        (b'{"maze": [[0, 1] [0, 0]]}', "mistake in line 1, at or before"),
        (b"SS.\n#.G", "2 starts"),
        (b"#?#\n#!#", "among '!', '?'"),
        (b"0 1 4\n4 0 0", "among '4'"),
        (b"0 1 0\n0 0\n1 0 0", "row 1 has 2 cells"),
        (b"0,1\n0,12", "row 1, column 1 holds '12'"),
        (b"NaN,1,1,1\n1,0,0,1\n1,1,1,1", "row 0, column 0 holds 'NaN'"),
        (b"0,1,0\n0,,0", "row 1, column 1 is empty"),
        (b"########\n#S\t#\n#E     #", "row 1 holds a tab"),
        (b"7 9\n#S#\n#G#", "looks like a size"),
        (b"First\n#S#\n#G#\nSecond\nS#.\n..G", "2 grids"),
        (b"111\n111", "every cell was read as a wall"),
        (b"+--+-+\n|  | |\n+--+-+", "do not line up"),
        (b"D3B\nC46\n\n0,0\n2,1", "disagree"),
        (b"type octile\nheight 9\nwidth 2\nmap\n..", "another size"),
        (b"type octile\nheight 99999\nwidth 2\nmap\n..", "the limit is 2,048"),
        (b'{"mazetrace": 2, "maze": {}}', "update Mazetrace"),
        (fragment_of({"maze": maze_json(BLOCKS)}).encode()[:40], "cut off"),
        (b"%PDF-1.4\n\xff\xff\x00\x00\x00\x00", "not text"),
        (b"#" * 8_000_001, "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubt_is_named(data, words):
    with pytest.raises(InputError, match=words.replace("?", r"\?")):
        read_file(data)


@st.composite
def damaged_samples(draw):
    text = draw(st.sampled_from([text for text, _ in SAMPLES.values()]))
    for _ in range(draw(st.integers(1, 3))):
        at, cut = draw(st.integers(0, len(text))), draw(st.integers(0, 12))
        text = (
            text[:at] + draw(st.text('#.S01 9,;\t\n|_-+[]{}"─▀²=', max_size=3)) + text[at + cut :]
        )
    return text.encode()


@settings(max_examples=1500)
@given(
    st.binary(max_size=40) | st.text(max_size=20).map(str.encode) | damaged_samples(), st.booleans()
)
def test_any_bytes_give_a_maze_or_a_named_error(data, swap):
    maze = maze_or_none(data, Hints(swap=swap))
    if maze and data.decode(errors="ignore").encode() == data:  # Only here is 0x0A a line's end.
        assert maze_or_none(data.replace(b"\n", b"\r\n"), Hints(swap=swap)) == maze


@pytest.mark.parametrize("kind", ["text", "python", "java", "c"])
@settings(max_examples=300)
@given(mazes(side=5))
def test_an_exported_maze_reads_back_the_same(kind, maze):
    assert read_file(export(kind, {"maze": vars(maze)}).encode()).maze == maze


def test_the_python_literal_is_python():
    names = {}
    exec(export("python", {"maze": maze_json("S#/5G")}), names)
    assert (names["maze"], names["start"], names["goals"]) == ([[0, 1], [5, 0]], (0, 0), [(1, 1)])


@pytest.mark.skipif(not SHARED_MAZES.exists(), reason="no mazes in ../shared")
def test_a_moving_ai_map_has_its_published_lengths():
    *_, x, y, goal_x, goal_y, length = (SHARED_MAZES / "arena.map.scen").read_text().split()
    hints = Hints(start=(int(y), int(x)), goals=((int(goal_y), int(goal_x)),))
    maze = read_file((SHARED_MAZES / "arena.map").read_bytes(), hints).maze
    assert least_to_goal(maze, diagonal=True) == pytest.approx(float(length), rel=1e-5)


def test_a_scene_file_keeps_its_settings():
    scene = {"maze": maze_json("S.G"), "algorithm": "astar", "weight": 2, "title": "A", "step": 3}
    read = read_file(json.dumps({"mazetrace": 1, **scene}).encode()).scene.as_json()
    assert json.loads(json.dumps(read)) == scene
