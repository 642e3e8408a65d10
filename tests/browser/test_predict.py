import pytest

from tests.browser.driver import PHONE, link_to
from tests.browser.waits import expect
from tests.support import fragment_of

# Down leads to a dead end two cells deep; then right; then a choice of down and right.
FORKS = "S../.#./.#G"
LOOP = "S../.../#.G"


@pytest.mark.on_the_site_too
def test_a_wrong_answer_is_explained_and_a_score_closes_the_run(open_app):
    app = open_app(link_to(FORKS, "end"))
    app.click("Predict")
    app.asks("The call on (0, 0) has a choice")
    app.shows("200/010/010")
    app.drag((2, 1), (0, 1))  # A swipe is no answer.
    app.click("Show every cell")
    app.drag((0, 1))
    app.asks("Not quite. In the order, down comes before right, and (1, 0) is still 0.")
    app.shows("200/010/010")
    app.click("Continue")
    app.asks("The call on (2, 0) is about to return")
    app.drag((1, 0))
    app.asks("Your score: 1 of 2.")
    app.says("Path found")
    app.holds(FORKS)
    app.click("Try again")
    app.is_at(1, "?")


def test_a_link_opens_at_the_first_question_and_nothing_goes_past_it(open_app):
    app = open_app(link_to(LOOP, "end", predict=True, detail="calls"))
    for key in ("End", "ArrowRight", "Shift+ArrowUp", "Space"):
        app.press(key)
    app.timeline.click()
    app.is_at(1, "?")
    app.shows("200/000/100")
    app.click("Share")
    short = app.page.locator("#short-link")
    expect(short).to_be_visible()
    student = open_app(url=short.get_attribute("href"))
    student.asks("has a choice")


def test_the_keyboard_answers_and_a_reload_keeps_the_score(open_app):
    app = open_app(link_to(LOOP))
    app.button("Teach").press("Enter")
    app.page.locator("#predict").press("Enter")
    app.asks("(0, 0) has a choice")
    expect(app.canvas).to_be_focused()
    app.press("ArrowDown")
    app.press("Enter")
    app.asks("(1, 1) has a choice")
    app.reload()
    app.asks("(1, 1) has a choice")
    app.canvas.press("Enter")  # The cell that it is on is no answer.
    app.press("ArrowUp")
    app.press("Enter")
    app.asks("Not quite. In the order")
    app.press("Enter")
    expect(app.canvas).to_be_focused()
    app.asks("Your score: 1 of 2.")
    app.button("Stop predicting").press("Enter")
    expect(app.button("Step")).to_be_focused()


def test_a_finished_run_stays_finished_through_a_reload(open_app):
    app = open_app(link_to(LOOP, predict=True))
    app.drag((1, 0))
    app.button("Finish").press("Enter")
    expect(app.button("Try again")).to_be_focused()
    app.click("Restart", "Step")
    app.reload()
    app.asks("Your score: 1 of 1.")
    app.is_at(1, 5)


def test_thin_walls_leave_the_score_alone(open_app):
    app = open_app(link_to("#####/#S..#/#.#.#/#..G#/#####", predict=True))
    app.drag((1, 2))
    app.menu("View", "Thin walls")
    app.eventually(lambda: app.scene().get("look"), "thin")
    app.click("Continue")
    app.asks("Your score: 0 of 1.")


def test_queens_are_predicted_too(open_app):
    app = open_app(fragment_of({"algorithm": "queens", "n": 4, "predict": True}))
    app.drag((0, 0))
    app.asks("in row 1")
    app.drag((1, 1))
    app.asks("The queen on (0, 0) attacks (1, 1). The first safe square not yet tried is (1, 2).")
    app.drag((1, 2))
    app.asks("in row 2")
    app.click("Nowhere")
    app.asks("Choose the row that resumes")
    app.drag((1, 3))
    expect(app.page.locator("#predict-score")).to_have_text("3 of 4 right")


def test_a_pinch_is_no_answer(open_app):
    app = open_app(link_to(LOOP, predict=True), **PHONE)
    touch = app.page.context.new_cdp_session(app.page)
    fingers = [dict(zip("xy", app.point(*cell), strict=True)) for cell in ((1, 1), (0, 1))]
    for kind, down in (("touchStart", 1), ("touchStart", 2), ("touchEnd", 0)):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers[:down]})
    app.page.touchscreen.tap(*app.point(1, 0))
    expect(app.page.locator("#predict-score")).to_have_text("1 of 1 right")


def test_a_double_tap_answers_once(open_app):
    app = open_app(link_to("S../.../..G", predict=True), **PHONE)
    app.asks("(0, 0) has a choice")
    point = app.point(1, 0)
    app.page.touchscreen.tap(*point)
    app.next_frame()
    app.page.touchscreen.tap(*point)
    app.asks("(1, 0) has a choice")
    app.page.touchscreen.tap(*app.point(2, 0))
    expect(app.page.locator("#predict-score")).to_have_text("2 of 2 right")


def test_a_run_outlasts_a_visit_to_another_tab(open_app):
    app = open_app(link_to(LOOP, predict=True))
    app.asks("(0, 0) has a choice")
    app.drag((1, 0))
    app.asks("(1, 1) has a choice")
    app.tab("Queens")
    app.open_lesson("A corridor")
    app.reload()
    app.tab("Search")
    app.asks("(1, 1) has a choice")
    expect(app.page.locator("#predict-score")).to_have_text("1 of 1 right")


def test_a_clicker_reveals_and_goes_on_and_the_stack_waits_for_the_answer(open_app):
    app = open_app(link_to(FORKS, predict=True))
    app.asks("has a choice")
    app.press("PageDown")
    app.asks("The answer: The search went down.")
    app.press("PageDown")
    app.asks("is about to return")
    expect(app.page.locator("#panel")).not_to_contain_text("(1, 0)")
    app.press("PageDown")
    expect(app.page.locator("#stack-list")).to_contain_text("(1, 0)")
    app.press("PageDown")
    app.asks("there is no score")


def test_a_queue_s_question_shows_each_f_and_not_the_order(open_app):
    app = open_app(link_to("...../..S.G/.....", predict=True, algorithm="astar"))
    app.asks("shows its f")
    rows = app.page.locator("#queue-list code")
    expect(rows).to_have_text(["(0, 2)", "(1, 1)", "(1, 3)", "(2, 2)"])
    app.canvas.focus()
    expect(app.page.locator("#cursor-words")).to_contain_text("It shows the number 4.")
    app.click("Show answer")
    expect(rows.first).to_have_text("(1, 3)")
