import json
import re
from itertools import pairwise

from tests.browser.driver import PHONE, App, link_to
from tests.browser.waits import expect
from tests.support import DATA, fragment_of, scene_in
from webapp import Maze, solve
from webapp.puzzles.maze.generators import generate

FORK = "#########/#S....#G#/#####.#.#/#.......#/#########"
KEYS = {"D": "ArrowDown", "R": "ArrowRight", "L": "ArrowLeft", "U": "ArrowUp"}
FROZEN = json.loads((DATA / "challenge-v1.json").read_text())


def challenge(picture=FORK, **fields):
    return link_to(picture, walk=True, look="thin", **fields)


def walk(app, ways):
    for way in ways:
        app.press(KEYS[way])


def reads(app, words):
    expect(app.page.locator("#walk-progress")).to_contain_text(words)


def shared_link(app):
    field = app.page.get_by_label("Link", exact=True)
    expect(field).to_have_value(re.compile("#scene="))
    link = field.input_value()
    app.press("Escape")
    return link


def test_a_heart_with_a_name_is_made_sent_solved_on_a_phone_and_sent_back(app, open_app):
    app.tab("Draw")
    app.click("Shape…", "Heart")
    app.page.get_by_label("A name inside").fill("Love")
    app.press("Enter")
    app.says(re.compile("One route .* every room can be reached"))
    app.eventually(lambda: app.scene().get("title"), "Love")
    original = app.scene()["maze"]
    app.click("Share")
    expect(app.page.get_by_role("radio", name="A challenge")).to_be_checked()

    phone = open_app(url=shared_link(app), **PHONE)
    names = phone.page.get_by_role("button").all_inner_texts()
    assert names == ["More", "Start again", "Give up"]
    assert phone.canvas.bounding_box()["height"] > 600
    assert phone.violations() == []
    path = solve(Maze(original["grid"], original["start"], original["goals"]), "bfs").path[::2]
    phone.swipe(*phone.points([phone.in_rooms(row / 2, col / 2) for row, col in path]))
    reads(phone, re.compile(f"You made it: {len(path) - 1} moves in .*That is the shortest"))
    phone.click("Send my attempt…")
    app.visit(shared_link(phone))
    app.says(f"Someone made {len(path) - 1} moves in")
    app.press("End")
    app.says(f"The goal is reached: {len(path) - 1} moves")
    app.click("File", "My drawings…")
    expect(app.page.locator("#work-list li")).to_have_count(1)
    app.page.locator("#work-list li").get_by_role("button", name="Love").first.click()
    app.eventually(lambda: app.scene()["algorithm"], "backtrack")
    assert app.scene()["maze"] == original


def test_going_back_marks_the_dead_end_and_a_screen_reader_hears_each_choice(open_app):
    app = open_app(challenge())
    spoken = app.page.get_by_role("status")
    expect(spoken).to_have_text("Open: right. Row 1, column 1. The goal is 3 right.")
    walk(app, "D")
    expect(spoken).to_contain_text("Wall. Open: right.")
    app.press("Shift+ArrowRight")
    walk(app, "LLRR")
    expect(spoken).to_contain_text("Open: right, left (tried), up (back). Row 2, column 3.")
    app.reload()
    reads(app, "7 moves")
    app.eventually(lambda: app.colours((3.1, 1.1), (1.15, 4.1)), ["dead-end", "accent"])
    walk(app, "RU")
    reads(app, re.compile(r"9 moves in 0:\d\d. The shortest route is 5 moves"))
    app.click("Race the backtracker")
    expect(app.page.locator("#pane-titles button")).to_have_text(
        ["1. A person's walk", re.compile("2. Backtracking")]
    )
    app.press("End")
    app.says("The goal is reached: 9 moves")
    app.eventually(lambda: "compare" in app.scene(), True)
    app.page.go_back()
    reads(app, "You made it: 9 moves")
    expect(app.button("Back to drawing")).to_be_hidden()
    app.click("Replay", "Back to my result")
    expect(app.button("Send my attempt…")).to_be_visible()


def test_taps_run_fog_hides_and_giving_up_shows_the_route_and_offers_a_copy(open_app):
    app = open_app(challenge(fog=True, title="<b>Fog</b>"), **PHONE)
    expect(app.page.get_by_role("heading")).to_have_text("<b>Fog</b>")
    app.eventually(lambda: app.colours((3.1, 7.1)), ["other"])
    app.page.touchscreen.tap(*app.point(*app.in_rooms(0.5, 3.5)))
    reads(app, "3 moves")
    app.eventually(lambda: app.colours((3.1, 7.1)), ["open"])
    app.click("Give up")
    reads(app, "You gave up after 3 moves. The green line is the shortest route: 5 moves.")
    app.eventually(lambda: app.colours((3.15, 7.15)), ["goal"])
    assert app.page.evaluate("Object.keys(localStorage).filter((k) => k.includes('drawing'))") == []
    app.click("Make my own copy")
    app.says("One route · 5 moves")
    app.click("File", "My drawings…")
    expect(app.page.locator("#work-list li")).to_have_count(1)


def test_the_view_follows_the_walker_in_a_large_maze(open_app):
    maze = generate("prim", {"rows": 201, "cols": 201, "seed": 1}).maze
    app = open_app(fragment_of({"maze": vars(maze), "walk": True}), **PHONE)
    path = solve(maze, "bfs").path[:60]
    letters = {(1, 0): "D", (0, 1): "R", (0, -1): "L", (-1, 0): "U"}
    walk(app, [letters[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)])
    reads(app, "59 moves")
    x, y = app.point(*path[-1])
    assert app.camera()[2] >= 24
    assert 20 < x < 370
    assert 70 < y < 700


def test_the_author_walks_and_comes_back_to_the_same_drawing(open_app):
    app = open_app(link_to(FORK, draw=True))
    app.says("One route")
    app.drag((3, 1))
    app.eventually(lambda: app.scene()["maze"]["grid"][3], "##......#")
    app.click("Walk it")
    reads(app, "Go from S to the flag")
    app.drag((1, 1), (1, 5), (0, 5))
    reads(app, "4 moves")
    app.click("Back to drawing", "Undo")
    app.holds(FORK)


def test_the_exported_file_plays_with_no_network(open_app, browser, tmp_path):
    app = open_app(link_to(FORK, look="thin", draw=True))
    app.click("File", "Export…")
    (file := tmp_path / "challenge.html").write_bytes(app.exported("Challenge file"))
    with browser.new_context(offline=True, locale="zh-CN", **PHONE) as context:
        offline = App(context.new_page())
        offline.visit(file.as_uri())
        assert offline.violations() == []
        offline.page.locator("#walk .bar").get_by_role("button", name="更多").click()
        offline.click("方向按钮", "向右", "向右", "向下", "向右", "向上")
        reads(offline, re.compile("走了 5 步.*这就是最短路线"))
        assert offline.errors == []


def test_frozen_links_open_and_a_walk_goes_on_without_the_server(open_app):
    app = open_app(FROZEN["attempt"])
    app.press("End")
    app.says("The walk ends before the goal: 2 moves in 1:05.")
    app.visit(app.page.url.partition("#")[0] + FROZEN["challenge"])
    expect(app.page.get_by_role("heading")).to_have_text(scene_in(FROZEN["challenge"])["title"])
    app.expects_failed_requests = True
    app.page.route("**/api/analyse", lambda route: route.abort())
    app.click("Give up")
    reads(app, "The shortest route is not known. The server did not answer.")


def test_a_figure_is_kept_and_the_goal_is_celebrated_unless_motion_is_reduced(open_app):
    app = open_app(link_to("S..G", walk=True), is_new=True, **PHONE)
    app.menu("More", "Cat")
    app.reload()
    app.button("More").click()
    expect(app.button("Cat")).to_have_attribute("aria-pressed", "true")
    assert app.violations() == []
    app.press("Escape")
    walk(app, "R")
    app.eventually(lambda: app.colours((0.25, 1.22)), ["current"])  # This is its ear.
    walk(app, "RR")
    expect(app.page.locator(".confetti")).to_have_count(1)
    assert app.violations() == []
    expect(app.page.locator(".confetti")).to_have_count(0)
    app.page.emulate_media(reduced_motion="reduce")
    app.click("Start again")
    walk(app, "RRR")
    reads(app, "You made it")
    assert app.page.locator(".confetti").count() == 0
