"""The searches that make no calls, and the richer mazes that they search."""

import pytest

from tests.browser.driver import link_to
from tests.browser.waits import expect
from tests.support import fragment_of, maze_json


def queue(app):
    return app.page.locator("#queue-list .frame").evaluate_all(
        "(rows) => rows.map((row) => [...row.children].map((e) => e.textContent).join('|'))"
    )


def test_breadth_first_shows_its_frontier_its_queue_and_its_path(open_app):
    app = open_app(link_to("S../.#./..G"))
    app.choose_algorithm("Breadth-first")
    expect(app.page.locator("#listing")).to_contain_text("queue.popleft()")
    app.press("ArrowRight", 6)
    app.says("From (1, 0), (2, 0) is new: put it at the back of the queue.")
    app.shows("vq0/v10/q00")
    app.eventually(lambda: queue(app), ["(0, 1)||distance 1", "(2, 0)||distance 2"])
    app.hover(2, 0)
    expect(app.page.locator(".frame.lit")).to_contain_text("(2, 0)")
    app.press("End")
    app.shows("2vv/21v/222")
    app.says("reached in 4 moves")


def test_distances_are_written_on_the_cells(open_app):
    spy = """const write = CanvasRenderingContext2D.prototype.fillText; window.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.add(text); write.call(this, text, ...rest); };"""
    app = open_app(link_to("S79G", "end", algorithm="dijkstra"), before_load=spy)
    app.says("It costs 17.")
    app.eventually(
        lambda: {"7", "16", "17", "×9"} - set(app.page.evaluate("() => [...written]")), set()
    )


@pytest.mark.parametrize("algorithm", ["dijkstra", "astar", "greedy"])
def test_the_top_of_the_priority_queue_is_always_the_next_taken(open_app, algorithm):
    app = open_app(link_to("S.5../.9#../..2.G", algorithm=algorithm, diagonal=True))
    app.click("Step")
    expect(app.page.get_by_role("tab", name="Priority queue · 1")).to_be_visible()
    assert queue(app)[0].startswith("(0, 0)||g 0|h ")
    taken = 0
    while "way back" not in app.narration.inner_text():
        top = queue(app)[0].partition("|")[0] if queue(app) else None
        app.press("ArrowRight")
        if (sentence := app.narration.inner_text()).startswith("Take"):
            assert sentence.startswith(f"Take {top}")
            taken += 1
    assert taken >= 5


def test_a_two_way_search_shows_each_side(open_app):
    app = open_app(link_to("S.....G", 6, algorithm="bidirectional"))
    app.shows("vq000qw")
    app.eventually(lambda: queue(app), ["(0, 1)||distance 1", "(0, 5)|from the goal|distance 1"])
    app.press("ArrowLeft", 2)
    app.eventually(lambda: queue(app), ["(0, 6)|from the goal|distance 0", "(0, 1)||distance 1"])


def test_the_page_says_what_is_guaranteed_and_what_is_ignored(open_app):
    app = open_app(link_to("S9G/...", algorithm="astar"))
    note = app.page.locator("#guarantee")
    expect(note).to_contain_text("sure to be the cheapest")
    app.menu("Options", "Weight 2")
    expect(note).to_have_text("Its path may not be the shortest.")
    expect(app.page.locator("#listing")).to_contain_text("g[cell] + 2 * h(cell)")
    app.choose_algorithm("Breadth-first")
    expect(note).to_have_text(
        "It finds the fewest moves, but perhaps not the least cost. It ignores costs."
    )
    app.menu("Options", "Diagonal moves")
    app.choose_algorithm("Wall follower")
    expect(note).to_contain_text("It cannot move diagonally.")


def test_a_wall_follower_gives_up_without_saying_that_there_is_no_path(open_app):
    app = open_app(link_to("S..../...../..G../...../.....", "end", algorithm="wall-follower"))
    app.says("It gives up: it has gone all the way round this wall")
    app.says("A path may still exist.")


def test_a_wall_follower_counts_its_detours(open_app):
    app = open_app(link_to("S.G/#.#", "end", algorithm="wall-follower", hand="right"))
    app.says("a walk of 4 steps. Without the detours it takes 2 moves.")


def test_the_cost_brush_paints_and_erases_and_the_path_goes_round(open_app):
    app = open_app(link_to("S..G/....", "end", algorithm="dijkstra"))
    app.click("Cost", "9")
    app.drag((0, 1), (0, 2))
    app.holds("S99G/....")
    app.says("5 moves. It costs 5.")
    app.drag((0, 1))
    app.click("2")
    app.drag((0, 2))
    app.holds("S.2G/....")
    app.says("3 moves. It costs 4.")


def test_goals_can_be_added_and_removed_but_one_stays(open_app):
    app = open_app(link_to("..S...G", "end", algorithm="bfs"))
    app.click("Goal", "Add or remove goals")
    app.drag((0, 0))
    app.says("2 moves")
    app.drag((0, 6))
    app.drag((0, 0))
    app.holds("G.S....")


def test_thin_walls_keep_the_step_and_drawing_still_hits_the_right_cell(open_app):
    app = open_app(fragment_of({"maze": maze_json("#####/#S..#/###.#/#G..#/#####")}, 2))
    app.menu("View", "Thin walls")
    app.eventually(lambda: app.scene().get("look"), "thin")
    app.is_at(2)
    # Walls are now 0.3 wide and rooms 1.7, so the wall in row 2 runs from 2 to 2.3.
    app.eventually(lambda: app.colours((2.15, 1), (2.6, 1), (1, 0.5)), ["wall", "open", "path"])
    app.click("Erase")
    app.drag((1.65, 0.5))
    app.holds("#####/#S..#/#.#.#/#G..#/#####")


def test_thin_walls_are_declined_for_a_maze_that_has_no_rooms(app):
    app.menu("View", "Thin walls")
    app.says("Thin walls need a maze of rooms")


def test_depth_first_shows_its_own_stack_with_the_newest_on_top(open_app):
    app = open_app(link_to("S../.#./..G"))
    app.choose_algorithm("Depth-first, with a stack")
    app.press("ArrowRight", 4)
    expect(app.page.get_by_role("tab", name="Stack · 2")).to_be_visible()
    assert queue(app) == ["(0, 1)||depth 1", "(1, 0)||depth 1"]
    app.click("Step")
    app.says("Pop (0, 1) from the top of the stack.")


def test_ida_star_shows_each_new_bound(open_app):
    app = open_app(link_to("S#G/..."))
    app.choose_algorithm("IDA*")
    app.click("Step")
    app.says("The first bound is 2")
    app.press("ArrowRight", 2)
    app.says("(1, 0) has f 4, over the bound of 2")
    app.press("ArrowRight", 2)
    app.says("the bound is now 4")
    expect(app.page.locator("#listing .running")).to_be_in_viewport()
    app.press("End")
    app.says("4 moves")
