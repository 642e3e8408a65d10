"""One list and one backup of all the user's work, which someone else's work never changes."""

import json

from tests.browser.code_tab import editor, write
from tests.browser.driver import PHONE, link_to
from tests.browser.test_exercises import status
from tests.browser.test_keeping import FILL_STORAGE, restore, rows
from tests.browser.test_walk import reads, shared_link, walk
from tests.browser.waits import expect
from tests.support import fragment_of

EXERCISE = {"version": 2, "function": "f", "starter": "#", "cases": [{"args": [], "returns": 1}]}


def exercise_with(source):
    return fragment_of({"algorithm": "program", "source": source, "exercise": EXERCISE})


def test_every_kind_is_listed_renamed_deleted_and_restored_in_another_browser(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((0, 1))
    app.visit(app.page.url.partition("#")[0] + exercise_with("#"))
    write(app, "# Mine\nf = lambda: 1")
    app.click("File", "My work…")
    expect(rows(app)).to_have_count(3)
    assert app.violations() == []
    for kind, title in [("My programs", "Try 1"), ("My exercises", "Week 1")]:
        app.page.get_by_label("What to list").select_option(label=kind)
        expect(rows(app)).to_have_count(1)
        app.click("Rename")
        app.page.keyboard.type(f"{title}\n")
    app.click("Delete", "Bring back")
    backup = app.exported("Back up all")

    other = open_app(**PHONE)
    other.click("File", "My work…")
    restore(other, backup)
    expect(rows(other)).to_have_count(3)
    expect(rows(other).filter(has_text="Try 1")).to_contain_text("Program")
    assert other.violations() == []
    rows(other).filter(has_text="Week 1").click()
    expect(editor(other)).to_contain_text("lambda: 1")


def test_a_classmate_s_link_changes_neither_my_answer_nor_my_score(open_app):
    app = open_app(exercise_with("#"))
    app.wait_for_python("grading")
    home = app.page.url.partition("#")[0]
    write(app, "f = lambda: 1")
    app.click("Check", "Close")
    app.visit(home + exercise_with("f = lambda: 2"))
    expect(app.notices).to_contain_text("Your own answer and score stay")
    app.click("Check", "Close")
    expect(status(app)).to_contain_text("0 of 1")
    app.visit(home + exercise_with("#"))
    expect(editor(app)).to_contain_text("lambda: 1")
    expect(status(app)).to_contain_text("1 of 1")
    expect(app.notices).not_to_contain_text("Your own answer")


def test_a_program_that_has_no_room_keeps_its_notice_and_its_text_until_it_is_saved(app):
    app.tab("Code")
    app.page.evaluate(FILL_STORAGE)
    write(app, "# No room")
    app.reload()
    expect(app.notices).to_contain_text("no room for some of your code")
    app.menu("Examples", "New")
    app.page.evaluate("localStorage.removeItem('filler')")
    app.notices.get_by_role("button", name="My work…").click()
    expect(rows(app)).to_contain_text(["No room"])
    app.click("Close")
    expect(app.notices).not_to_contain_text("no room")
    assert "# No room" in app.page.evaluate("JSON.stringify(localStorage)")


def test_a_walk_changes_nothing_of_its_drawing_but_a_title_that_the_author_types(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((1, 0))
    app.tab("Draw")
    app.click("Walk it")
    reads(app, "Go from S to the flag")
    walk(app, "RRD")
    reads(app, "You made it")
    app.click("Send my attempt…")
    app.page.get_by_text("Title and note").click()
    app.page.get_by_role("dialog").get_by_label("Title", exact=True).fill("Short")
    attempt = shared_link(app)
    app.click("Replay", "File", "Export…")
    saved = app.exported("Scene file")
    assert json.loads(saved)["walked"] == "RRD"
    imported = app.page.request.post(attempt.partition("#")[0] + "api/import", data=saved).json()
    assert imported["scene"]["walked"] == "RRD"
    app.click("Close")
    app.tab("Search")
    app.eventually(
        lambda: [app.scene().get(key) for key in ("algorithm", "title")], ["backtrack", "Short"]
    )


def test_a_shape_keeps_its_outline_its_title_and_its_note_through_a_reload_and_a_resize(app):
    app.tab("Draw")
    app.click("Shape…", "Heart")
    app.page.get_by_label("A name inside").fill("Hi")
    app.press("Enter")
    app.eventually(lambda: app.scene().get("title"), "Hi")
    app.click("Share")
    app.page.get_by_text("Title and note").click()
    app.page.get_by_role("dialog").get_by_label("Title", exact=True).fill("For you")
    app.page.get_by_label("Note", exact=True).fill("Good luck")
    app.click("Close")
    app.reload()
    app.click("Shape…")
    expect(app.button("Heart")).to_have_attribute("aria-pressed", "true")
    expect(app.page.get_by_label("A name inside")).to_have_value("Hi")
    app.page.get_by_role("spinbutton").first.fill("25")
    app.click("Make it")
    app.eventually(lambda: len(app.scene()["maze"]["grid"]) > 45, True)
    assert [app.scene()[key] for key in ("title", "note")] == ["For you", "Good luck"]
