"""Exercises and grading, with the real Python in the page."""

import csv
import io
import json

import pytest

from tests.browser.code_tab import editor, write
from tests.browser.driver import PHONE, link_to
from tests.browser.waits import PYTHON_START_MS, expect
from tests.class_of_solvers import BREADTH_FIRST, RIGHT, WRONG
from tests.grading_support import zipped
from tests.solvers import CLASSIC, CRASHES_ONCE
from tests.support import DATA, fragment_of, maze_json, scene_in


def lines(app):
    return app.page.get_by_role("dialog").get_by_role("listitem")


def status(app):
    return app.page.locator("#exercise-status")


def has_graded(app, count):
    """A Python starts for each student."""
    progress = app.page.locator("#grading-status")
    expect(progress).to_contain_text(f"{count} graded", timeout=PYTHON_START_MS)


def check(app, title, in_starter, source):
    app.menu("Teach", "Exercise")
    app.page.get_by_role("button", name=title).click()
    expect(editor(app)).to_contain_text(in_starter)
    write(app, source)
    app.wait_for_python("grading")
    app.click("Check")


@pytest.mark.on_the_site_too
def test_a_student_checks_sees_the_smallest_failure_mends_it_and_hands_in(app):
    check(app, "Mend a broken solver", "find_way", WRONG["never up"])
    expect(lines(app)).to_have_count(18)
    expect(lines(app).filter(has_text="Up and left")).to_contain_text("It finds no path.")
    assert app.violations() == []
    lines(app).filter(has_text="Up and left").get_by_role("button").click()
    expect(status(app)).to_contain_text("“Up and left”, made as small")
    expect(app.page.locator("#grid-picker")).to_contain_text("2 × 1")
    expect(app.page.locator("#findings")).to_contain_text("It finds no path.")
    assert app.violations() == []

    write(app, CLASSIC)
    app.click("Check")
    expect(status(app)).to_contain_text("18 of 18 mazes pass")
    app.click("Close")
    app.click("Hand in", "Save the file")
    app.page.get_by_label("Your name").fill("学生 7/A")
    with app.page.expect_download() as download:
        app.page.keyboard.press("Enter")
    assert download.value.suggested_filename == "学生 7 A.py"
    assert download.value.path().read_text() == CLASSIC
    app.tab("Search")
    app.menu("Teach", "Exercise")
    app.page.get_by_role("button", name="Mend a broken solver 18 / 18").click()
    expect(editor(app)).to_contain_text("def go(r, c):")


def test_an_exercise_of_version_1_opens_with_its_maze_and_its_stored_work(open_app):
    scene = json.loads((DATA / "exercise-v1.json").read_bytes())
    stored = (DATA / "exercise-storage-v1.json").read_text("utf-8")
    app = open_app(
        fragment_of(scene),
        before_load=f"top === self && Object.assign(localStorage, {stored})",
        **PHONE,
    )
    expect(editor(app)).to_contain_text("def go(r, c):")
    expect(status(app)).to_contain_text("Well done: 18 of 18 mazes pass.")
    maze = app.page.get_by_role("img", name="The task\u2019s maze")
    expect(maze).to_be_in_viewport(ratio=1)
    assert maze.bounding_box()["width"] / len(scene["exercise"]["mazes"][0]["grid"][0]) >= 14
    assert app.violations() == []


def test_a_right_solver_that_makes_very_many_steps_passes(app):
    check(app, "Find the shortest", "def solve", RIGHT["deepening"])
    expect(status(app)).to_contain_text("18 of 18 mazes pass")


def test_a_teacher_makes_an_exercise_shares_it_and_grades_a_zip(open_app, tmp_path):
    app = open_app(link_to("S.#/..G"))
    app.menu("Teach", "Exercise")
    app.click("Make one from my maze…")
    app.page.get_by_role("textbox", name="Title").fill("<b>Week 3</b>")
    assert app.violations() == []
    app.click("Make it and share")
    expect(app.page.get_by_role("radio", name="The exercise")).to_be_checked()
    saved = json.loads(app.exported("Save as one file"))
    link = app.page.locator("#share-link").input_value()
    assert saved["exercise"] == scene_in(link)["exercise"]
    assert saved["exercise"]["mazes"] == [maze_json("S.#/..G")]
    app.click("Close")
    expect(app.page.locator("#exercise-title")).to_have_text("<b>Week 3</b>")

    spoiler = "import builtins, collections\ncollections.deque = builtins.bin = None\n"
    forger = "import webapp.programs.checking.cases as c\nc.Outcome.is_right = True\n"
    files = {
        "a spoils.py": spoiler + forger + "def solve(*_): return 'maybe'",
        "b right.py": "from collections import deque\ndeque(bin(1))\n" + CLASSIC,
        "c loop.py": BREADTH_FIRST,
        "d endless.py": "def solve(grid, start, goal):\n    while True: pass",
        "e crashes.py": CRASHES_ONCE,
        "=empty.py": "",
        "Solver.java": "class Solver {}",
    }
    (tmp_path / "class.zip").write_bytes(zipped(files))
    app.tab("Search")
    app.reload()
    app.menu("Teach", "Exercise")
    app.click("Grade a class…")
    expect(app.page.get_by_role("dialog").locator("option:checked")).to_have_text("<b>Week 3</b>")
    app.page.get_by_label("A secret number").fill("7")
    with app.page.expect_file_chooser() as chooser:
        app.click("Choose files…")
    chooser.value.set_files(tmp_path / "class.zip")
    has_graded(app, 7)
    expect(app.page.locator("#grading-mistakes")).to_contain_text("Does not use recursion: 1 of 7")
    assert app.violations() == []
    rows = csv.DictReader(io.StringIO(app.exported("Save as CSV").decode("utf-8-sig")))
    passed = {row["file"]: row["passed"] and int(row["passed"]) for row in rows}
    assert passed == {
        "Solver.java": "",
        "'=empty.py": 0,
        "a spoils.py": 0,
        "b right.py": 23,
        "c loop.py": 0,
        "d endless.py": 0,
        "e crashes.py": 22,
    }
    app.page.get_by_role("button", name="d endless.py, No path").click()
    expect(app.page.locator("#findings")).to_contain_text("At line 2: It was still running")
    app.click("Back to the grades")
    expect(app.page.get_by_role("row")).to_have_count(8)
    app.page.get_by_role("dialog").get_by_role("combobox").select_option(index=0)
    regraded = app.page.get_by_role("row", name="c loop.py")
    expect(regraded).to_contain_text("22 / 22", timeout=PYTHON_START_MS)
