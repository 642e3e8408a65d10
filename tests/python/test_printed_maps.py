"""`mazetrace watch -`, on the maps that a program in any language prints."""

import json
import subprocess
import sys

import pytest

from tests.solvers import (
    SHUT,
    marks_of,
)
from tests.support import (
    CLASSIC_RUN,
    RECORDED_RUNS,
    command,
    maze_json,
)
from webapp import CLASSIC_MAZE, InputError, Maze, digit_map
from webapp.programs.printed.verdict import judge_maps


def printed_steps(spacing, between):
    """The classic run, printed after each mark."""
    cells = list("".join(digit_map(CLASSIC_MAZE)))
    maps = []
    for op, cell in [(None, None), *zip(CLASSIC_RUN["ops"], CLASSIC_RUN["cells"], strict=True)]:
        if op:
            cells[cell] = "2" if op == "v" else "3"
        maps.append("".join(spacing.join(cells[at : at + 10]) + "\n" for at in range(0, 100, 10)))
    return between.join(maps)


@pytest.mark.parametrize(("spacing", "between"), [("", ""), (" ", "\n"), (", ", "step 12\n7\n")])
def test_printed_maps_replay_a_frame_a_step(spacing, between):
    watched = judge_maps(printed_steps(spacing, between), None, was_cut=False)
    assert [cell for _, cell, _ in marks_of(watched)] == CLASSIC_RUN["cells"]
    assert (watched.report()["ok"], watched.report()["order"]) == (True, "DRLU")


def test_every_recorded_final_map_is_judged_right_and_a_spoilt_one_is_not():
    for run in RECORDED_RUNS:
        maze, final = Maze(**run["maze"]), "\n".join(run["final"])
        report = judge_maps(final, maze, was_cut=False).report()
        assert (report["ok"], report["order"]) == (True, "DRLU")
        if run["found"] and final.count("2") > 2:
            assert not judge_maps(final.replace("2", "3"), maze, was_cut=False).report()["ok"]


def test_a_program_that_crashed_or_never_searched_is_not_right():
    maps = printed_steps("", "\n")
    crashed = judge_maps(
        maps + 'Exception in thread "main" java.lang.StackOverflowError\n', None, False
    )
    assert "It raises StackOverflowError." in crashed.report()["message"]
    assert b"StackOverflowError" in crashed.shown.record.output
    assert judge_maps("\n".join(digit_map(SHUT)), SHUT, False).report()["kind"] == "unclear"


def test_the_output_of_the_page_s_own_program_can_be_piped_in(client, tmp_path):
    maze = maze_json("#####/#..G#/#.#.#/#S..#/#####")
    program = client.post("/api/programs", json={"maze": maze}).json["python"]
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    report = json.loads(command(tmp_path, "watch", "-", "--json", input=printed).stdout)
    assert report["ok"]
    assert "4 moves" in report["message"]
    assert "no map of digits" in command(tmp_path, "watch", "-", input="Exception in thread").stderr


def test_a_map_with_a_spoilt_row_is_refused_and_not_read_as_a_smaller_maze():
    rows = [" ".join(row) for row in CLASSIC_RUN["final"]]
    for spoilt in (["x" + rows[0][1:], *rows[1:]], [rows[0], "", *rows[1:]]):
        with pytest.raises(InputError, match=r"almost a row|one height"):
            judge_maps("\n".join(spoilt), None, was_cut=False)
    as_floats = "\n".join(f"[{row.replace(' ', '. ')}.]" for row in rows)
    assert judge_maps(as_floats, None, was_cut=False).report()["order"] == "DRLU"


@pytest.mark.parametrize(
    "printed",
    [
        "1101\n0111\n0001\n\n7701\n0777\n0007",
        "1101\n0111\n0001\n\n2201\n0222\n0002",
        "0010\n0010\n\n3010\n0010",
    ],
)
def test_marks_that_are_not_understood_get_no_verdict(printed):
    report = judge_maps(printed, None, was_cut=False).report()
    assert not report["ok"]
    assert "no path" not in report["message"]
