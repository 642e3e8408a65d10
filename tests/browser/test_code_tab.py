"""The Code tab: writing, running, keeping and sharing a program."""

import json
import re

import pytest

from tests.browser.code_tab import (
    WALK,
    drop,
    editor,
    finding,
    has_run,
    output,
    program_link,
    run,
    write,
)
from tests.browser.driver import CLASSROOM_HOST, PHONE, link_to
from tests.browser.waits import expect
from tests.solvers import CLASSIC
from tests.support import CLASSIC_RUN, DATA, maze_json


def test_a_program_is_shown_as_it_was_written_over_plain_http(open_app, server, tmp_path):
    app = open_app(url=server.url.replace("127.0.0.1", CLASSROOM_HOST), is_new=True)
    asked = []
    app.page.on("request", lambda sent: asked.append(sent.method))
    app.tab("Code")
    run(app, WALK)
    expect(output(app)).to_have_text("True")
    app.shows("1001/1011/1000")
    app.click(*["Step"] * 9)
    app.says("Line 7 sets world[0][2] to '*'")
    app.shows("1221/1011/1000")
    rows = app.page.locator(".frame")
    expect(rows).to_have_text(
        [re.compile(r"walk\(x=2, y=0\)"), re.compile("dx=1 +dy=0"), "mainprint(walk(1, 0))"]
    )
    expect(app.page.locator(".cm-line.running")).to_contain_text('= "*"')
    app.click("Step out")
    app.says("walk(2, 0) returns None")
    app.click("Every line", "Back")
    app.says("Line 11 sets")
    app.click("End")
    app.shows("1201/1211/1220")
    assert app.colours((1.05, 1.5)) == ["accent"]  # The path line stays.
    assert app.violations() == []

    app.page.get_by_label("The meaning of '*'").select_option("dead end")
    app.shows("1301/1311/1330")
    assert "POST" not in asked

    app.click("File", "Export…")
    with app.page.expect_download() as saved:
        app.page.locator('[data-export="html"]').click()
    saved.value.save_as(tmp_path / "replay.html")
    exported = open_app(url=(tmp_path / "replay.html").as_uri(), offline=True)
    exported.shows("1301/1311/1330")
    expect(exported.page.locator("#listing")).to_contain_text("def walk(x, y):")

    # A crash opens at its step, and stays while the text is corrected.
    app.press("Escape")
    run(app, WALK.replace("..E", "..."))
    expect(finding(app)).to_contain_text("At line 3: IndexError: world[2][4] is outside the grid")
    expect(app.page.locator(".cm-line.faulty.running")).to_contain_text('in "#*"')
    editor(app).press("End")
    editor(app).press_sequentially(" # ?")
    expect(app.page.locator("#python-status")).to_contain_text("has changed")
    expect(finding(app)).to_be_visible()
    run(app)
    expect(app.page.locator(".cm-line.faulty")).to_be_visible()
    editor(app).press("ControlOrMeta+a")
    app.press("Backspace")
    expect(app.page.locator(".cm-line.faulty")).to_be_hidden()


EXAMPLES = {
    "Factorial": "120",
    "Subsets": "{abc}",
    "Towers of Hanoi": "[3, 2, 1]",
    "Merge sort": "[1, 2, 3, 4, 5, 6, 7, 8]",
    "Reverse a linked list": "4",
    "A search tree": "1 2 4 5 7 8",
    "A fractal tree": "",
    "The classic maze": "True",
    "Flood fill": ".#oooooo#.",
    "Islands": "An island of 3",
    "Queens": "[1, 3, 5, 0, 2, 4]",
    "Sudoku": "1 2 3 4 5 6 7 8 9",
    "A knight's tour": "True",
}


PICTURES = {
    "Factorial": "Call tree",
    "Subsets": "Call tree",
    "Towers of Hanoi": "(stacks)",
    "Merge sort": "(row)",
    "Reverse a linked list": "(chain)",
    "A search tree": "(tree)",
    "A fractal tree": "drawing",
}


def test_every_example_runs_and_exports_a_picture(app):
    app.tab("Code")
    app.wait_for_python("programs.browser")
    for name, printed in EXAMPLES.items():
        app.menu("Examples", name)
        has_run(app)
        expect(output(app)).to_contain_text(printed)
        expect(app.page.locator("#grid-picker")).to_contain_text(PICTURES.get(name, "("))
        app.click("End")
        app.says("The program has finished")
        expect(app.canvas).to_be_visible(visible=name not in PICTURES)
        if name == "Factorial":
            expect(app.page.get_by_role("img", name="Call tree")).to_be_visible()
            assert app.violations() == []
        app.click("File", "Export…")
        with app.page.expect_download() as saved:
            app.page.locator('[data-export="svg"]').click()
        assert name != "Factorial" or "→ 120" in saved.value.path().read_text()
        app.press("Escape")


RANDOM = (
    "import random\ndef f(n):\n    return n and f(n - 1)\nf(int(input()))\nprint(random.random())"
)


def test_a_link_carries_the_program_and_runs_only_when_asked(app, open_app):
    app.tab("Code")
    editor(app).fill(RANDOM)
    run(app)
    app.page.get_by_role("textbox", name="Your answer").fill("3")
    app.press("Enter")
    expect(output(app)).to_contain_text("0.")
    app.menu("Examples", "Run with new random numbers")
    has_run(app)
    printed = output(app).inner_text()
    app.click("Step", "Step", "Step", "Share")
    expect(app.page.locator("#short-link")).to_be_visible()
    short = app.page.locator("#short-link").get_attribute("href")

    friend = open_app(url=short)
    expect(editor(friend)).to_contain_text("random.random()")
    expect(friend.page.locator("#step-count")).to_have_text("Not run yet")
    run(friend)
    friend.is_at(3)
    friend.says("calls f(2)")
    expect(output(friend)).to_have_text(printed)


def test_a_solver_runs_on_the_drawn_maze_and_again_at_each_stroke(open_app):
    app = open_app(link_to("S../.../..G"))
    app.tab("Code")
    run(app, CLASSIC)
    expect(finding(app)).to_contain_text("legal, with 4 moves")
    app.drag((1, 0), (1, 2))
    expect(finding(app)).to_contain_text("there is no path")
    app.holds("S../###/..G")
    app.tab("Search")
    app.click("Undo")
    app.tab("Code")
    expect(finding(app)).to_contain_text("legal, with 4 moves")
    run(app, CLASSIC + "print(solve([[0, 0, 0], [1, 1, 0]], (0, 0), (1, 2)))")
    expect(output(app)).to_have_text("True")
    expect(app.button("Wall")).to_be_hidden()

    app.tab("Search")
    app.click("File", "Classic maze")
    app.menu("Python", "Edit this code")
    expect(output(app)).to_contain_text(" ".join(CLASSIC_RUN["final"][1]))


def test_the_text_outlives_a_reload_a_link_and_another_window(app, open_app, server):
    app.tab("Code")
    write(app, "# Mine\n")
    editor(app).press_sequentially("x = 1")
    app.reload()
    expect(editor(app)).to_have_text("# Minex = 1")
    second = open_app(beside=app)
    second.tab("Code")
    editor(second).press("ControlOrMeta+End")
    editor(second).press("2")
    editor(app).press("ControlOrMeta+End")
    editor(app).press("3")
    app.page.goto(server.url + program_link("# Theirs"))
    expect(editor(app)).to_have_text("# Theirs")
    for index, text in enumerate(["x = 13", "x = 12"]):
        app.menu("Examples", "My programs…")
        app.page.get_by_role("button", name="Mine").nth(index).click()
        expect(editor(app)).to_contain_text(text)


def test_programs_that_were_stored_in_version_1_open(open_app):
    frozen = json.loads((DATA / "programs-v1.json").read_text())
    fill = f"if (window === top) Object.assign(localStorage, {json.dumps(frozen['storage'])})"
    app = open_app(before_load=fill)
    app.tab("Code")
    expect(editor(app)).to_have_text("print(input())")
    expect(app.page.get_by_role("textbox", name="Input")).to_have_value("kept")
    app = open_app(frozen["link"])
    run(app)
    app.is_at(5)
    expect(output(app)).to_have_text("0.32245340231603203 typed")


def test_a_program_that_is_pasted_or_dropped_opens_here_and_a_maze_does_not(app):
    other = app.page.context.new_page()
    other.set_content(f"<textarea>{WALK}</textarea>")
    other.locator("textarea").press("ControlOrMeta+a")
    other.locator("textarea").press("ControlOrMeta+c")
    other.close()
    app.press("ControlOrMeta+v")
    expect(editor(app)).to_contain_text("def walk(x, y):")
    app.page.locator(".cm-line").nth(3).click()
    for key in ("Home", "Shift+End", "ControlOrMeta+v"):
        app.press(key)
    expect(editor(app)).to_contain_text(re.compile("def walk.*def walk"))
    app.wait_for_python("programs.browser")
    for encoding in ("utf-8-sig", "utf-16", "gbk"):
        drop(app, {"maze.py": f"print('迷宫 {encoding}')\r\n".encode(encoding)})
        expect(editor(app)).to_have_text(f"print('迷宫 {encoding}')")
    drop(app, {"maze.py": b"maze = [[0, 1, 0], [0, 0, 0]]\n"})
    expect(app.page.get_by_role("dialog")).to_be_visible()


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_on_a_phone_the_line_the_grid_and_the_stack_are_seen_together(open_app, locale):
    scene = {"maze": maze_json("S../.#./..G")} if locale == "en" else {}
    app = open_app(program_link(CLASSIC if scene else WALK, 9, **scene), locale=locale, **PHONE)
    app.page.locator("#run-program").tap()
    app.wait_for_python("programs.browser")
    expect(app.page.locator(".frame").first).to_be_in_viewport(ratio=0.99)
    for part in (app.canvas, app.page.locator(".cm-line.running"), app.page.locator("#step")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert app.camera()[2] >= 25
    app.page.locator("#code-tab [aria-expanded]").last.tap()
    expect(app.page.locator("#program-input")).to_be_focused()
    assert app.violations() == []


def test_java_that_is_pasted_gets_its_file_and_its_command(app, client):
    program = client.post("/api/programs", json={"maze": CLASSIC_RUN["maze"]}).json["java"]
    app.tab("Code")
    write(app, program)
    expect(app.page.get_by_text("mazetrace show Maze.java")).to_be_visible()
    expect(app.button("Run")).to_be_hidden()
    expect(app.page.locator(".tok-keyword, .cm-nonmatchingBracket")).to_have_count(0)
    with app.page.expect_download() as download:
        app.click("Save Maze.java")
    assert download.value.path().read_text() == program
    assert app.violations() == []
    app.wait_for_python("programs.browser")
    expect(app.button("Open only its maze…")).to_be_visible()
    write(app, "class Fib {\n  static int fib(int n) { return n; }\n}")
    expect(app.page.locator("#foreign-note")).to_have_attribute("aria-busy", "false")
    expect(app.button("Open only its maze…")).to_be_hidden()
    write(app, "#include <iostream>\nclass Maze { };\nint main() { std::cout << 1; }")
    expect(app.page.get_by_text("g++ maze.cpp -o maze ./maze | mazetrace watch -")).to_be_visible()
    write(app, "class Maze:\n    cells = {}")
    expect(app.button("Run")).to_be_visible()
    expect(app.page.locator(".tok-keyword")).to_have_text(["class"])


def test_a_long_word_from_a_program_stays_inside_its_sentence(open_app):
    app = open_app(program_link("print('=' * 70)\nraise ValueError('x' * 90)"))
    run(app)
    app.click("Restart", "Step", "Step")
    app.says("prints ====")
    expect(finding(app)).to_contain_text("x" * 70)
    for width, height in [(390, 844), (1366, 768)]:
        app.page.set_viewport_size({"width": width, "height": height})
        for words in (app.narration, finding(app)):
            assert words.evaluate("(one) => one.scrollWidth - one.clientWidth") <= 1
            assert words.evaluate("(one) => one.getBoundingClientRect().right") <= width
