import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import CLASSIC_RUN, fragment_of, maze_json

CLASSIC = {"maze": CLASSIC_RUN["maze"]}
ORDERS = ["Options", "Compare all 24 orders…"]


def violations(app):
    report = Axe().run(app.page)
    return report.generate_report() if report.violations_count else ""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_the_page_or_its_dialogs(open_app, scheme):
    app = open_app("#cut-off", color_scheme=scheme)
    app.drag((1, 2))
    app.click("Step")
    assert violations(app) == ""
    for buttons in (
        ["Share"],
        ["New", "Generated maze…"],
        ["New", "My drawings…"],
        ["Copy all"],
        ["New", "Export…"],
        ["New", "Open or paste…"],
        ORDERS,
    ):
        app.click(*buttons)
        assert violations(app) == ""
        app.press("Escape")
    app.click("Compare", "Step", "Cost")
    app.page.locator("#pane-titles button").last.click()
    assert violations(app) == ""
    app.tab("Queens")
    app.says("8 queens")
    app.press("End")
    for view in ("Call tree", "Map", "Solutions"):
        app.tab(view)
        assert violations(app) == ""


def test_a_chosen_theme_repaints_the_canvas_and_is_remembered(app):
    body = app.page.locator("body")
    expect(body).to_have_css("background-color", "rgb(241, 239, 232)")
    app.click("View", "Dark")
    app.shows("111/100")
    app.reload()
    expect(body).to_have_css("background-color", "rgb(18, 21, 26)")


SCREENS = [(320, 568), (390, 844), (667, 375), (844, 390), (1024, 768), (1366, 768)]


def test_the_maze_and_its_controls_fit_the_first_screen(app):
    app.press("End")
    buttons = map(app.button, ["Step", "Back", "Play", "End", "Share", "Wall", "Redo", "Jump"])
    parts = [app.canvas, app.timeline, *buttons]
    for width, height in SCREENS:
        app.page.set_viewport_size({"width": width, "height": height})
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)
        assert app.camera()[2] >= 11, (width, height)
        assert app.page.evaluate("() => document.documentElement.scrollWidth") == width


LONG_ENDINGS = [
    {**CLASSIC, "mistake": "no-mark"},
    {**CLASSIC, "mistake": "ignore-result"},
    {"maze": maze_json("S......" + "/......." * 5 + "/......G"), "algorithm": "all-paths"},
    {"algorithm": "queens", "n": 12},
    {"algorithm": "queens", "n": 11, "all": True},
]


def test_the_longest_sentences_are_not_cut_off(app, server):
    for scene in LONG_ENDINGS:
        app.visit(server.url + fragment_of(scene, "end"))
        app.eventually(lambda: app.scene().get("step", "end") != "end", True)
        for width, height in [(390, 844), (1024, 768), (1200, 700), (1366, 768)]:
            app.page.set_viewport_size({"width": width, "height": height})
            assert app.narration.evaluate("(p) => p.scrollHeight - p.clientHeight") <= 1, width
