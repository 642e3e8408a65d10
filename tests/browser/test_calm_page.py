"""The first screen: few controls, one invitation, and on a phone the maze beside its code."""

from tests.browser.driver import PHONE, link_to
from tests.browser.waits import expect


def test_the_first_screen_has_at_most_30_controls(app):
    controls = app.page.locator("button, select, input, textarea, a[href], summary")
    assert 20 < controls.filter(visible=True).count() <= 30


def test_only_a_first_visit_points_to_the_lessons_and_their_code_loads_when_opened(open_app):
    app = open_app()
    invitation = app.page.get_by_text("Start with Lessons")
    expect(invitation).to_be_visible()
    with app.page.expect_request("**/*.js"):
        app.tab("Lessons")
    expect(invitation).to_have_count(0)
    later = open_app(beside=app)
    expect(later.page.get_by_text("Start with Lessons")).to_have_count(0)


def test_code_that_cannot_be_loaded_is_reported(open_app):
    app = open_app(before_load="// A profile with nothing cached.")
    app.expects_failed_requests = True
    app.page.route("**/*.js", lambda route: route.abort())
    app.tab("Lessons")
    expect(app.notices).to_contain_text("could not be loaded")
    app.page.unroute("**/*.js")
    with app.page.expect_navigation():
        app.click("Reload")
    app.open_lesson("A corridor")


def test_a_phone_shows_the_maze_the_running_line_and_the_top_of_the_stack_together(open_app):
    app = open_app(**PHONE)
    running, top = app.page.locator("#listing .running"), app.page.locator(".frame").first
    for steps, line in [(1, "= PATH"), (13, "= DEAD_END")]:
        app.press("ArrowRight", steps)
        expect(running).to_contain_text(line)
        for part in (app.canvas, running, top, app.narration, app.button("Step")):
            expect(part).to_be_in_viewport(ratio=0.95)
    expect(top).to_contain_text("(5, 1)")
    assert app.camera()[2] >= 32
    app.button("Code and call stack").tap()
    expect(app.page.get_by_role("tab", name="Call tree")).to_be_in_viewport()
    assert app.violations() == []


def test_the_call_tree_fits_and_fills_its_space(app):
    app.tab("Call tree")
    app.press("End")
    nodes, tree = app.page.locator(".node"), app.page.locator("#tree-list")
    expect(nodes).to_have_count(25)
    for node in nodes.all():
        expect(node).to_be_in_viewport(ratio=0.99)
    assert "8,8" in nodes.all_inner_texts()
    space, lowest = tree.bounding_box(), nodes.last.bounding_box()
    assert lowest["y"] + lowest["height"] > space["y"] + 0.9 * space["height"]


def test_the_legend_names_costs_where_there_are_any(open_app):
    app = open_app(link_to("S../..G"))
    legend = app.page.locator("#legend")
    expect(legend).not_to_contain_text("cost")
    app.click("Cost")
    app.drag((1, 0))
    expect(legend).to_contain_text("cost to enter")
