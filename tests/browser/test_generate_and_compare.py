import pytest

from tests.browser.driver import link_to
from tests.browser.waits import expect
from tests.support import CLASSIC_RUN, maze_json
from webapp.puzzles.maze.generators import generate


def generate_on_page(app, method, watch=False):
    app.click("File", "Generated maze…")
    app.page.get_by_label("Method").select_option(method)
    app.page.get_by_label("Seed").fill("7")
    app.page.get_by_label("Watch it being built").set_checked(watch)
    app.choose_size(7, 9)
    return list(generate(method, {"rows": 7, "cols": 9, "seed": 7}).maze.grid)


def as_digits(grid):
    return "/".join(grid).replace("#", "1").replace(".", "0")


@pytest.mark.on_the_site_too
def test_a_generated_maze_is_solved_editable_and_undoable(open_app):
    app = open_app(link_to("S.G", algorithm="bfs"))
    grid = generate_on_page(app, "kruskal")
    app.shows(as_digits(grid))
    expect(app.page.get_by_label("Algorithm", exact=True)).to_have_value("bfs")
    app.drag((0, 0))
    app.shows("01")
    app.click("Undo", "Undo")
    app.holds("S.G")


def test_the_building_replays_has_a_link_and_can_be_skipped(open_app):
    app = open_app(is_new=True)
    app.page.clock.install()
    grid = generate_on_page(app, "backtracker", watch=True)
    expect(app.button("Pause")).to_be_visible()
    app.page.clock.run_for(9000)
    app.says("The maze is built")
    app.shows(as_digits(grid))
    app.click("Restart", "Step")
    app.says("Dig out (1, 1).")
    app.shows("111/101/111")
    app.eventually(lambda: app.scene().get("step"), "1")
    open_app(url=app.page.url).shows("111/101/111")
    app.click("Solve this maze")
    app.says("The search starts at (1, 1)")
    app.shows(as_digits(grid))
    expect(app.page.locator("#speeds [aria-pressed=true]")).to_have_text("4")


def test_every_generator_has_words_for_each_of_its_steps(app):
    for method in ("prim", "wilson", "division", "scatter"):
        grid = generate_on_page(app, method, watch=True)
        expect(app.page.locator(".explanation h2")).to_contain_text(method, ignore_case=True)
        app.press("Home")
        app.says("watch the maze being built")
        app.press("ArrowRight", 12)
        app.press("End")
        app.shows(as_digits(grid))
    app.press("Home")
    app.drag((3, 4))  # On a half-built maze, this only finishes the building.
    app.says("The maze is built")
    app.drag((3, 4))
    expect(app.button("Solve this maze")).to_be_hidden()


def table(app):
    return app.page.locator("#comparison tbody").evaluate_all(
        "(all) => all.map((rows) => [...rows.querySelectorAll('td')].map((e) => e.textContent))"
    )


def test_a_comparison_shares_one_timeline_and_has_a_table_and_a_link(app, open_app):
    app.click("Compare", "End")
    app.eventually(
        lambda: table(app)[:1], [["25", "8", str(CLASSIC_RUN["deepest_call"]), "16", "16"]]
    )
    assert [table(app)[1][column] for column in (1, 3, 4)] == ["–", "14", "14"]
    app.shows("/".join(CLASSIC_RUN["final"]))
    for of_one_pane_only in ("dead end", "in the queue"):
        expect(app.page.locator("#legend").get_by_text(of_one_pane_only)).to_be_visible()
    app.click("Restart", "Step")
    app.shows("111/120")
    app.shows("111/1q0", pane=1)

    app.click("Add", "Add")
    expect(app.button("Add")).to_be_disabled()
    app.choose_algorithm("Backtracking: first path")
    app.click("→ right")
    app.eventually(lambda: table(app)[3], ["17", "2", "16", "14", "14"])
    app.eventually(lambda: app.scene().get("compare", [{}])[-1].get("order"), "RDLU")
    other = open_app(url=app.page.url)
    other.eventually(lambda: table(other), table(app))
    app.button("2. Breadth-first").first.click()
    expect(app.page.locator("#legend .deadEnd")).to_have_text("dead end")
    app.click("Compare")
    expect(app.page.get_by_label("Algorithm", exact=True)).to_have_value("backtrack")


@pytest.mark.on_the_site_too
def test_drawing_in_any_pane_updates_all(open_app):
    compare = [{"algorithm": "backtrack"}, {"algorithm": "bfs"}, {"algorithm": "wall-follower"}]
    app = open_app(link_to("S../.../..G", "end", compare=compare))
    app.drag((1, 0, 2), (1, 2, 2))
    app.shows("333/111/000")
    app.shows("vvv/111/000", pane=1)
    app.eventually(lambda: [row[3] for row in table(app)], ["no path", "no path", "failed"])
    app.click("Remove 1. Backtracking: first path", "Remove 2. Wall follower")
    app.eventually(
        lambda: {**app.scene(), "step": 0},
        {"maze": maze_json("S../###/..G"), "algorithm": "bfs", "step": 0},
    )
    app.click("Undo", "Compare")
    app.eventually(lambda: app.scene().get("compare"), compare[1:])
    app.click("Compare", "Redo")  # Closing a comparison is no edit.
    app.holds("S../###/..G")


def test_a_comparison_marks_a_search_that_was_stopped_and_its_link_keeps_the_chosen_one(open_app):
    field = "S......" + "/......." * 5 + "/......G"
    app = open_app(link_to(field, compare=[{"algorithm": "bfs"}, {"algorithm": "all-paths"}]))
    results = app.page.locator("#comparison-table tbody")
    expect(results.last).to_contain_text("these figures are not final")
    expect(results.first).not_to_contain_text("+")
    app.page.locator("#pane-titles button").last.click()
    app.eventually(lambda: app.scene().get("pane"), 1)
    app.click("Share")
    short = app.page.locator("#short-link")
    expect(short).to_be_visible()
    other = open_app(url=short.get_attribute("href"))
    expect(other.page.get_by_label("Algorithm", exact=True)).to_have_value("all-paths")
