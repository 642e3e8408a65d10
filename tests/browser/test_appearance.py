import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driver import PHONE


def violations(app):
    report = Axe().run(app.page)
    return report.generate_report() if report.violations_count else ""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_the_page_or_its_dialogs(open_app, scheme):
    app = open_app("#cut-off", color_scheme=scheme)
    app.drag((1, 2))
    app.click("Step")
    assert violations(app) == ""
    for buttons in (["Share"], ["Resize"], ["New", "My drawings…"]):
        app.click(*buttons)
        assert violations(app) == ""
        app.press("Escape")


def test_a_chosen_theme_repaints_the_canvas_and_is_remembered(app):
    body = app.page.locator("body")
    expect(body).to_have_css("background-color", "rgb(241, 239, 232)")
    app.click("View", "Dark")
    app.shows("111/100")
    app.reload()
    expect(body).to_have_css("background-color", "rgb(18, 21, 26)")


@pytest.mark.parametrize(
    "screen",
    [PHONE, *({"viewport": {"width": w, "height": h}} for w, h in [(1024, 768), (1366, 768)])],
    ids=["phone", "projector", "laptop"],
)
def test_the_maze_and_its_controls_fit_the_first_screen(open_app, screen):
    app = open_app(**screen)
    app.press("End")
    for part in (app.canvas, app.timeline, *map(app.button, ["Step", "Back", "Play", "Share"])):
        expect(part).to_be_in_viewport(ratio=0.99)
    overflowing = """() => [document.documentElement, ...document.querySelectorAll("#narration")]
      .filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.outerHTML.slice(0, 60))"""
    assert app.page.evaluate(overflowing) == []
    assert app.narration.evaluate("(p) => p.scrollHeight <= p.clientHeight")
