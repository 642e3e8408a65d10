import re
import subprocess
import sys

import pytest

from tests.browser.driver import CLASSROOM_HOST, PHONE, link_to
from tests.browser.waits import expect
from tests.support import CLASSIC_RUN, fragment_of

CLASSIC = {"maze": CLASSIC_RUN["maze"]}


@pytest.fixture
def app(open_app):
    """The classic maze, backing out of its first dead ends."""
    return open_app(fragment_of(CLASSIC, 14))


def frames(app):
    """Each row of the stack as its call, then the choices tried, being tried and left."""
    return app.page.locator(".frame").evaluate_all(
        """(rows) => rows.map((row) => ["code", "s", "mark", "span"].map(
          (tag) => [...row.querySelectorAll(tag)].map((e) => e.textContent).join("")).join("|"))"""
    )


def marked_lines(app):
    return [
        line.strip()
        for role in ("running", "waiting")
        for line in app.page.locator(f"#listing .{role}").all_text_contents()
    ]


def test_the_code_marks_the_running_and_the_waiting_line_in_each_language(app):
    assert marked_lines(app) == ["grid[row][col] = DEAD_END", "if find_way(row + dr, col + dc):"]
    expect(app.page.locator("#code-key")).to_have_text("find_way(5, 1) runsfind_way(6, 1) waits")
    app.choose_code("Java")
    assert marked_lines(app) == [
        "grid[row][col] = DEAD_END;",
        "if (findWay(row + d[0], col + d[1]))",
    ]
    app.choose_code("Pseudocode")
    app.press("Home")
    assert marked_lines(app) == []
    app.click("Step")
    assert marked_lines(app) == ["mark cell 2"]
    app.reload()
    assert marked_lines(app) == ["mark cell 2"]


def test_the_copied_program_runs_and_prints_the_map_that_the_page_shows(open_app, server):
    app = open_app(fragment_of(CLASSIC, "end"), url=server.url.replace("127.0.0.1", CLASSROOM_HOST))
    app.click("Copy the whole program")
    expect(app.page.get_by_text("Program copied.")).to_be_visible()
    printed = subprocess.check_output([sys.executable, "-c", app.clipboard()], text=True)
    app.click("Close")
    app.tab("Map")
    rows = [" ".join(row) for row in CLASSIC_RUN["final"]]
    expect(app.page.locator("#map-list .spacer > div")).to_have_text(rows)
    app.click("Copy map")
    expect(app.page.get_by_text("Copied.", exact=True)).to_be_visible()
    assert printed == app.clipboard() + "Path found\n"


def test_each_frame_has_its_own_directions(app):
    expect(app.page.get_by_role("tab", name="Call stack · 11")).to_be_visible()
    app.eventually(
        lambda: frames(app)[:4],
        [
            "find_way(5, 1)|↓→←↑||",
            "find_way(6, 1)|↓→←|↑|",
            "find_way(6, 2)|↓→|←|↑",
            "find_way(5, 2)||↓|→←↑",
        ],
    )


def test_pointing_at_a_frame_lights_its_cell_and_the_reverse(app):
    app.page.get_by_role("button", name="find_way(5, 2)").hover()
    app.eventually(lambda: app.colours((5.5, 2.03), (4.5, 2.06)), ["lit", "path"])
    app.hover(1, 1)
    lit = app.page.locator(".frame.lit")
    expect(lit).to_contain_text("find_way(1, 1)")
    expect(lit).to_be_in_viewport(ratio=0.8)
    app.hover(1, 6)
    expect(lit).to_have_count(0)


def test_a_stack_100_000_deep_keeps_few_rows_and_scrolls_to_its_bottom(open_app):
    gaps = ["#" * 499 + ".", "." + "#" * 499]
    grid = [gaps[row // 2 % 2] if row % 2 else "." * 500 for row in range(401)]
    app = open_app(fragment_of({"maze": {"grid": grid, "start": [0, 0], "goals": [[400, 499]]}}))
    app.press("End")
    expect(app.page.get_by_role("tab", name="Call stack · 100,700")).to_be_visible()
    assert len(frames(app)) < 30
    app.page.locator(".frame").first.hover()
    app.page.mouse.wheel(0, 4_000_000)
    app.eventually(lambda: frames(app)[-1], "find_way(0, 0)|↓|→|←↑")
    app.tab("Call tree")
    expect(app.page.locator('.node[data-fate="running"]')).to_have_text("400,499")


def test_the_tree_greys_failed_branches_and_a_click_goes_to_a_call(open_app):
    app = open_app(link_to("S.G/.##/.##", step=4))
    app.tab("Call tree")
    nodes = app.page.locator(".node")
    fates = "(all) => all.map((node) => `${node.textContent} ${node.dataset.fate}`)"
    app.eventually(lambda: nodes.evaluate_all(fates), ["0,0 waiting", "1,0 waiting", "2,0 running"])
    app.press("End")
    app.eventually(
        lambda: nodes.evaluate_all(fates),
        ["0,0 waiting", "1,0 failed", "0,1 waiting", "2,0 failed", "0,2 running"],
    )
    app.click("2,0")
    app.is_at(3)


def test_every_call_is_narrated_and_switching_level_keeps_the_place(app):
    app.click("Every call")
    app.is_at(30, of=85)
    app.says("(5, 1) returns False; (6, 1) has no direction left.")
    app.press("ArrowLeft", 2)
    app.says("Try up: it is a wall. (3, 1) returns False; (4, 1) has no direction left.")
    assert marked_lines(app)[0] == "return False"
    app.press("ArrowLeft", 3)
    app.says(
        "Try down: it is already on the path. (5, 1) returns False; (4, 1) goes on and tries right"
    )
    app.click("Only the moves")
    app.is_at(12, of=33)
    app.press("End")
    app.click("Every call")
    app.is_at(67, of=85)
    app.click("Step")
    app.says("(9, 8) returns True; (8, 8) will return True too.")
    app.click("Step")
    app.eventually(lambda: frames(app)[0], "find_way(8, 8)||↓|→←↑")


def test_step_over_step_out_next_dead_end_and_run_to(app):
    app.click("Step out")
    app.says("(6, 1) has no way left")
    app.click("Run to a cell…")
    app.drag((3, 3))
    app.says("Go down to (3, 3)")
    app.click("Step over")
    app.says("(4, 3) has no way left")
    app.click("Next dead end")
    app.says("(3, 3) has no way left")
    app.press("Shift+ArrowDown")
    app.says("no more dead ends")
    app.click("Run to a cell…")
    app.drag((8, 1))
    app.says("never comes to (8, 1)")
    app.is_at(20)
    assert app.scene()["maze"] == CLASSIC["maze"]


def test_reordering_directions_changes_the_code_and_the_trace(app):
    app.press("End")
    app.click("→ right")
    app.says("14 moves")
    expect(app.page.locator("#listing")).to_contain_text("RIGHT, DOWN, LEFT, UP")
    app.button("↑ up").drag_to(app.button("→ right"))
    expect(app.page.locator("#listing")).to_contain_text("UP, RIGHT, DOWN, LEFT")
    app.eventually(lambda: app.scene().get("order"), "URDL")


def test_the_table_tries_all_24_orders_and_a_row_loads_one(app):
    app.press("End")
    app.menu("Options", "Compare all 24 orders…")
    expect(app.page.locator("#orders-status")).to_contain_text("From 14 moves")
    expect(app.page.locator("#orders tbody tr")).to_have_count(24)
    for order, moves, dead_ends in [("DRLU", 16, 8), ("RDLU", 14, 2), ("ULDR", 32, 15)]:
        row = app.page.get_by_role("row", name=order)
        expect(row.get_by_role("cell")).to_have_text([str(moves), re.compile("."), str(dead_ends)])
    row.click()
    app.is_at(0, of=63)
    app.press("End")
    app.says("32 moves")


def test_every_path_goes_from_solution_to_solution_and_to_the_shortest(open_app):
    app = open_app(link_to("S.G/..."))
    app.page.get_by_label("Algorithm", exact=True).select_option("all-paths")
    app.tab("Solutions")
    app.click("Next")
    app.shows("202/222")
    app.click("Next", "Next", "Previous")
    app.says("path 2, of 4 moves")
    app.click("Shortest")
    app.shows("222/000")
    app.page.locator(".tile").first.click()
    app.says("path 1")
    app.press("End")
    app.says("4 paths in all. The shortest takes 2 moves.")
    app.shows("000/000")


def test_a_partial_count_is_called_partial(open_app):
    app = open_app(link_to("S....." + "/......" * 4 + "/.....G", "end", algorithm="all-paths"))
    app.says("This count is partial. The search stopped at its limit of 500,000 steps")
    app.tab("Solutions")
    expect(app.page.locator("#solutions-total")).to_contain_text("Partial count")


def test_each_mistake_changes_the_code_and_ends_with_what_went_wrong(app):
    listing = app.page.locator("#listing")
    for switch, lost_code, ending in [
        ("Never mark a cell", "[col] = PATH", "call each other until the stack overflows"),
        ("No base case for the goal", "grid[8][8] == PATH", "It walked over the goal"),
        ("Ignore the returned value", "if find_way", "It reached the goal, but lost the answer"),
    ]:
        expect(listing).to_contain_text(lost_code)
        app.menu("Options", switch)
        app.says("Press Step")
        app.press("End")
        app.says(ending)
        expect(listing).not_to_contain_text(lost_code)
    app.click("Fix it")
    app.says("Path found")


def test_the_moment_that_a_mistake_does_its_harm_is_named(open_app):
    app = open_app(link_to("SG.", 3, mistake="ignore-result"))
    app.says("All four calls from (0, 1) returned True, and it ignored them")
    app.click("Every call")
    app.is_at(8)
    for _ in range(4):
        app.click("Back")
        app.says("returns True; (0, 1) ignores the returned value.")
    app.menu("Options", "No base case for the goal")
    app.says("Press Step")
    app.press("ArrowRight", 3)
    app.says("(0, 1) is the goal, but nothing checks for that.")


def test_on_a_phone_the_sentence_stays_in_view_above_the_stack(open_app):
    app = open_app(fragment_of({"algorithm": "queens", "n": 12}), **PHONE)
    app.click("Next dead end")
    app.page.locator("#stack-list").scroll_into_view_if_needed()
    expect(app.narration).to_be_in_viewport(ratio=0.9)
    top = app.page.locator(".frame").first
    expect(top).to_contain_text("False")
    assert top.evaluate("(row) => row.scrollWidth <= row.clientWidth")
    app.click("Run to a cell…")
    expect(app.canvas).to_be_in_viewport(ratio=0.99)


CALLLESS = [
    "dfs",
    "bfs",
    "bidirectional",
    "dijkstra",
    "astar",
    "greedy",
    "wall-follower",
    "dead-end-fill",
]
SMALL_SCENES = [
    *(
        link_to(picture, detail=detail, **options)
        for detail in ("moves", "calls")
        for picture, options in [
            ("S.G/.#./.##", {}),
            ("S#G", {"mistake": "no-mark"}),
            ("SG", {"mistake": "ignore-result"}),
            ("S./.G", {"algorithm": "all-paths"}),
            ("S#G", {"algorithm": "all-paths"}),
            ("S#G/...", {"algorithm": "ida-star"}),
            ("S#G", {"algorithm": "ida-star"}),
            ("S.G", {"algorithm": "corridor"}),
            ("S#G", {"algorithm": "corridor"}),
        ]
    ),
    *(link_to("S9.#/2..G/.#..", algorithm=name, diagonal=True) for name in CALLLESS),
    *(
        fragment_of({"algorithm": "queens", "n": n, "all": a})
        for n in (1, 2)
        for a in (False, True)
    ),
]


def test_every_step_of_every_kind_of_search_has_a_sentence_and_a_line(app, server):
    read = """() => [document.querySelector("#narration").textContent,
      document.querySelectorAll("#listing .running").length]"""
    for fragment in SMALL_SCENES:
        app.visit(server.url + fragment)
        app.is_at(0)
        for _ in range(int(app.timeline.get_attribute("max"))):
            app.press("ArrowRight")
            sentence, running_lines = app.page.evaluate(read)
            assert re.fullmatch(r"[A-Z(\d].*\.", sentence)
            assert not re.search("NaN|undefined|The search goes on", sentence)
            assert running_lines == 1


def test_the_textbook_s_listing_has_a_line_for_each_way(open_app):
    app = open_app(viewport={"width": 1024, "height": 768})
    app.menu("File", "Textbook map,")
    app.shows("1111111/1000001/1000001/1110001/1000001/1000001/1000001/1111111")
    app.choose_code("Java, as setWay")
    app.click("Every call")
    app.is_at(0, of=25)
    app.timeline.press("End")
    app.press("ArrowLeft", 3)
    listing = app.page.locator("#listing")
    expect(listing.locator(".running")).to_contain_text("if (setWay(map, i + 1, j)) return true;")
    expect(listing.locator(".waiting")).to_contain_text("setWay(map, i, j + 1)")
    expect(app.page.locator("#code-key")).to_contain_text("setWay(map, 2, 3) runs")
    button = app.page.locator("#code-language").bounding_box()
    assert button["y"] + button["height"] <= listing.bounding_box()["y"] + 2
    assert listing.evaluate("(code) => code.scrollWidth <= code.clientWidth")
    assert app.violations() == []
    app.choose_algorithm("Breadth-first")
    expect(app.page.locator("#code-language")).to_have_text("Java")
