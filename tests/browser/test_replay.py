import math

import pytest

from tests.browser.driver import link_to
from tests.browser.waits import expect
from tests.support import CLASSIC_RUN, RECORDED_RUNS, fragment_of
from webapp import Maze, solve
from webapp.puzzles.maze.generators import generate


def recorded_map(step, run=CLASSIC_RUN):
    """The original program's map after its first `step` events."""
    rows = [list(row.replace("#", "1").replace(".", "0")) for row in run["maze"]["grid"]]
    for op, cell in zip(run["ops"][:step], run["cells"], strict=False):
        row, col = divmod(cell, len(rows[0]))
        rows[row][col] = {"v": "2", "d": "3"}[op]
    return "/".join(map("".join, rows))


@pytest.mark.on_the_site_too
def test_every_step_forward_and_back_is_the_recorded_one(app):
    app.is_at(0, of=33)
    for step in range(1, 34):
        app.press("ArrowRight")
        app.shows(recorded_map(step))
    for step in reversed(range(33)):
        app.press("ArrowLeft")
        app.shows(recorded_map(step))


def test_buttons_move_the_replay(app):
    app.click("Step", "Step", "Step", "Back")
    app.is_at(2)
    expect(app.narration).to_have_text("Go down to (2, 1): it is open, so mark it 2.")
    app.click("End")
    app.shows("/".join(CLASSIC_RUN["final"]))
    expect(app.narration).to_contain_text("Path found: the goal is reached in 16 moves.")
    expect(app.page.locator("#cell-count")).to_have_text("25 visited · 8 dead ends")
    app.click("Restart")
    app.shows(recorded_map(0))


def test_the_path_dead_ends_and_current_cell_have_shapes(open_app):
    app = open_app(device_scale_factor=2)
    app.press("ArrowRight", 14)
    expect(app.narration).to_have_text(
        "(5, 1) has no way left: mark it 3 and return False to (6, 1)."
    )
    line, no_line, cross, ring, no_ring = (6.5, 2), (5.9, 1.5), (4.5, 1.5), (5.5, 1.03), (4.5, 1.06)
    app.eventually(
        lambda: app.colours(line, no_line, cross, ring, no_ring),
        ["accent", "dead-end", "dead-end-ink", "current", "dead-end"],
    )


def test_the_path_grows_smoothly_between_steps(open_app):
    app = open_app(link_to("S.G", step=1), is_new=True)
    app.page.clock.install(time=0)
    app.page.clock.pause_at(60)
    app.press("ArrowRight")
    near, far = (0.5, 0.88), (0.5, 1.5)
    app.page.clock.run_for(70)
    assert [colour == "accent" for colour in app.colours(near, far)] == [True, False]
    app.page.clock.run_for(200)
    assert app.colours(near, far) == ["accent", "accent"]


def test_space_plays_and_pauses_even_after_a_click_on_a_button(app):
    app.click("Step")
    app.press("Space")
    expect(app.button("Pause")).to_be_visible()
    app.eventually(lambda: int(app.timeline.input_value()) > 3, True)
    app.press("Space")
    expect(app.button("Play")).to_be_visible()
    app.press("End")
    app.is_at(33)
    app.press("Home")
    app.is_at(0)


def test_space_presses_a_button_reached_by_keyboard(app):
    app.click("Step")
    app.press("Shift+Tab")
    app.press("Space")
    app.is_at(0)


@pytest.mark.parametrize(
    ("speed", "seconds", "step"),
    [("1", 3.5, 4), ("10", 1.05, 11), ("All in 4 s", 4.1, 2001)],
)
def test_play_keeps_the_chosen_speed(open_app, speed, seconds, step):
    app = open_app(link_to("S" + "." * 1999 + "G"), is_new=True)
    app.choose_speed(speed)
    app.page.clock.install(time=0)
    app.page.clock.pause_at(60)
    app.press("Space")
    app.page.clock.run_for(int(seconds * 1000))
    app.is_at(step)


def test_the_timeline_scrubs_by_pointer_and_keys(app):
    box = app.timeline.bounding_box()
    app.page.mouse.move(box["x"] + 2, box["y"] + 30)
    app.page.mouse.down()
    for step in (20, 14):
        app.page.mouse.move(box["x"] + box["width"] * step / 33, box["y"] - 40)
        app.shows(recorded_map(step))
    app.page.mouse.up()
    app.press("ArrowRight")
    app.is_at(15)


def test_the_timeline_shows_recursion_depth(open_app):
    app = open_app(link_to("S.G/.##/.##"))
    heights = """(chart) => Array.from({ length: 7 }, (_, bar) => {
      const column = chart.getContext("2d")
        .getImageData((bar + 0.5) * chart.width / 7, 0, 1, chart.height).data;
      const filled = column.filter((alpha, i) => i % 4 === 3 && alpha).length;
      return Math.round(3 * filled / chart.height);
    })"""
    app.eventually(
        lambda: app.page.locator("#depth-chart").evaluate(heights), [1, 2, 3, 3, 2, 2, 3]
    )


def test_no_path_is_shown_as_a_result(open_app):
    run = next(run for run in RECORDED_RUNS if not run["found"])
    app = open_app(fragment_of({"maze": run["maze"]}, "end"))
    expect(app.narration).to_contain_text("No path")
    app.shows("/".join(run["final"]))
    expect(app.notices).to_be_empty()


def test_an_edit_during_play_leaves_nothing_of_the_old_search(app):
    app.press("ArrowRight", 14)
    app.click("Play")
    app.page.route("**/api/solve", lambda route: None)  # Not even while the reply is awaited.
    app.drag((8, 1))
    app.shows(recorded_map(0).replace("1000000001", "1100000001"))
    expect(app.button("Play")).to_be_visible()


def test_a_replay_at_its_end_follows_the_brush(open_app):
    app = open_app(link_to("S../.../..G", step="end"))
    app.shows("200/200/222")
    app.hover(2, 0)
    app.page.mouse.down()
    app.shows("200/220/122")
    app.hover(2, 1)
    app.shows("200/222/112")


def test_a_slow_old_reply_never_replaces_a_newer_one(open_app):
    # The page is made unable to call a request off, so the old reply really does arrive.
    app = open_app(
        link_to("S../.../..G", step="end"), before_load="AbortController.prototype.abort = () => {}"
    )
    held = []
    app.page.route("**/api/solve", lambda route: held.append(route), times=1)
    app.drag((2, 0))
    app.eventually(lambda: len(held), 1)
    app.drag((1, 0))
    app.shows("220/120/122")
    with app.page.expect_request_finished():
        held[0].continue_()
    app.click("Back")
    app.shows("220/120/120")


def test_a_zoomed_view_follows_the_search(open_app):
    app = open_app(link_to("S" + "." * 58 + "G"))
    app.click("Zoom in", "Zoom in", "Zoom in")
    box = app.canvas.bounding_box()
    assert app.point(0, 59)[0] > box["x"] + box["width"]
    app.press("End")
    assert box["x"] < app.point(0, 59)[0] < box["x"] + box["width"]


def test_a_million_cells_can_be_made_replayed_and_reloaded(app):
    app.click("File", "Blank maze…")
    app.choose_size(1001, 1001)
    app.is_at(0, of="2,001")
    expect(app.page.locator("#speeds [aria-pressed=true]")).to_have_text("30")
    app.press("End")
    app.reload()
    expect(app.narration).to_contain_text("2,000 moves")


def test_cells_too_small_for_shapes_show_each_step_after_any_jump(open_app):
    """Its 8,463 cells make no whole number of words, nor do its rows."""
    maze = vars(generate("kruskal", {"rows": 91, "cols": 93, "seed": 3}, traced=False).maze)
    maze["grid"] = [*maze["grid"][:-1], "#.23456789" * 9 + "#.5"]
    trace = solve(Maze(**maze)).trace
    app = open_app(fragment_of({"maze": maze}))
    cells = [(row, col) for row in (*range(6, 84, 5), 90) for col in range(93)]
    cells = [(row, col) for row, col in cells if row < 84 or col < 85 or col > 91]  # The flag.
    for share in (0.9, 0.1, 0.5, 0.52, 0.001):
        app.timeline.click(position={"x": share * app.timeline.bounding_box()["width"], "y": 20})
        step = int(app.timeline.input_value())
        marks = dict(zip(trace["cells"][:step], trace["ops"], strict=False))
        now = divmod(trace["cells"][max(0, step - 1)], 93)
        clear = [cell for cell in cells if math.dist(cell, now) > 3]  # Of the ring.
        looks = {"v": "accent", "d": "dead-end-tiny", "#": "wall", ".": "open"}
        expected = [looks.get(marks.get(r * 93 + c, maze["grid"][r][c]), "cost") for r, c in clear]
        app.next_frame()
        assert app.colours(*[(row + 0.5, col + 0.5) for row, col in clear]) == expected


def test_the_path_through_a_huge_maze_is_thick_and_leaves_nothing_behind(open_app):
    field = {"grid": ["." * 901] * 901, "start": [0, 450], "goals": [[900, 450]]}
    app = open_app(fragment_of({"maze": field}, "end"))
    points = [(row, 450.5) for row in (100, 400, 800)]
    app.eventually(lambda: app.colours(*points), ["accent"] * 3)
    app.timeline.click(position={"x": app.timeline.bounding_box()["width"] / 3, "y": 20})
    app.eventually(lambda: app.colours(*points), ["accent", "open", "open"])
