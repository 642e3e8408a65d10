"""The pictures of a program's data, the stack beside them, and the Variables tab."""

import html
import re

import pytest

from tests.browser.code_tab import program_link, run
from tests.browser.driver import PHONE
from tests.browser.waits import expect
from tests.forking import run_forked
from tests.pictures import PROGRAMS
from webapp.programs.job import Job
from webapp.programs.page import page_of
from webapp.programs.shown import explain


@pytest.fixture
def open_run(open_app, tmp_path):
    """Open the page that `show --out` writes. It needs no Python in the browser."""

    def open_run(source, **device):
        source = PROGRAMS[source].source if source in PROGRAMS else source
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        shown = explain(run_forked(Job("/nowhere/program.py", source), b""))
        file.write_text(page_of(shown, None), encoding="utf-8")
        app = open_app(url=file.as_uri(), offline=True, **device)
        app.is_at(0)
        return app

    return open_run


def in_words(app):
    return app.page.get_by_role("region", name="The picture in words")


def step_until(app, sentence):
    """Press Step until the sentence under the picture has these words."""
    counter = app.page.locator("#step-count")
    while sentence not in app.page.locator("#narration").inner_text():
        before = counter.inner_text()
        app.click("Step")
        expect(counter).not_to_have_text(before)


def waiting(app):
    return app.page.locator(".frame samp")


MOMENTS = {
    "a search by halves": (
        "reads items[7]",
        "low is at index 5. high is at index 9. middle is at index 7.",
    ),
    "a palindrome": ("calls is_mirrored('rotator', 2, 4)", "i is at index 2. j is at index 4."),
    "towers": ("adds 3", "pegs['A'] holds []. pegs['B'] holds [2, 1]. pegs['C'] holds [3]."),
    "a list that is turned round": (
        "sets link.rest to Link('a')",
        "a leads nowhere. b leads to a. c leads nowhere.",
    ),
    "a search tree with parents": (
        "sets node.small to Node(1)",
        "4 leads to 2, 6. 2 leads to 1. 6 leads nowhere.",
    ),
    "nested lists": ("calls total([3, 4])", "[ ] leads to 3, 4."),
    "neighbours with lengths": (
        "calls shortest('d'",
        "c leads to b, d. d leads nowhere. seen holds {'a', 'b'}.",
    ),
    "a matrix of edges": (
        "calls visit(3)",
        "2 leads to 3. 3 leads to 0, 2. seen holds [True, True, False, False].",
    ),
    "objects in a ring": (
        "calls visit(Town('d'))",
        "a leads to b. b leads to c. c leads to a, d. d leads nowhere.",
    ),
    "a memo": (
        "returns 2, which it found in known[3]",
        "3 gives 2, used again 1 time. 4 gives 3, used again 0 times.",
    ),
}


@pytest.mark.parametrize("name", MOMENTS)
def test_a_picture_tells_what_the_program_holds_and_steps_back(open_run, name):
    app, (sentence, words) = open_run(name), MOMENTS[name]
    step_until(app, sentence)
    expect(in_words(app)).to_contain_text(words)
    step = app.page.get_by_role("slider", name="Timeline").input_value()
    app.click("End")
    app.says("The program has finished")
    app.page.get_by_role("slider", name="Timeline").fill(step)
    expect(in_words(app)).to_contain_text(words)


def test_a_waiting_call_shows_its_expression_and_a_returned_value_takes_its_place(open_run):
    app = open_run("factorial")
    step_until(app, "calls fact(1)")
    rest = ["3 * fact(2)", "4 * fact(3)", "print(fact(4))"]
    expect(waiting(app)).to_have_text(["2 * fact(1)", *rest])
    app.click("Step")
    expect(waiting(app)).to_have_text(["2 * 1", *rest])

    app = open_run("a memo")
    step_until(app, "calls fib(0)")
    expect(waiting(app).first).to_have_text(re.compile(r"else 1 \+ fib\(0\)$"))


def test_a_value_that_a_call_could_have_changed_is_not_put_into_an_expression(open_run):
    app = open_run(
        "def outer(n):\n    def grow():\n        nonlocal n\n        n += 1\n        return 0\n"
        "    for turn in 0, 1:\n        n + (turn == 0 and grow()) + (turn and last())\n"
        "def last():\n    return 1\nouter(1)"
    )
    step_until(app, "calls last()")
    expect(waiting(app).first).to_have_text(re.compile(r"grow\(\)\) \+ \(1 and last\(\)\)$"))


def test_every_frame_shows_what_a_shared_list_holds_now_and_an_object_opens(open_run):
    app = open_run(
        "def add(items):\n    same = items\n    items.append([len(items)])\n    print()\n"
        "kept = []\nadd(kept)\nadd(kept)"
    )
    app.click("End", "Back", "Back")
    expect(app.page.locator(".frame")).to_have_text(
        [
            re.compile(r"add\(items=kept\).*items=same=\[\[0\], \[1\]\]"),
            re.compile(r"kept=\[\[0\], \[1\]\]"),
        ]
    )
    app.tab("Variables")
    opener = app.page.get_by_role("button", name="same [[0], [1]] same object as kept in main")
    opener.press("Enter")
    expect(opener).to_be_focused()
    app.page.get_by_role("button", name="[1] [1]").click()
    expect(app.page.locator("#variables-list ul ul ul")).to_have_text("[0] 1")
    assert app.violations() == []
    app.click("Back")
    expect(app.page.locator("#variables-list button")).to_have_text(
        ["items [[0]] same object as kept in main", "kept [[0]]"]
    )


def test_a_call_that_returns_still_shows_its_last_values(open_run):
    app = open_run("def twice(n):\n    half = n\n    half += n\n    return half\nprint(twice(4))")
    step_until(app, "returns 8")
    expect(app.page.locator(".frame").first).to_contain_text("half=8")


def test_only_an_answer_that_a_call_stored_counts_as_one_from_the_memo(open_run):
    app = open_run(
        "known = {0: 0, 1: 1}\ndef fib(n):\n    if n not in known:\n"
        "        known[n] = fib(n - 1) + fib(n - 2)\n    return known[n]\nprint(fib(4))"
    )
    app.click("End")
    expect(in_words(app)).to_contain_text(
        "1 gives 1, used again 0 times. 2 gives 1, used again 1 time."
    )


def test_a_board_lists_its_solutions_and_can_be_turned(open_run):
    app = open_run("queens in a table")
    app.click("End")
    solutions = app.page.get_by_role("group", name="2 solutions so far").get_by_role("button")
    expect(solutions).to_have_text(["[1, 3, 0, 2]", "[2, 0, 3, 1]"])
    solutions.first.click()
    app.says("sets squares[3][2] to 'Q'")
    assert app.violations() == []

    app = open_run("queens in a copied tuple", **PHONE)
    step_until(app, "calls count((0, 2))")
    app.canvas.focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowRight"):
        app.press(key)
    expect(app.page.locator("#cursor-words")).to_have_text("Row 1, column 2: a queen.")


def test_only_a_maze_has_walls_and_the_user_can_say_what_a_value_means(open_run):
    app = open_run("the classic maze")
    app.click("End")
    app.shows("2222/3112/3102")
    app = open_run("a table of sums")
    app.click("End")
    expect(app.page.locator("#meanings [aria-hidden]")).to_have_text(["plain"])
    app = open_run("what can be reached, which has no wall")
    app.shows("0000/0000/0000/0000")
    app.page.get_by_label("The meaning of 1").select_option("wall")
    app.shows("0100/0010/0001/0000")


def texts_in_export(app):
    app.click("File", "Export…")
    svg = app.exported("SVG").decode()
    app.press("Escape")
    return [html.unescape(one) for one in re.findall(r'<text[^>]*fill="rgb[^>]*>(.*?)<', svg)]


CACHED = """\
from functools import cache
@cache
def ways(n):
    return 1 if n < 2 else ways(n - 1) + ways(n - 2)
ways(5)
"""
TABLE = """\
def fill(a, b):
    table = [[0] * (len(b) + 1)] * 2 + [[0] * (len(b) + 1) for _ in a[1:]]
    for i in range(2, len(a) + 1):
        for j in range(1, len(b) + 1):
            table[i][j] = int(a[i - 1] == b[j - 1])
fill("dog", "cow")
"""


def test_in_the_code_tab_pictures_are_chosen_kept_in_the_link_and_exported(open_app):
    app = open_app(program_link(PROGRAMS["towers"].source, "end"))
    run(app)
    assert {"pegs['C']", "3", "2", "1", "main"} <= set(texts_in_export(app))
    assert app.violations() == []
    app.menu("pegs", "Boxes and arrows")
    expect(in_words(app)).to_contain_text("list holds [3, 2, 1].")
    app.eventually(lambda: app.scene().get("view"), {"grid": "", "kind": "boxes"})

    run(app, CACHED)
    app.click("End")
    # Six arguments are worked out once each, and three calls get their answer from the cache.
    assert texts_in_export(app).count("cache") == 3
    run(app, TABLE)
    app.click("End")
    assert {"c", "o", "w", "1 is row 0"} <= set(texts_in_export(app))


def test_the_view_in_an_old_link_still_applies(open_app):
    view = {"grid": "primes", "board": False}
    app = open_app(program_link(PROGRAMS["a search by halves"].source, 3, view=view))
    run(app)
    expect(app.button("primes (row)")).to_be_visible()
    view = {"grid": "cells", "over": [], "meanings": {"cells: 3": "visited"}}
    app.visit(
        app.page.url.partition("#")[0]
        + program_link(PROGRAMS["the classic maze"].source, "end", view=view)
    )
    run(app)
    app.shows("2222/v112/v102")
