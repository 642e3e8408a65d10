"""Mazes of hexagons, triangles and rings: drawn, searched, walked and printed."""

import json
import re
from itertools import pairwise

import pytest

from tests.browser.driver import PHONE, App, pages_in
from tests.browser.test_walk import reads
from tests.browser.waits import expect
from tests.support import DATA, fragment_of
from webapp import TiledMaze, solve

FROZEN = json.loads((DATA / "tilings-v1.json").read_text())
MAZES = {name: frozen["mazes"]["prim"] for name, frozen in FROZEN.items()}


def middles(maze, cells):
    """Return the middles of cells, as `App.points` takes them."""
    centres, cols = TiledMaze(**maze).centres(), len(maze["grid"][0])
    return [(y - 0.5, x - 0.5) for x, y in (centres[row * cols + col] for row, col in cells)]


def shown_maze(app):
    return {name: part for name, part in app.scene().get("maze", {}).items() if name != "plan"}


def route_in(maze):
    return middles(maze, solve(TiledMaze(**maze), "bfs").path)


def neighbours(app, cell):
    return TiledMaze(**shown_maze(app)).neighbours()[cell]


def test_hexagons_are_drawn_by_mouse_and_keyboard_and_then_filled_in(app):
    app.tab("Draw")
    app.click("New…")
    app.page.get_by_role("combobox", name="Cells").select_option(label="Hexagons")
    assert app.violations() == []
    app.click("Make it")
    app.says("Several routes")
    app.eventually(lambda: shown_maze(app).get("tiling"), "hex")
    expect(app.button("Box")).to_be_hidden()
    maze = shown_maze(app)

    (y1, x1), (y2, x2) = middles(maze, [(4, 4), (4, 5)])
    app.drag(((y1 + y2) / 2, (x1 + x2) / 2))
    app.eventually(lambda: (4, 5) in neighbours(app, (4, 4)), False)
    app.click("Undo")
    app.eventually(lambda: shown_maze(app), maze)

    app.canvas.focus()
    app.press("ArrowRight")
    expect(app.page.locator("#cursor-words")).to_have_text(
        "The side between (0, 0) and (0, 1): open."
    )
    app.press("Space")
    app.eventually(lambda: neighbours(app, (0, 0)), [(1, 0)])

    app.click("Carve")
    corridor = [(6, col) for col in range(2, 8)]
    app.drag(*middles(maze, corridor))
    app.click("Fill in the rest")
    app.says(re.compile("One route .* every cell can be reached"))
    app.eventually(lambda: len(neighbours(app, (4, 4))) < 6, True)
    assert neighbours(app, (0, 0)) == [(1, 0)]
    assert all(b in neighbours(app, a) for a, b in pairwise(corridor))
    assert app.violations() == []


@pytest.mark.on_the_site_too
def test_a_newcomer_starts_from_a_round_maze_and_its_picture_has_true_arcs(app):
    app.tab("Draw")
    app.click("Round maze")
    app.says("One route · 114 moves")
    app.click("File", "Export…")
    arcs = re.findall(r"A([\d.]+)[ ,]\1 0", app.exported("SVG").decode())
    assert len(arcs) > 100
    app.press("Escape")
    app.click("Walk it")
    app.eventually(lambda: app.scene().get("walk"), True)
    app.drag(*route_in(shown_maze(app)))
    app.click("Next maze")
    reads(app, "Go from S to the flag")
    app.click("Back to drawing")
    app.tab("Search")
    offered = app.page.get_by_label("Algorithm", exact=True).inner_text()
    assert "A*" in offered
    assert "follower" not in offered
    app.press("End")
    app.says("the goal is reached in 114 moves")


def test_the_stack_and_predict_follow_the_neighbours_and_the_code_can_be_edited(open_app):
    maze = MAZES["triangle"]
    app = open_app(fragment_of({"maze": maze}, 2))
    trace = solve(TiledMaze(**maze)).trace
    second = divmod(trace["cells"][1], 7)
    expect(app.page.locator("#listing")).to_contain_text("for next in neighbours(cell):")
    expect(app.page.locator("#stack-list .running")).to_contain_text(f"find_way({second})")
    assert app.violations() == []
    app.click("Predict")
    app.asks("Choose the")
    step = int(re.search(r"\d+", app.page.locator("#step-count").inner_text())[0])
    cell = divmod(trace["cells"][step], 7)
    assert trace["ops"][step] == "v"
    app.drag(*middles(maze, [cell]))
    app.asks("The search went")

    app = open_app(fragment_of({"maze": maze}))
    app.choose_code("Edit this code")
    app.click("Run")
    app.wait_for_python("program")
    app.wait_for_answer()
    app.timeline.press("End")
    expect(app.page.get_by_role("region", name="Output")).to_contain_text("Path found")
    app.menu("Examples", "A solver for the drawn maze")
    expect(app.notices).to_contain_text("This uses the classic maze")


@pytest.mark.parametrize("tiling", MAZES)
def test_a_finger_walks_it_and_the_next_maze_is_harder(open_app, tiling):
    maze = MAZES[tiling]
    phone = open_app(fragment_of({"maze": maze, "walk": True}), **PHONE)
    phone.swipe(*phone.points(route := route_in(maze)))
    reads(phone, re.compile(f"You made it: {len(route) - 1} moves in .*That is the shortest"))
    assert phone.violations() == []
    phone.click("Next maze")
    reads(phone, "Go from S to the flag")
    phone.eventually(lambda: shown_maze(phone) not in ({}, maze), True)
    assert shown_maze(phone)["tiling"] == tiling


def test_a_challenge_file_goes_on_to_the_next_maze_with_no_server(open_app, tmp_path):
    maze = MAZES["hex"]
    app = open_app(fragment_of({"maze": maze, "draw": True}))
    app.click("File", "Export…")
    (file := tmp_path / "challenge.html").write_bytes(app.exported("Challenge file"))
    settings = json.loads(re.search(r'id="settings">(.*?)</script>', file.read_text("utf-8"))[1])
    player = open_app(url=file.as_uri(), offline=True)
    for one in (maze, settings["sequels"][0]):
        player.drag(*(route := route_in(one)))
        reads(player, re.compile(f"You made it: {len(route) - 1} moves in .*That is the shortest"))
        player.click("Next maze")
        reads(player, "Go from S to the flag")


def test_a_booklet_has_a_cover_mazes_that_rise_and_solutions_at_the_back(app):
    app.tab("Draw")
    with app.page.expect_popup() as opened:
        app.click("Booklet…")
    book = App(page := opened.value)
    page.get_by_label("Title on the cover").fill("<b>Summer</b>")
    page.get_by_label("For whom").select_option(label="Age 7 to 9")
    expect(page.locator(".cover")).to_contain_text("<b>Summer</b>10 mazes · Age 7 to 9")
    labels = [label.split(" · ") for label in page.locator("figcaption").all_inner_texts()]
    numbers, tilings, levels = zip(*labels[:10], strict=True)
    assert list(numbers) == [f"No. {n}" for n in range(1, 11)]
    assert set(tilings) == {"Squares", "Hexagons", "Triangles", "Rings"}
    ranks = [["easy", "medium", "hard"].index(level) for level in levels]
    assert ranks == sorted(ranks)
    assert set(ranks) == {0, 1, 2}
    assert labels[10:] == [["Solution", number] for number in numbers]
    assert [pages_in(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [13, 13]
    for sheet in page.locator("article").all()[:11]:
        outer, inner = sheet.bounding_box(), sheet.locator("svg").bounding_box()
        assert inner["x"] >= outer["x"]
        assert inner["x"] + inner["width"] <= outer["x"] + outer["width"]
    assert (book.violations(), book.errors) == ([], [])


def test_a_finger_carves_and_moves_the_goal_and_a_square_s_options_stay_behind(open_app):
    square = {"grid": ["..", ".."], "start": [0, 0], "goals": [[1, 1]]}
    scene = {"maze": square, "algorithm": "bfs", "order": "ULRD", "diagonal": True, "draw": True}
    app = open_app(fragment_of(scene), **PHONE)
    app.click("Round maze")
    app.eventually(lambda: shown_maze(app).get("tiling"), "circle")
    assert app.scene()["algorithm"] == "bfs"
    assert app.scene().keys().isdisjoint({"order", "diagonal"})
    maze = shown_maze(app)

    app.swipe(*app.points(middles(maze, [(0, 0), (1, 2), (2, 4)])))
    app.eventually(lambda: shown_maze(app)["goals"], [[2, 4]])
    app.click("Carve")
    ring = [(5, cell) for cell in range(3, 12)]
    app.swipe(*app.points(middles(maze, ring)))
    app.eventually(lambda: all(b in neighbours(app, a) for a, b in pairwise(ring)), True)
    carved = shown_maze(app)
    app.click("Undo", "Undo")
    app.eventually(lambda: shown_maze(app), maze)
    app.click("Redo", "Redo")
    app.eventually(lambda: shown_maze(app), carved)
