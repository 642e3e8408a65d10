"""A teacher's own lessons: made on any tab, kept, sent and taught."""

import json
import subprocess
import sys

from tests.browser.code_tab import drop, editor, output
from tests.browser.driver import CLASSROOM_HOST, PHONE, link_to
from tests.browser.lesson_maker import (
    PROJECTOR,
    add_page,
    begin_page,
    call_at,
    card,
    dialog,
    fill,
    finish_page,
    type_answer,
    with_fib,
)
from tests.browser.test_live_class import reads, start_class
from tests.browser.waits import expect
from tests.support import ROOT, fragment_of, maze_json

SAMPLE = ROOT / "tests/data/lesson-v1.json"
MARKUP = "<img src=x onerror=alert(1)> {n} 2**n"


def make_six_pages(app):
    with_fib(app).menu("Teach", "Add to a lesson")
    fill(app, {"Title of the lesson": "Fibonacci", "A few words": f"Two calls. {MARKUP}"})
    finish_page(app)
    choices = {"Choice 1": "Both at once", "Choice 2": "fib(3)", "Choice 3": "fib(2)"}
    begin_page(app, 2, {"A few words": "It needs two values.", "Kind of question": "Choices"})
    fill(app, {"Question": "Which call is first?", **choices, "Number 2 is right": True})
    fill(app, {"Why number 1 is wrong": "Only one call runs at a time."})
    fill(app, {"Explanation (optional)": "Python reads from the left."})
    assert app.violations() == []
    finish_page(app)
    add_page(app, 6, {"Kind of question": "When fib(1) has returned, which call goes on?"})
    begin_page(app, 9, {"Kind of question": "A cell or a node to tap"})
    fill(app, {"Question": "Tap the call that gets this value."})
    app.click("Pick the answer…")
    app.page.mouse.click(*call_at(app, 1.5, 2))
    expect(dialog(app)).to_contain_text("The answer is fib(3)")
    finish_page(app)
    begin_page(app, 2, {"Kind of question": "A typed value", "Question": "What will it print?"})
    fill(app, {"The right answer": "3", "Afterwards": "Jump to the end"})
    finish_page(app)
    add_page(app, 20, {"A few words": "Nine calls for one number."})
    app.click("See its pages")
    expect(dialog(app).get_by_role("listitem")).to_have_count(6)
    assert app.violations() == []


def test_six_pages_are_made_sent_and_taught_by_clicker_to_three_phones(open_app, server):
    maker = open_app(url=server.url.replace("127.0.0.1", CLASSROOM_HOST))
    make_six_pages(maker)
    maker.click("Share a link…")
    field = maker.page.locator("#share-link")
    expect(field).not_to_have_value("")

    teacher = open_app(url=field.input_value(), is_new=True, **PROJECTOR)
    expect(card(teacher)).to_contain_text(MARKUP)
    link = start_class(teacher)
    phones = [open_app(url=link, locale=one, is_new=True, **PHONE) for one in ("en", "en", "zh-CN")]
    ann, bo, chen = phones
    heard = []
    ann.page.on("response", lambda reply: "/api/classes" in reply.url and heard.append(reply))
    expect(dialog(teacher)).to_contain_text("3 joined")
    teacher.press("PageDown")
    teacher.press("p")
    reads(ann, MARKUP)
    expect(ann.page.locator("#listing")).to_be_visible()
    expect(output(ann)).not_to_contain_text("3")
    assert (teacher.violations(), ann.violations()) == ([], [])

    def vote(*answers):
        teacher.press("PageDown")
        reads(teacher, "Open the vote")
        teacher.press("PageDown")
        for phone, answer in zip(phones, answers, strict=True):
            reads(phone, "投票" if phone is chen else "The vote is open")
            answer(phone)
        reads(teacher, "3 of 3 have answered")
        assert (teacher.violations(), chen.violations()) == ([], [])
        teacher.press("PageDown")
        expect(teacher.page.locator(".spread b").first).to_be_visible()

    def reveal(on_projector, for_ann):
        teacher.press("PageDown")
        reads(teacher, on_projector)
        reads(ann, for_ann)
        assert (teacher.violations(), ann.violations()) == ([], [])

    def choosing(name):
        return lambda phone: phone.page.locator("#live-choices").get_by_text(name).click()

    vote(choosing("Both at once"), choosing("fib(3)"), choosing("fib(3)"))
    so_far = "".join(reply.text() for reply in heard if reply.status == 200)
    assert "Which call is first?" in so_far
    assert not any(secret in so_far for secret in ("Only one call", "Python reads", "Nine calls"))
    reveal("Only one call runs at a time.", "Not quite. Only one call runs at a time. Python reads")
    vote(choosing("None: the recursion"), choosing("fib(2)"), choosing("fib(2)"))
    reveal("stop at the base case", "fib(2) goes on")

    def tapping(*place):
        return lambda phone: phone.page.touchscreen.tap(*call_at(phone, *place))

    vote(tapping(1, 1), tapping(1, 2), tapping(1, 2))
    reveal("The commonest mistake: fib(4)", "Not quite. The answer is fib(3).")
    vote(*(lambda phone, one=one: type_answer(phone, one) for one in ("<b>=1", " 3 ", "\uff13")))
    expect(teacher.page.locator(".spread li")).to_have_text(["32", "<b>=11"])
    expect(output(teacher)).to_be_empty()
    reveal("The commonest mistake: <b>=1", "The answer is 3.")
    expect(output(bo)).to_have_text("3")
    teacher.press("PageDown")
    reads(bo, "Nine calls")
    teacher.press("PageDown")
    expect(dialog(teacher)).to_contain_text("A fractal tree")
    assert teacher.violations() == []
    teacher.press("PageDown")
    expect(dialog(teacher)).to_be_hidden()
    assert [one.page.locator("iframe").count() for one in (teacher, *phones)] == [0] * 4


def test_pages_are_moved_copied_deleted_undone_and_play_offline(open_app, tmp_path):
    app = open_app(link_to("S../.#./..G"))
    add_page(app, 1, {"Title of the lesson": "Mixed", "A few words": "A maze"})
    add_page(app, None, {"A few words": "Walk", "What the page is": "A challenge"})
    app.tab("Queens")
    add_page(app, 0, {"A few words": "Queens"})
    app.open_lesson("Two calls")
    app.is_at(2)
    add_page(app, None, {"A few words": "Fib"})
    app.click("See its pages")
    rows = dialog(app).locator(".item > span > span")
    app.click("Move page 3 up", "Copy page 1", "Delete page 3")
    expect(rows).to_have_text(["A maze", "A maze", "Walk", "Fib"])
    app.click("Undo", "Change page 2")
    fill(app, {"Kind of question": "A cell or a node to tap", "Question": "Where next?"})
    app.click("Pick the answer…")
    app.drag((1, 0))
    app.click("Save the page")
    expect(card(app)).to_contain_text("Where next?")
    app.reload()
    app.menu("More for this lesson", "All pages of this lesson…")
    expect(rows).to_have_text(["A maze", "Where next?", "Queens", "Walk", "Fib"])
    (page := tmp_path / "lesson.html").write_bytes(app.exported("Save as a web page"))
    file = app.exported("Save as a file")

    away = open_app(url=page.as_uri(), offline=True, **PHONE)
    away.is_at(1)
    away.click("Next")
    away.page.touchscreen.tap(*away.point(0, 1))
    expect(card(away)).to_contain_text("Not quite. The answer is (1, 0).")
    assert away.violations() == []
    away.click("Next")
    away.is_at(0, of="1,")
    away.click("Next", "Next", "fib(4)")
    expect(card(away)).to_contain_text("Right.")

    other = open_app(is_new=True)
    drop(other, {"lesson.json": file})
    other.page.locator("#import-accept").click()
    expect(card(other)).to_contain_text("A maze")
    other.press("PageDown", 4)
    other.eventually(lambda: other.scene().get("lesson", {}).get("page"), 4)
    other.click("Begin: Walk it")
    expect(other.page.locator("#walk")).to_be_visible()
    assert other.violations() == []
    other.eventually(lambda: other.scene().get("walk"), True)
    other.page.go_back()
    expect(card(other)).to_contain_text("4 / 5")


def test_our_lesson_is_copied_changed_and_backed_up(app, open_app, tmp_path):
    app.open_lesson("Eight queens")
    app.menu("More for this lesson", "Change this page…")
    fill(app, {"Question": "Mine?"})
    app.click("Save the page")
    expect(card(app)).to_contain_text("Mine?")
    app.click("(1, 0)")
    expect(card(app)).to_contain_text("That square is in the first queen's column.")
    app.menu("File", "My work…")
    (backup := tmp_path / "work.json").write_bytes(app.exported("Back up all"))

    other = open_app(is_new=True, **PHONE)
    other.menu("File", "My work…")
    for told in ("1 item was restored", "1 was here already"):
        dialog(other).locator("[type=file]").set_input_files(backup)
        expect(dialog(other)).to_contain_text(told)
    dialog(other).get_by_role("button", name="Eight queens").click()
    expect(card(other)).to_contain_text("Mine?")
    other.menu("More for this lesson", "All pages of this lesson…")
    assert other.violations() == []
    other.click("Change page 1")
    expect(dialog(other).get_by_label("Choice 3")).to_have_value("(1, 2)")
    assert other.violations() == []


def test_a_lesson_in_the_fixed_form_needs_nothing_else(open_app):
    page = {"scene": {"maze": maze_json("S../.#./..G")}, "step": 1, "text": "T", "question": "Q"}
    page |= {"choices": ["a", "b"], "answer": 0, "why": "Because."}
    lesson = {"version": 1, "title": "Plain", "pages": [page, {"step": 3, "text": "Later"}]}
    app = open_app(fragment_of({"lesson": lesson}))
    app.is_at(1)
    app.click("b")
    expect(card(app)).to_contain_text("Not quite. Because.")
    app.click("Next")
    app.is_at(3)
    for bad, told in (({"version": 2}, "newer Mazetrace"), ({"pages": [3]}, "from 1 to 100 pages")):
        app.page.goto(app.page.url.partition("#")[0] + fragment_of({"lesson": lesson | bad}))
        expect(app.notices).to_contain_text(told)


def test_a_lesson_file_of_version_1_opens_with_its_run(app):
    drop(app, {"lesson.json": SAMPLE.read_bytes()})
    app.page.locator("#import-accept").click()
    type_answer(app, "1")
    expect(card(app)).to_contain_text("stop at the base case")
    expect(card(app)).to_contain_text("fact(3) returns 6")
    app.menu("More for this lesson", "Open it in the Code tab")
    expect(editor(app)).to_contain_text("def fact")
    app.click("Back to the lesson")
    expect(card(app)).to_be_visible()
    damaged = json.loads(SAMPLE.read_bytes())
    damaged["lesson"]["runs"] = [{"version": 1}]
    app.page.goto(app.page.url.partition("#")[0] + fragment_of(damaged))
    expect(app.notices).to_contain_text("recorded run is damaged")


def test_a_java_replay_becomes_a_page(java, open_app, tmp_path):
    (source := tmp_path / "Sum.java").write_text(
        "public class Sum {\n  static int sum(int n) {\n    return n == 0 ? 0 : n + sum(n - 1);\n"
        "  }\n  public static void main(String[] a) { System.out.println(sum(3)); }\n}\n"
    )
    replay = tmp_path / "sum.html"
    subprocess.run([sys.executable, "-m", "webapp", "show", source, "--out", replay], check=True)
    shown = open_app(url=replay.as_uri(), is_new=True)
    begin_page(shown, 2, {"Kind of question": "What will sum(3) return?"})
    file = shown.exported("Save as a lesson file")
    app = open_app()
    drop(app, {"sum.json": file})
    app.page.locator("#import-accept").click()
    type_answer(app, "6")
    expect(card(app)).to_contain_text("Right.")
    add_page(app, None, {"Title of the lesson": "Java"})
    assert app.violations() == []


def test_no_page_is_lost_to_an_older_tab_or_to_another_window(open_app):
    app = open_app(is_new=True)
    add_page(app, 1, {"Title of the lesson": "Mine", "A few words": "One"})
    app.click("See its pages")
    dialog(app).get_by_role("button", name="Start").click()
    app.tab("Queens")
    add_page(app, 0, {"A few words": "Two"})
    app.tab("Lessons")
    app.click("Go on with Mine, page 1")
    expect(card(app)).to_contain_text("1 / 2")
    app.menu("More for this lesson", "All pages of this lesson…")
    app.click("Copy page 1")
    other = open_app(beside=app)
    add_page(other, 2, {"A few words": "Three"})
    app.click("Delete page 1")
    expect(dialog(app)).to_contain_text("Another window has changed this lesson")
    expect(dialog(app).locator(".item > span > span")).to_have_text(["One", "One", "Two", "Three"])
    expect(dialog(app).get_by_role("button", name="Undo")).to_be_disabled()
