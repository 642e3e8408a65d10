"""The tree of a program's calls, on the main canvas."""

import html
import re

import pytest

from tests.browser.code_tab import program_link, run
from tests.browser.driver import PHONE
from tests.browser.waits import expect

FIBONACCI = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib({})"
HALVING = """\
def find(shelf, low, high):
    return low if low == high else find(shelf, (low + high + 1) // 2, high)
find('abc', 0, 3)
"""
HAS_RUNNING_CALL = """(canvas) => {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = "var(--warning)";
  const [red, green, blue] = getComputedStyle(probe).color.match(/\\d+/g).map(Number);
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  return pixels.includes((255 << 24 | blue << 16 | green << 8 | red) >>> 0);
}"""


def tree(app):
    return app.page.get_by_role("img", name="Call tree")


def point_at(app, column, level):
    app.next_frame()
    left, top, across = map(float, tree(app).get_attribute("data-camera").split())
    down, box = float(tree(app).get_attribute("data-scale-down")), tree(app).bounding_box()
    return box["x"] + left + column * across, box["y"] + top + level * down


def labels(app):
    """An exported picture is painted by the same code, and its words can be read."""
    app.click("File", "Export…")
    svg = app.exported("SVG").decode()
    app.press("Escape")
    return [
        html.unescape(one) for one in re.findall(r'<text[^>]* dy=[^>]*fill="rgb[^>]*>(.*?)<', svg)
    ]


def test_labels_show_what_differs_and_mark_only_true_repeats(open_app):
    app = open_app(program_link(HALVING, "end"))
    run(app)
    assert [one for one in labels(app) if "find" in one] == [f"find(low={n})" for n in (0, 2, 3)]
    run(app, FIBONACCI.format(4))
    app.click("End")
    shown = labels(app)
    # Of the nine calls, the five arguments from 0 to 4 each come once for the first time.
    assert (sum("fib(" in one for one in shown), shown.count("again")) == (9, 4)
    run(app, "def f(box):\n    box[0] += 1\n    box[0] -= 1\nf([0]); f([0])")
    app.click("End")
    assert "again" not in labels(app)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_a_press_goes_to_a_call_and_a_fold_is_kept_in_the_link(open_app, device):
    app = open_app(program_link(FIBONACCI.format(4)), **device)
    run(app)
    press = app.page.touchscreen.tap if device else app.page.mouse.click
    press(*point_at(app, 1.5, 2.5))
    app.says("calls fib(3)")
    app.click("Fold this call")
    expect(app.button("Unfold this call")).to_be_visible()
    app.eventually(lambda: app.scene().get("view", {}).keys(), {"folded"})
    assert app.violations() == []
    app.reload()
    run(app)
    assert "+4" in labels(app)
    press(*point_at(app, 2.5, 3.5))
    app.says("calls fib(0)")
    app.click("Unfold all")
    expect(app.button("Unfold all")).to_be_hidden()


def test_the_keyboard_walks_the_tree_and_a_returned_zero_is_no_failure(open_app):
    app = open_app(program_link(FIBONACCI.format(2), "end"))
    run(app)
    said = app.page.locator("#cursor-words")
    tree(app).focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        app.press(key)
    expect(said).to_have_text("fib(0) began at step 5, and has returned. It gave 0. Depth 3.")
    app.press("ArrowUp")
    app.press("Enter")
    app.says("calls fib(2)")
    app.press("ArrowDown")
    expect(said).to_have_text("This call begins at step 3. Depth 3.")


def test_a_large_tree_fits_and_zooms_in_on_the_running_call(open_app):
    app = open_app(program_link(FIBONACCI.format(18), 9000))
    run(app)
    leaves, levels, box = 4181, 19, tree(app).bounding_box()
    (left, top), (right, bottom) = point_at(app, 0, 0), point_at(app, leaves, levels)
    assert box["x"] <= left < right <= box["x"] + box["width"] < right + 20
    assert box["y"] <= top < bottom <= box["y"] + box["height"]
    app.click("Step")
    app.press("+", 20)
    assert point_at(app, 1, 0)[0] - point_at(app, 0, 0)[0] > 100
    app.click("Step")
    app.next_frame()
    assert tree(app).evaluate(HAS_RUNNING_CALL)


def test_on_a_phone_no_button_covers_a_dense_tree_until_it_is_zoomed(open_app):
    app = open_app(program_link(FIBONACCI.format(10)))
    run(app)
    buttons = app.page.locator("#zoom")
    expect(buttons).to_be_visible()
    app.page.set_viewport_size(PHONE["viewport"])
    expect(buttons).to_be_hidden()
    app.click("Zoom in")
    expect(buttons).to_be_visible()
