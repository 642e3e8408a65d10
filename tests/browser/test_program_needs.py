"""A program in the page gets what it needs: files, input, a call, and a screen to draw on."""

import io
import json
import zipfile
from xml.etree import ElementTree

from tests.browser.code_tab import drop, editor, finding, has_run, output, program_link, run, write
from tests.browser.driver import CLASSROOM_HOST, link_to
from tests.browser.test_exercises import status
from tests.browser.waits import expect
from tests.support import DATA

READS_A_MAZE = """\
from sizes import size_of
try:
    rows = open("maze.txt").read().splitlines()
except OSError:
    raise SystemExit(print("No maze"))
print(size_of(rows), "+" in rows[0], "S" in rows[1], rows[-1], sep="\\t")
open("copy.txt", "w").write(rows[1][::-1])
"""
SIZES = "def size_of(rows):\n    return len(rows), len(rows[0])\n"
CORNERS = """\
import turtle
def side(depth, colour):
    if depth:
        return [side(depth - 1, one) for one in ("red", "blue")]
    turtle.pencolor(colour)
    turtle.forward(200)
    turtle.left(90)
turtle.hideturtle()
turtle.pensize(8)
side(2, "")
"""
# It gives the last pixel of each colour. The third is the light on white paper.
FIND_COLOURS = """(canvas) => {
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const names = { "255,0,0": "red", "0,0,255": "blue", "208,170,243": "lit" };
  const places = { red: null, blue: null, lit: null };
  for (let at = 0; at < data.length; at += 4) {
    const name = names[data.slice(at, at + 3)];
    const isThick = name && names[data.slice(at - 8, at - 5)] === name;
    if (isThick) places[name] = [at / 4 % width, Math.floor(at / 4 / width)];
  }
  return places;
}"""


def file_box(app, name):
    return app.page.get_by_role("textbox", name=name, exact=True)


def saved_by(app, action):
    with app.page.expect_download() as download:
        action()
    return download.value.path().read_bytes()


def test_missing_files_are_offered_and_then_kept_shared_and_backed_up(open_app):
    app = open_app(link_to("####/#SG#/####"))
    app.tab("Code")
    run(app, READS_A_MAZE)
    app.click("Type it")
    file_box(app, "sizes.py").fill(SIZES)
    run(app)
    expect(finding(app)).to_contain_text("It opens maze.txt, which is not among its files.")
    app.click("Use the drawn maze…")
    expect(app.page.get_by_role("dialog")).to_contain_text("++++\n+S  \n++++")
    assert app.violations() == []
    app.click("Add the file")
    expect(output(app)).to_have_text("(3, 4)\tTrue\tTrue\t++++")
    app.click("Step", "Step")
    expect(file_box(app, "sizes.py").locator(".running")).to_contain_text("def size_of")
    app.click("copy.txt (written)")
    assert saved_by(app, lambda: app.menu("This file", "Save")) == b"  S+"
    assert app.violations() == []

    app.click("maze.txt")
    app.menu("This file", "Rename…")
    for name, fault in (("../maze.txt", "A name has"), ("sizes.py/a", "already has")):
        file_box(app, "Name").fill(name)
        app.press("Enter")
        expect(app.page.get_by_role("dialog")).to_contain_text(fault)
    app.press("Escape")
    app.menu("This file", "Remove")
    app.notices.get_by_role("button", name="Undo").click()
    files = {"sizes.py": SIZES, "maze.txt": "++++\n+S  \n++++\n"}
    app.eventually(lambda: app.scene().get("files"), files)

    app.click("maze.txt")
    app.menu("This file", "Remove")
    app.tab("Search")
    expect(app.notices).to_be_empty()
    app.tab("Code")
    drop(app, {"maze.txt": files["maze.txt"].encode()})
    app.eventually(lambda: app.scene().get("files"), files)
    app.menu("Examples", "Factorial")
    app.menu("Examples", "My programs…")
    backup = json.loads(saved_by(app, lambda: app.click("Back up all")))
    assert [one["value"]["files"] for one in backup["entries"] if one["kind"] == "program"] == [
        files
    ]
    app.page.get_by_role("button", name="from sizes").first.click()
    app.eventually(lambda: app.scene().get("files"), files)


def test_files_that_are_dropped_together_are_one_program_within_the_limits(app):
    maze = "\ufeff+++\r\n+S+\r\n迷宫\r\n"
    together = {
        "sizes.py": SIZES.encode(),
        "go.py": READS_A_MAZE.encode(),
        "maze.txt": maze.encode(),
    }
    drop(app, together)
    expect(editor(app)).to_contain_text("from sizes")
    run(app)
    expect(output(app)).to_have_text("(3, 3) True True 迷宫")
    drop(app, {"maze.txt": maze[1:].replace("宫", "路").encode("utf-16")})
    expect(app.notices).to_contain_text("has taken the place")
    run(app)
    expect(output(app)).to_contain_text("迷路")
    drop(app, {"words.txt": b"a" * 200_000}, "#program-editor")
    expect(app.notices).to_contain_text("20 text files beside it, with 200,000 characters")
    app.page.goto(app.page.url.partition("#")[0] + program_link("1", files={"../../x.py": ""}))
    expect(editor(app)).to_have_text("1")
    run(app)
    expect(finding(app)).to_contain_text("the name of a file")


def test_a_stored_program_with_files_and_a_call_opens(app):
    stored = (DATA / "program-files-v1.json").read_text(encoding="utf-8")
    app.page.evaluate(f"() => {{ Object.assign(localStorage, {stored}) }}")
    app.tab("Code")
    run(app)
    expect(output(app)).to_have_text("迷迷迷迷")


def test_an_answer_is_checked_and_handed_in_with_its_files(app):
    app.menu("Teach", "Exercise")
    app.page.get_by_role("button", name="Count the digits").click()
    expect(editor(app)).to_contain_text("def digits")
    source = "from base import TEN\ndef digits(n):\n    return 1 + (n >= TEN and digits(n // TEN))"
    write(app, source)
    drop(app, {"base.py": b"TEN = 10"})
    expect(file_box(app, "base.py")).to_be_visible()
    app.wait_for_python("grading")
    app.click("Check")
    expect(status(app)).to_contain_text("13 of 13")
    app.click("Close", "Hand in")
    app.page.get_by_label("Your name").fill("Student 1")
    handed = zipfile.ZipFile(io.BytesIO(saved_by(app, lambda: app.press("Enter"))))
    assert {name: handed.read(name).decode() for name in handed.namelist()} == {
        "main.py": source,
        "base.py": "TEN = 10",
    }
    app.tab("Search")
    app.menu("Teach", "Exercise")
    app.page.get_by_role("button", name="Count the digits").click()
    expect(app.button("base.py")).to_be_visible()


def test_input_is_asked_for_over_plain_http_even_in_a_loop_that_catches_all(open_app, server):
    source = (
        "import sys\nwhile True:\n    try:\n        n = int(input('Discs? '))\n        break\n"
        "    except:\n        print('Again')\nprint(2**n - 1, sys.stdin.read().split())"
    )
    app = open_app(program_link(source), url=server.url.replace("127.0.0.1", CLASSROOM_HOST))
    run(app)
    answer = file_box(app, "Your answer")
    for line, printed in (("x", "Discs?"), ("3", "Discs? Again Discs?"), ("a b", "Discs?")):
        expect(answer).to_be_focused()
        expect(answer).to_have_accessible_description("Discs?")
        expect(output(app)).to_contain_text(printed)
        app.page.keyboard.type(f"{line}\n")
    app.click("No more input")
    whole = "Discs? Again Discs? 7 ['a', 'b']"
    expect(output(app)).to_have_text(whole)
    app.eventually(lambda: app.scene().get("input"), "x\n3\na b\n")
    app.reload()
    run(app)
    expect(output(app)).to_have_text(whole)


def test_a_class_with_no_call_is_offered_one(app):
    app.tab("Code")
    source = "class Solution:\n  @cache\n  def exist(self, board, word):\n    return word in board"
    run(app, source)
    call = file_box(app, "Call")
    expect(call).to_have_value("Solution().exist(board, word)")
    assert app.violations() == []
    call.fill("")
    expect(call).to_have_value("")
    run(app)
    expect(call).to_have_value("Solution().exist(board, word)")
    run(app)
    expect(finding(app)).to_contain_text("put a value in place of board")
    call.fill('Solution().exist("ab", word = "b")')
    call.press("Enter")
    expect(output(app)).to_have_text("True")
    app.click("Step", "Step")
    app.says("The added line calls exist('ab', 'b')")
    run(app, "print('x', '\\t' * 6, 'end')")
    expect(call).to_be_hidden()
    app.click("Show it wide")
    expect(app.page.get_by_role("dialog")).to_contain_text("x end")
    assert app.violations() == []


def test_a_line_finds_its_call_a_call_lights_its_lines_and_the_drawing_steps_back(app):
    app.tab("Code")
    run(app, CORNERS)
    canvas = app.page.get_by_role("img", name="Drawing and call tree")

    def seen():
        app.next_frame()
        return canvas.evaluate(FIND_COLOURS)

    def on_screen(x, y):
        box = canvas.bounding_box()
        return box["x"] + x, box["y"] + y

    app.click("End")
    app.eventually(lambda: [name for name, place in seen().items() if place], ["red", "blue"])
    words = app.page.get_by_role("region", name="The picture in words")
    expect(words).to_contain_text("4 lines and 0 shapes")
    assert app.violations() == []
    app.click("File", "Export…")
    svg = saved_by(app, app.page.locator('[data-export="svg"]').click)
    strokes = [one.get("stroke") for one in ElementTree.fromstring(svg)]
    assert [one for one in strokes if one in ("#ff0000", "#0000ff")] == ["#ff0000", "#0000ff"] * 2
    app.press("Escape")

    # The lowest red line is the first. Its right end lies under the second.
    x, y = seen()["red"]
    app.page.mouse.move(*on_screen(x - 60, y - 2))
    app.eventually(lambda: seen()["lit"] is not None and abs(seen()["lit"][1] - y) < 9, True)
    app.page.mouse.click(*on_screen(x - 60, y - 2))
    app.says("Line 6 draws a line from (0, 0) to (200, 0).")
    expect(app.page.locator(".frame").first).to_contain_text("depth=0, colour='red'")
    expect(words).to_contain_text("1 line and")
    app.eventually(lambda: seen()["blue"], None)

    # The keyboard chooses the next call, whose line is still to come.
    app.page.mouse.move(0, 0)
    canvas.focus()
    app.press("ArrowRight")
    app.eventually(lambda: (seen()["lit"] or [0])[0] > x - 20, True)
    app.menu("The turtle", "With the call tree")
    has_run(app)
    app.click("End")
    app.eventually(lambda: seen()["red"] is not None and seen()["red"][1] > y + 40, True)
