import json
import subprocess

import pytest

from tests.support import CLASSIC_RUN, MAZETRACE, maze_json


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


def test_the_classic_maze_takes_another_start_and_goal():
    finished = run("solve", "--json", "--start", "1,2", "--goal", "2,2", check=True)
    assert (json.loads(finished.stdout)["path"], finished.stderr) == ([[1, 2], [2, 2]], "")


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
        (["solve", "--start", "99,99"], "99"),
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


def test_hints_and_notes(tmp_path):
    (tmp_path / "maze.txt").write_text("1 1 0\n0 1 1\n")
    finished = run("solve", tmp_path / "maze.txt", "--wall", "0", "--goal", "1,1", "--start", "0,0")
    assert "221\n120" in finished.stdout
    assert finished.stderr == "Note: Walls are '0'.\n"
