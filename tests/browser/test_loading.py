"""What a first visit costs, and what an old browser is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP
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
