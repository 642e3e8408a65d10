"""Makes lessons and asks questions, as a teacher does."""

import re

from tests.browser.code_tab import run
from tests.browser.waits import expect

FIB = (
    "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n\n"
    "print(fib(4))\n"
)
PROJECTOR = {"viewport": {"width": 1024, "height": 768}}


def dialog(app):
    return app.page.get_by_role("dialog")


def fill(app, fields):
    for label, value in fields.items():
        field = dialog(app).get_by_label(label, exact=True)
        if value is True:
            field.check()
        elif label in ("Kind of question", "Afterwards", "What the page is"):
            dialog(app).get_by_role("combobox", name=label).select_option(label=value)
        else:
            field.fill(value)


def begin_page(app, step, fields):
    if step is not None:
        app.timeline.press("Home")
        app.press("ArrowRight", step)
    app.menu("Teach", "Add to a lesson")
    fill(app, fields)


def add_page(app, step, fields):
    begin_page(app, step, fields)
    finish_page(app)


def finish_page(app):
    app.click("Add the page")
    expect(dialog(app)).to_be_hidden()
    expect(app.notices).to_contain_text("This is now page")


def with_fib(app):
    app.tab("Code")
    run(app, FIB)
    return app


def card(app):
    return app.page.locator("#lesson-card")


def type_answer(app, words):
    box = app.page.get_by_role("textbox", name=re.compile("Your answer|你的答案"))
    box.fill(words)
    box.press("Enter")


def call_at(app, column, level):
    """Return where a call of the tree on the stage is in the window."""
    app.next_frame()
    board = app.page.locator("#board")
    left, top, across = map(float, board.get_attribute("data-camera").split())
    box, down = board.bounding_box(), float(board.get_attribute("data-scale-down"))
    return box["x"] + left + column * across, box["y"] + top + (level + 0.5) * down
