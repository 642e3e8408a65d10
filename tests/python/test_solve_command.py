import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import CLASSIC_RUN, MAZETRACE, maze_json, maze_of
from webapp import InputError, Maze
from webapp.readers import read_scene


def run(*arguments, **options):
    return subprocess.run([*MAZETRACE, *arguments], capture_output=True, text=True, **options)


def test_prints_the_classic_map_before_and_after():
    lines = run("solve", check=True).stdout.splitlines()
    before = [row.replace("#", "1").replace(".", "0") for row in CLASSIC_RUN["maze"]["grid"]]
    assert [line for line in lines if line.isdigit()] == before + CLASSIC_RUN["final"]
    assert lines[-1] == "Found a path of 16 moves: 25 visited, 8 dead ends."


def test_json_is_the_reply_of_the_api(client):
    reply = client.post("/api/solve", json={"maze": CLASSIC_RUN["maze"], "order": "RDLU"}).json
    assert json.loads(run("solve", "--json", "--order", "rdlu").stdout) == reply


def test_no_path_is_not_a_failure():
    assert "No path: 1 visited, 1 dead end." in run("solve", "-", input="S#G", check=True).stdout


def test_a_scene_file_brings_its_options(tmp_path):
    file = tmp_path / "scene.json"
    file.write_text(json.dumps({"maze": maze_json("S./.G"), "order": "RDLU"}))
    assert json.loads(run("solve", file, "--json").stdout)["path"][1] == [0, 1]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solve", "missing.txt"], "cannot read missing.txt"),
        (["solve", "--order", "XYZ"], "order must be"),
        (["solve", "--algorithm", "magic"], "no algorithm 'magic'"),
        (["--port", "70000"], "0 to 65535"),
    ],
)
def test_a_mistake_gets_a_message_and_no_traceback(arguments, words):
    finished = run(*arguments)
    assert finished.returncode == 2
    assert words in finished.stderr
    assert "Traceback" not in finished.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text", ["S.#\n#2G", "\r\nS.# \r\n#2G\r\n\r\n", json.dumps(maze_json("S.#/#2G"))]
)
def test_encodings_and_line_ends_change_nothing(text, encoding):
    assert read_scene(text.encode(encoding)).maze == maze_of("S.#/#2G")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"```text\nS.G\n```", "row 0, column 0 holds '`'"),
        (b"..G", "one S"),
        (b"SSG", "but has 2"),
        (b"S..", "needs a G"),
        (b"S\xffG", "not UTF-8"),
    ],
)
def test_a_doubtful_file_is_refused(data, words):
    with pytest.raises(InputError, match=words):
        read_scene(data)


@given(st.binary(max_size=30) | st.text('SG#.\n {}"', max_size=12).map(str.encode))
def test_any_bytes_give_a_maze_or_a_named_error(data):
    try:
        outcome = read_scene(data).maze
    except InputError as error:
        outcome = error.code
    assert isinstance(outcome, Maze) or outcome.isidentifier()
