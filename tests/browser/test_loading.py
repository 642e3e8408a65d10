"""What a first visit and a step cost, and what an old browser is told."""

import json
import statistics

import pytest

from scripts.chromium import launch
from tests.browser.driver import LAPTOP, App
from tests.browser.waits import expect
from webapp.page.assets import read_assets


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_a_first_load_takes_at_most_12_requests_and_150_kb(browser, server, locale):
    with browser.new_context(**LAPTOP, locale=locale) as profile:
        page, finished = profile.new_page(), []
        page.on("requestfinished", lambda request: finished.append(request))
        page.goto(server.url, wait_until="networkidle")
        expect(page.locator("#step-count")).to_contain_text("33")
        sizes = [request.sizes() for request in finished]
    assert len(sizes) <= 12
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) <= 150_000


def test_the_styles_use_nothing_that_the_oldest_browsers_lack():
    sheet = read_assets().files["css/full.css"].decode()
    assert "light-dark(" not in sheet
    assert "&" not in sheet
    assert sheet.count("-webkit-user-select") * 2 == sheet.count("user-select") > 0


@pytest.mark.parametrize(("locale", "words"), [("en-GB", "Safari 17"), ("zh-CN", "浏览器")])
def test_a_browser_that_is_too_old_gets_a_plain_notice(browser, server, locale, words):
    with browser.new_context(locale=locale) as profile:
        page = profile.new_page()
        page.add_init_script("delete HTMLElement.prototype.togglePopover")
        page.goto(server.url)
        expect(page.locator("#too-old")).to_be_visible()
        expect(page.locator("#too-old")).to_contain_text(words)
        expect(page.locator("#board")).to_be_hidden()


def test_a_step_makes_the_browser_restyle_only_a_small_part_of_the_page(app, browser):
    """One rule such as `main:has(.card) > *` makes it restyle all of the page at every change."""
    steps = 10
    browser.start_tracing(page=app.page, categories=["devtools.timeline"])
    for step in range(1, steps + 1):
        app.press("ArrowRight")
        app.is_at(step)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    counts = [
        one["args"].get("elementCount", 0) for one in events if one["name"] == "UpdateLayoutTree"
    ]
    assert len(counts) >= steps
    assert 0 < statistics.median(counts) < app.page.locator("body *:visible").count() / 2


def test_the_first_screen_has_no_error_in_a_whole_chromium(playwright, server):
    """The other tests may run in Chromium's shell, which has no window and asks for no icon."""
    with launch(playwright, "--no-proxy-server") as whole:
        app = App(whole.new_page(**LAPTOP))
        app.visit(server.url)
        app.click("Step")
        app.is_at(1)
        assert app.errors == []
