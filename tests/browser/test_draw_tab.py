import io
import re

import pytest
from PIL import Image, ImageDraw

from tests.browser.driver import PHONE, link_to
from tests.browser.waits import expect
from tests.support import fragment_of

ROOMS = "#########/#S......#/#.#.#.#.#/#.......#/#.#.#.#.#/#......G#/#########"


@pytest.fixture
def app(open_app):
    return open_app(link_to(ROOMS, look="thin", draw=True))


def grid_of(app):
    return app.scene()["maze"]["grid"]


def choose_tool(app, name):
    app.page.locator("#tools").get_by_role("button", name=name, exact=True).click()


def drag_rooms(app, *points):
    app.drag(*(app.in_rooms(*point) for point in points))


@pytest.mark.on_the_site_too
def test_it_is_the_maze_of_search_without_code_and_judges_each_stroke(open_app):
    app = open_app(link_to("S..../.###./....G"))
    app.tab("Draw")
    app.says("Several routes · the shortest is 6 moves · every cell can be reached · easy")
    expect(app.page.locator("#panel, footer").locator("visible=true")).to_have_count(0)
    assert app.colours((0.5, 2.5), (2.5, 2.5)) == ["open", "open"]
    app.drag((1, 2), (0, 2))
    app.says("One route · 6 moves")
    app.page.get_by_label("Show the solution").check()
    app.eventually(lambda: app.colours((2.5, 2.5), (0.5, 3.5)), ["accent", "open"])
    app.drag((2, 1))
    app.says("No route · 6 shaded cells cannot be reached")
    app.eventually(lambda: app.colours((0.5, 3.5), (1.5, 0.5)), ["dead-end", "open"])
    assert app.violations() == []
    app.tab("Search")
    app.shows("00100/01110/01000")


def test_each_tool_is_one_undo(app):
    app.says("Several routes")
    grids = [grid_of(app)]

    def changed():
        app.eventually(lambda: grid_of(app) != grids[-1], True)
        grids.append(grid_of(app))

    drag_rooms(app, (1.1, 1), (0.9, 2), (1.15, 3))
    changed()
    assert grids[-1][1:4] == ["#.......#", "#.#####.#", "#.......#"]
    choose_tool(app, "Select")
    drag_rooms(app, (0.1, 1.1), (0.9, 2.9))
    drag_rooms(app, (0.5, 2), (1.5, 2))
    changed()
    assert grids[-1][2:5] == ["#.#.#.#.#", "#.......#", "#.#####.#"]
    app.click("Flip")
    changed()
    choose_tool(app, "Box")
    drag_rooms(app, (1.1, 1.1), (1.9, 2.9))
    changed()
    app.says("2 shaded rooms cannot be reached")
    choose_tool(app, "Fill")
    drag_rooms(app, (1.5, 1.5))
    changed()
    choose_tool(app, "Carve")
    drag_rooms(app, (1.5, 0.5), (1.5, 3.5))
    changed()
    assert grids[-1][3] == "#.......#"
    app.click("Fill in the rest")
    changed()
    app.says("One route")
    assert grids[-1][3] == "#.......#"
    for grid in reversed(grids[:-1]):
        app.click("Undo")
        app.eventually(lambda: grid_of(app), grid)


def test_the_keyboard_draws_boxes_and_selects(open_app):
    app = open_app(link_to("S..../...../...../....G", draw=True))
    app.says("Several routes")
    app.canvas.focus()
    for key in ["b", "ArrowRight", "Shift+ArrowDown"]:
        app.press(key)
    app.holds("S#.../.#.../...../....G", plan=True)
    for key in ["m", "Shift+ArrowUp", "Shift+ArrowRight"]:
        app.press(key)
    app.holds("S.#../..#../...../....G", plan=True)
    app.press("Delete")
    app.holds("S..../...../...../....G", plan=True)


def test_a_finger_draws_at_once_and_everything_fits_a_phone(open_app):
    app = open_app(link_to(ROOMS, look="thin", draw=True), locale="zh-CN", **PHONE)
    app.says("多条路线")
    app.swipe(*(app.point(*app.in_rooms(*point)) for point in [(0, 1), (1.1, 1.1), (2, 0.9)]))
    app.eventually(lambda: [row[2] for row in grid_of(app)], [*"#####.#"])
    expect(app.button("走一走")).to_be_in_viewport(ratio=1)
    app.click("形状…")
    assert app.violations() == []


def blot():
    picture = Image.new("RGB", (200, 120), "white")
    for box in ((10, 10, 90, 110), (110, 10, 190, 110)):
        ImageDraw.Draw(picture).ellipse(box, "navy")
    picture.save(file := io.BytesIO(), "PNG")
    return {"name": "blot.png", "mimeType": "image/png", "buffer": file.getvalue()}


def test_letters_and_pictures_become_one_maze_and_the_drawing_before_is_kept(app):
    app.page.get_by_label("Title").first.fill("Mine")
    app.click("New…", "Letters")
    app.page.get_by_label("Letters that make the maze").fill("HI")
    status = app.page.get_by_role("dialog").get_by_role("status")
    expect(status).to_contain_text("1 bridge joins")
    app.press("Enter")
    app.says(re.compile("One route .* every room can be reached"))
    app.click("New…")
    picker = app.page.locator("#shape-dialog input[type=file]")
    picker.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"no"})
    expect(status).to_contain_text("cannot read that file")
    picker.set_input_files(blot())
    expect(status).to_contain_text("1 bridge joins")
    app.click("Make it")
    app.eventually(lambda: len(grid_of(app)[0]), 73)
    app.says(re.compile("One route .* every room can be reached"))
    assert app.colours((0.1, 0.1)) == ["other"]
    app.click("File", "My drawings…")
    expect(app.page.locator("#work-list li")).to_have_count(3)
    expect(app.page.locator("#work-list")).to_contain_text("Mine")


def test_a_picture_is_clean_and_has_the_solution_only_if_that_is_on_show(app):
    def colours_exported():
        app.click("File", "Export…")
        picture = Image.open(io.BytesIO(app.exported("PNG"))).convert("RGB")
        svg = app.exported("SVG").decode()
        app.press("Escape")
        assert "<text" not in svg  # Arrows stand for the start and the goal.
        return {colour: count for count, colour in picture.getcolors(100_000)}

    app.says("Several routes")
    plain = colours_exported()
    assert sorted(plain, key=plain.get)[-2:] == [(0, 0, 0), (255, 255, 255)]
    app.page.get_by_label("Show the solution").check()
    assert colours_exported()[21, 91, 187] > 3 * plain[21, 91, 187]


def test_the_draw_tab_s_code_is_fetched_only_when_it_is_opened(open_app):
    app = open_app(fragment_of({"algorithm": "queens"}))
    expect(app.page.locator("#draw-panel, #walk")).to_have_count(0)
    app.tab("Draw")
    expect(app.button("Fill in the rest")).to_be_visible()
