import pytest

from tests.browser.driver import PHONE, link_to
from tests.browser.waits import expect

ROOM = "S...../....../....../.....G"


@pytest.fixture
def app(open_app):
    return open_app(link_to(ROOM))


def test_a_fast_drag_paints_every_cell_it_crosses(app):
    app.drag((1, 0), (1, 5))
    app.shows("000000/111111/000000/000000")
    app.holds("S...../######/....../.....G")


def test_releasing_outside_the_window_ends_the_stroke(app):
    app.hover(1, 4)
    app.page.mouse.down()
    app.page.mouse.move(1500, app.point(1, 4)[1])
    app.page.mouse.up()
    app.hover(2, 1)
    app.hover(2, 3)
    app.holds("S...../....##/....../.....G")
    app.shows("000000/000011/000000/000000")


def test_a_release_that_the_page_never_hears_ends_the_stroke_too(app):
    app.hover(1, 1)
    app.page.mouse.down()
    x, y = app.point(2, 4)
    move = {"type": "mouseMoved", "x": x, "y": y, "buttons": 0}
    app.page.context.new_cdp_session(app.page).send("Input.dispatchMouseEvent", move)
    app.holds("S...../.#..../....../.....G")


def test_a_stroke_across_the_start_and_goal_leaves_them(open_app):
    app = open_app(link_to(".S..G./......"))
    app.drag((0, 0), (0, 5))
    app.holds("#S##G#/......")


def test_a_stroke_that_begins_on_a_wall_erases(open_app):
    app = open_app(link_to("S..G/##.#"))
    app.drag((1, 1), (1, 3))
    app.holds("S..G/#...")


def test_the_eraser_erases_from_anywhere(open_app):
    app = open_app(link_to("S..G/##.#"))
    app.click("Erase")
    app.drag((1, 2), (1, 0))
    app.holds("S..G/...#")


def test_shift_draws_a_straight_line_wherever_the_hand_wanders(app):
    app.page.keyboard.down("Shift")
    app.drag((1, 1), (3, 1), (0, 5), (2, 4))
    app.holds("S...../.####./....../.....G")


def test_markers_drag_over_walls_and_open_only_the_one_they_land_on(open_app):
    app = open_app(link_to("S##./...G"))
    app.drag((0, 0), (0, 1), (0, 2))
    app.drag((1, 3), (1, 0))
    app.holds(".#S./G...")


def test_the_start_and_goal_tools_place_with_a_click(app):
    app.click("Start")
    app.drag((2, 2))
    app.click("Goal")
    app.drag((0, 4))
    app.holds("....G./....../..S.../......")


def test_undo_and_redo_go_by_stroke(app):
    expect(app.button("Undo")).to_be_disabled()
    app.drag((1, 0), (1, 1), (1, 2))
    app.drag((2, 3), (2, 5))
    app.click("Undo")
    app.shows("000000/111000/000000/000000")
    app.press("Control+z")
    app.holds(ROOM)
    app.press("Control+Shift+Z")
    app.click("Redo")
    app.holds("S...../###.../...###/.....G")
    expect(app.page.locator("#redo")).to_be_disabled()


def test_resizing_keeps_the_drawing_and_can_be_undone(open_app):
    app = open_app(link_to("S#./.#./..G"))
    app.click("Resize")
    app.choose_size(4, 4)
    app.holds("S#../.#../..G./....")
    app.click("Resize")
    app.choose_size(2, 2)
    app.holds("S#/.G")
    app.click("Undo", "Undo")
    app.holds("S#./.#./..G")


@pytest.mark.parametrize(
    ("rows", "cols", "words"),
    [("", 5, "from 1 to 2,048"), (2049, 5, "from 1 to 2,048"), (2000, 2000, "limit is 1,100,000")],
)
def test_an_impossible_size_is_refused_by_name(app, rows, cols, words):
    app.click("Resize")
    app.choose_size(rows, cols)
    expect(app.page.get_by_role("alert")).to_contain_text(words)
    app.holds(ROOM)


def test_a_new_blank_maze(app):
    app.click("File", "Blank maze…")
    app.choose_size(2, 3)
    app.holds("S../..G")


def test_drawing_hits_the_right_cell_after_zoom_and_pan(app):
    fitted, pointed = app.camera(), app.point(1, 2)
    app.hover(1, 2)
    app.page.mouse.wheel(0, -150)
    app.eventually(lambda: app.camera()[2] > fitted[2], True)
    assert app.point(1, 2) == pytest.approx(pointed, abs=1)
    app.drag((1, 2), (1, 2.5), button="right")
    app.click("Pan")
    app.drag((1, 2), (1.25, 2))
    side = app.camera()[2]
    assert app.point(1, 2) == pytest.approx((pointed[0] + side / 2, pointed[1] + side / 4), abs=2)
    app.click("Wall")
    app.drag((2, 3))
    app.click("Show every cell")
    assert app.camera() == fitted
    app.shows("000000/000000/000100/000000")


def test_a_finger_draws_only_once_a_tool_is_chosen_and_does_not_scroll_the_page(open_app):
    app = open_app(link_to(ROOM), **PHONE)
    app.page.touchscreen.tap(*app.point(3, 4))
    app.says("To draw, choose Wall first.")
    app.button("Wall").tap()
    app.touch("touchStart", app.point(0, 2))
    app.touch("touchMove", app.point(3, 2))
    app.touch("touchEnd")
    app.holds("S.#.../..#.../..#.../..#..G")
    assert app.page.evaluate("() => scrollY") == 0


def test_a_pinch_zooms_and_keeps_the_maze_and_the_step(open_app):
    app = open_app(link_to(ROOM, step=2), **PHONE)
    app.button("Wall").tap()
    side, (x, y) = app.camera()[2], app.point(1, 2)
    app.touch("touchStart", (x, y), (x + 60, y))
    app.touch("touchMove", (x - 30, y), (x + 90, y))
    app.touch("touchEnd")
    app.eventually(lambda: app.camera()[2], pytest.approx(2 * side))
    app.is_at(2)
    app.click("Show every cell")
    app.shows("200000/200000/000000/000000")


def test_a_pinch_does_not_stop_play(open_app):
    app = open_app(link_to("S" + "." * 40 + "G/" + "." * 42), **PHONE)
    app.click("Wall", "Play")
    x, y = app.point(1, 20)
    app.touch("touchStart", (x, y), (x + 60, y))
    app.touch("touchEnd")
    expect(app.button("Pause")).to_be_visible()


def test_a_press_that_closes_a_menu_draws_nothing(app):
    app.click("File")
    app.drag((1, 1))
    app.drag((2, 2))
    app.holds("S...../....../..#.../.....G")


def test_a_marker_on_tiny_cells_is_as_easy_to_grab_as_to_see(app):
    app.click("File", "Blank maze…")
    app.choose_size(300, 300)
    app.is_at(0, of=599)
    app.drag((2, 2), (100, 100))
    app.eventually(lambda: app.scene()["maze"]["start"] != [0, 0], True)
    assert "#" not in "".join(app.scene()["maze"]["grid"])


def test_another_maze_of_the_same_size_is_shown_whole(app):
    fitted = app.camera()
    app.drag((1, 1))
    app.click("Zoom in", "File", "Blank maze…", "Create")
    app.eventually(app.camera, fitted)


def test_a_pen_draws(app):
    devtools = app.page.context.new_cdp_session(app.page)
    for kind, cell in [("Pressed", (2, 1)), ("Moved", (2, 3)), ("Released", (2, 3))]:
        x, y = app.point(*cell)
        pen = {"pointerType": "pen", "button": "left", "buttons": int(kind != "Released")}
        devtools.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", "x": x, "y": y, **pen})
    app.holds("S...../....../.###../.....G")


def test_the_canvas_has_a_pixel_for_each_of_the_screen_s(open_app):
    app = open_app(link_to("S#/.G"), device_scale_factor=2)
    for width, height in [(1366, 768), (801, 603)]:
        app.page.set_viewport_size({"width": width, "height": height})
        box = app.canvas.bounding_box()
        pixels = [round(2 * box["width"]), round(2 * box["height"])]
        app.eventually(lambda: app.canvas.evaluate("(c) => [c.width, c.height]"), pixels)
        app.shows("01/00")
