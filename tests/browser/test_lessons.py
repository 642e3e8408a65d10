import json
import re

from tests.browser.driver import link_to
from tests.browser.waits import expect
from tests.support import DATA


def test_a_lesson_asks_explains_and_gives_the_drawing_back(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((0, 1))
    app.open_lesson("Dead ends and returning")
    words, why = (app.page.locator(f"#lesson-{part}") for part in ("words", "why"))
    app.is_at(5)
    app.drag((2, 1))  # A choice can be made on the maze.
    expect(why).to_contain_text(
        "Not quite. That is the last fork. The calls in between must return first. "
        "A call always returns to its own caller, here (4, 1)."
    )
    app.is_at(6)

    app.click("Next")
    app.is_at(6, "?")
    app.drag((1, 4))  # It draws nothing.
    app.click("→ right")
    expect(words).to_contain_text("You have changed this scene")
    app.click("Back to the lesson's scene")
    app.eventually(
        lambda: (app.scene()["maze"]["grid"][1], app.scene().get("order")), ("#.#...#", None)
    )
    app.reload()
    app.click("3")
    expect(why).to_contain_text("Right. 3 cells")
    app.press("End")
    app.press("PageDown")
    expect(words).to_contain_text("Now a wall cuts the goal off")
    app.tab("Search")
    app.holds("S#./..G")
    expect(words).to_be_hidden()


def test_every_page_of_every_lesson_can_be_answered(app):
    app.open_lesson("Your first recursion")
    while not app.page.get_by_role("dialog").is_visible():
        expect(app.page.locator("#lesson-why")).to_be_empty()
        first = app.page.locator("#lesson-choices :is(button, input)").first
        if first.evaluate("(control) => control.localName") == "input":
            first.fill("3")
        first.press("Enter")
        expect(app.page.locator("#lesson-why")).to_contain_text(re.compile("Right|Not quite"))
        last = app.page.locator("#lesson-title").inner_text()
        app.page.locator("#lesson-next").press("Enter")
    assert last.startswith("15. ")
    expect(app.notices).to_be_empty()


def test_version_1_s_classroom_links_and_choices_still_open(app, server):
    frozen = json.loads((DATA / "classroom-v1.json").read_text())
    app.page.evaluate("(items) => Object.assign(localStorage, items)", frozen["local"])
    app.reload()
    app.visit(server.url + frozen["predict"])
    app.asks("(0, 0) 上的调用面临选择")
    app.visit(server.url + frozen["lesson"])
    expect(app.page.locator("#lesson-title")).to_have_text("3. 死路与回溯")
    expect(app.page.locator("#lesson-asking")).to_be_visible()
    expect(app.page.locator("#letter-keys")).not_to_be_checked()


def test_the_browser_s_back_turns_pages_and_answers_outlast_a_reload(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((0, 1))
    app.holds("S#./..G")
    app.open_lesson("Dead ends and returning")
    words, why = (app.page.locator(f"#lesson-{part}") for part in ("words", "why"))
    app.click("(4, 1)")
    app.eventually(lambda: app.scene().get("step"), "6")
    first = app.scene()["lesson"]
    app.click("Next")
    app.eventually(lambda: app.scene()["lesson"], first.replace("/1", "/2"))
    app.page.go_back()
    expect(why).to_contain_text("Right. A call always returns")
    app.reload()
    expect(why).to_contain_text("Right. A call always returns")
    app.page.go_back()
    app.shows("010/000")
    expect(words).to_be_hidden()
    app.drag((0, 2))
    app.holds("S##/..G")
    app.open_lesson("Dead ends and returning")
    app.eventually(lambda: app.scene().get("lesson"), first)
    app.click("Leave the lesson")
    expect(words).to_be_hidden()
    app.shows("011/000")
    app.drag((0, 1))
    app.holds("S.#/..G")
    app.page.go_back()
    expect(words).to_be_visible()
    app.page.go_back()  # That entry holds an older maze.
    app.shows("001/000")
    expect(app.notices).to_be_empty()
    app.drag((1, 0))
    app.click("File", "My drawings…")
    expect(app.page.locator("#work-list li")).to_contain_text(["2 × 3 cells, open now"])


def test_version_1_s_tab_keeps_its_score_and_its_answers(open_app):
    stored = json.loads((DATA / "classroom-v1.json").read_text())["session"]
    fragment = json.loads(stored["mazetrace.tab.v1"])["fragment"]
    app = open_app(fragment, before_load=f"Object.assign(sessionStorage, {json.dumps(stored)})")
    app.asks("Your score: 0 of 1.")
    app.click("Stop predicting")
    expect(app.page.locator("#lesson-why")).to_contain_text("Right. A call always returns")


def test_a_clicker_finishes_every_page_in_three_presses_and_turns_back(app):
    def place():
        return app.page.locator("#lesson-title, #lesson-page").all_inner_texts()

    app.open_lesson("A corridor")
    places = []
    while not app.page.get_by_role("dialog").is_visible():
        places.append(place())
        expect(app.page.locator("#step-count")).to_contain_text("of ?")
        app.press("PageDown")
        expect(app.page.locator("#lesson-why")).to_contain_text("The answer:")
        app.press("PageDown")
        if place() == places[-1] and not app.page.get_by_role("dialog").is_visible():
            app.press("PageDown")
            assert place() != places[-1] or app.page.get_by_role("dialog").is_visible()
    assert len(places) == 49
    app.press("Escape")
    app.press("PageUp")
    assert place() == places[-2]


def test_nothing_shows_an_answer_before_it_is_given(open_app):
    app = open_app()
    app.open_lesson("Dead ends and returning")
    app.is_at(5, "?")
    for key in ("End", "ArrowRight", "Shift+ArrowUp"):
        app.press(key)
    app.is_at(5, "?")
    expect(app.page.locator("#panel")).not_to_contain_text("(4, 1)")
    app.click("(4, 1)")
    expect(app.page.locator("#stack-list")).to_contain_text("(4, 1)")

    app.open_lesson("Eight queens")
    app.click("Next", "Next", "Next")
    app.tab("Solutions")
    app.is_at(0, "?")
    expect(app.page.locator("#panel")).not_to_contain_text("92")
    app.click("92")
    expect(app.page.locator("#panel")).to_contain_text("92 in all")
    app.eventually(lambda: app.scene().get("step"), "20599")
    student = open_app(url=app.page.url)
    student.is_at(0, "?")
    expect(student.narration).not_to_contain_text("92")

    app.open_lesson("Stack against queue")
    app.click("Next")
    app.is_at(0, "?")
    expect(app.page.locator("#comparison-table td")).to_have_text(["?"] * 10)
    expect(app.page.locator("#guarantee")).to_be_hidden()


def test_a_lesson_leaves_nothing_behind_in_the_user_s_maze(app):
    app.open_lesson("Why we mark cells")
    app.click("Next", "Leave the lesson")
    expect(app.button("Undo")).to_be_disabled()
    app.open_lesson("Why we mark cells")
    app.click("Next", "File", "Classic maze")
    app.is_at(0, of=33)
    expect(app.page.locator("#broken")).to_be_hidden()


def test_an_exported_page_of_a_lesson_keeps_its_text_and_question(app, tmp_path):
    app.open_lesson("Dead ends and returning")
    app.click("File", "Export…")
    with app.page.expect_download() as download:
        app.click("Web page that works offline")
    download.value.save_as(tmp_path / "lesson.html")
    app.visit((tmp_path / "lesson.html").as_uri())
    expect(app.page.locator("#lesson-card")).to_contain_text("Which call resumes?")
    app.click("(4, 1)")
    app.is_at(6)


def test_the_keyboard_keeps_its_place_when_its_control_goes(app):
    app.press("ArrowRight", 3)
    app.page.locator(".frame").first.press("Home")
    expect(app.page.locator("#stack-list")).to_be_focused()
    app.open_lesson("Dead ends and returning")
    app.click("→ right")
    app.button("Back to the lesson's scene").press("Enter")
    expect(app.page.locator("#lesson-words")).to_be_focused()


def test_present_on_a_small_projector_cuts_no_sentence(open_app):
    app = open_app(viewport={"width": 1024, "height": 768})
    app.open_lesson("Why we mark cells")
    app.press("p")
    app.press("PageDown", 5)
    app.says("It never ends")
    for part in (app.narration, app.page.locator("#lesson-card")):
        expect(part).to_be_in_viewport(ratio=0.99)
        assert part.evaluate("(part) => part.scrollHeight - part.clientHeight") <= 1
    assert app.camera()[2] >= 40
