"""Exercises on any function, from making one to grading it, with the real Python in the page."""

import csv
import io
import json

import pytest

from tests.browser.code_tab import editor, write
from tests.browser.driver import PHONE
from tests.browser.test_exercises import check, has_graded, lines, status
from tests.browser.waits import expect
from tests.exercise_answers import ANSWERS
from tests.grading_support import zipped
from tests.support import DATA, fragment_of, scene_in

DIGITS = ANSWERS["digits"].model
TEACHER_S_COPY = json.loads((DATA / "exercise-v2.json").read_bytes())


def choose(app, item):
    app.page.locator("#exercise-card").get_by_role("button", name="More").click()
    app.page.locator(":popover-open").get_by_role("button", name=item).click()


def teacher_s_copy(app):
    with app.page.expect_download() as download:
        app.click("Save the teacher\u2019s copy")
    return json.loads(download.value.path().read_bytes())


@pytest.mark.on_the_site_too
def test_a_student_is_led_to_the_wrong_call_and_then_sees_what_is_finished(app, tmp_path):
    check(app, "Count the digits", "def digits(n)", DIGITS.replace("< 10", "<= 10"))
    expect(lines(app).first).to_contain_text("✗ digits(10) returns 1, but should return 2.")
    assert app.violations() == []
    lines(app).filter(has_text="digits(1000)").get_by_role("button").click()
    expect(status(app)).to_contain_text("10 of 13 cases pass. This is the run of digits(1000).")
    expect(app.page.locator("#findings")).to_contain_text("digits(10) returns 1, but should")
    expect(app.narration).to_contain_text("digits(10) returns 1")

    (tmp_path / "mine.py").write_text(DIGITS)
    with app.page.expect_file_chooser() as chooser:
        app.menu("Examples", "Open")
    chooser.value.set_files(tmp_path / "mine.py")
    expect(editor(app)).to_contain_text("n < 10")
    app.click("Check")
    expect(status(app)).to_contain_text("Well done: 13 of 13 cases pass.")
    app.click("Close")
    choose(app, "Back to the starter")
    expect(editor(app)).to_contain_text("pass")
    app.click("Bring back my code")
    expect(editor(app)).to_contain_text("n < 10")
    expect(status(app)).to_contain_text("13 of 13")
    choose(app, "Back to the starter")
    with app.page.expect_download() as download:
        choose(app, "Save the Java starter")
    assert "static int digits(int n) {" in download.value.path().read_text("utf-8")
    choose(app, "All exercises")
    expect(app.page.get_by_role("dialog")).to_contain_text("You have finished 1 of 30.")
    expect(app.button("Count the digits Finished")).to_be_visible()
    assert app.violations() == []


def test_a_teacher_s_link_holds_neither_the_model_answer_nor_a_hidden_case(app, tmp_path):
    app.menu("Teach", "Exercise")
    app.click("Make one from my code…")
    app.page.get_by_label("Model answer").fill("def digits(n):\n    return len(str(n))")
    app.page.get_by_label("Calls, one on each line").fill("digits(4096)\ndigits(7654321)")
    app.click("Work out the results")
    app.wait_for_python("grading")
    expect(app.page.get_by_label("It must use recursion")).to_be_visible()
    expect(app.page.get_by_label("It must use recursion")).not_to_be_checked()
    app.page.get_by_label("It must use recursion").check()
    app.click("Make it and share")
    dialog = app.page.get_by_role("dialog")
    expect(dialog).to_contain_text("cannot be shared, because the model answer fails it")
    app.click("Close")

    app.menu("Teach", "Exercise")
    app.click("Make one from my code…")
    app.page.get_by_label("Model answer").fill(DIGITS)
    assert app.violations() == []
    app.click("Work out the results")
    dialog.get_by_role("combobox", name="digits(7654321)").select_option("Hidden")
    dialog.get_by_role("combobox", name="digits(0)").select_option("Open")
    assert app.violations() == []
    app.click("Change the calls", "Work out the results", "Make it and share")
    expect(app.page.get_by_role("radio", name="The exercise")).to_be_checked()
    saved = json.loads(app.exported("Save as one file"))
    for scene in (saved, scene_in(app.page.locator("#share-link").input_value())):
        assert scene["exercise"] == {
            "version": 2,
            "uid": saved["exercise"]["uid"],
            "function": "digits",
            "starter": "def digits(n):\n    pass\n",
            "recursion": True,
            "cases": [{"args": [4096], "returns": 4}, {"args": [0], "returns": 1}],
        }
        assert "// 10" not in str(scene)
    app.click("Close")
    hidden = teacher_s_copy(app)["exercise"]["cases"][-1]
    assert hidden == {"args": [7654321], "returns": 7, "hidden": True}

    learnt = "def digits(n):\n    return 4 * digits(0) if n else 1"
    files = {"a_1_91_work.py": f"import aid\n{DIGITS}", "a_1_92_aid.py": "", "b_2_93_x.py": learnt}
    (tmp_path / "class.zip").write_bytes(zipped({**files, "b_2_94_notes.pdf": ""}))
    app.menu("Teach", "Exercise")
    app.click("Grade a class…")
    with app.page.expect_file_chooser() as chooser:
        app.click("Choose files…")
    chooser.value.set_files(tmp_path / "class.zip")
    has_graded(app, 2)
    expect(dialog).to_contain_text("b_2_94_notes.pdf is not a program")
    rows = csv.DictReader(io.StringIO(app.exported("Save as CSV").decode("utf-8-sig")))
    assert [(row["passed"], row["Hidden case 1"]) for row in rows] == [
        ("3", "ok"),
        ("2", "wrong-value"),
    ]


def test_a_frozen_teacher_s_copy_opens_and_its_hidden_case_leaves_the_address(open_app):
    scene = {name: value for name, value in TEACHER_S_COPY.items() if name != "mazetrace"}
    app = open_app(fragment_of(scene), **PHONE)
    app.wait_for_python("grading")
    expect(app.notices).to_contain_text("keeps 1 hidden case")
    expect(app.page.locator("#exercise-sample")).to_contain_text("digits(4096) returns 4")
    app.page.wait_for_url(lambda url: "hidden" not in str(scene_in(url) or "hidden"))
    assert teacher_s_copy(app) == TEACHER_S_COPY
    write(app, DIGITS.replace("if n", "while n"))
    app.click("Check")
    expect(lines(app).first).to_contain_text("At line 2: The answer is right, but this exercise")


@pytest.mark.parametrize(
    ("cases", "words"),
    [
        ([], "the exercise has no cases"),
        ([{"args": [], "returns": 3**35}], "too long for a browser"),
    ],
)
def test_a_broken_exercise_says_what_is_wrong_as_it_opens(open_app, cases, words):
    exercise = {"version": 2, "function": "f", "cases": cases}
    app = open_app(fragment_of({"algorithm": "program", "source": "", "exercise": exercise}))
    expect(status(app)).to_contain_text(words)
