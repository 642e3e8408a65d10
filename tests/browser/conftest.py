import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import launch
from tests.browser.driver import CLASSROOM_HOST, App
from tests.support import serving

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def server():
    with serving("--no-browser", "--port", "0") as process:
        yield process


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        rule = f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1"
        chromium = launch(playwright, rule, "--no-proxy-server")
        yield chromium
        chromium.close()


@pytest.fixture
def open_app(browser, server):
    """Opens the page in a new browser profile. Any console error fails the test."""
    contexts, apps = [], []

    def open_one(fragment="", *, url=server.url, beside=None, before_load=None, **options):
        if not beside:
            settings = {"viewport": {"width": 1366, "height": 768}, **options}
            contexts.append(browser.new_context(**settings))
        app = App((beside.page.context if beside else contexts[-1]).new_page())
        apps.append(app)
        if before_load:
            app.page.add_init_script(before_load)
        app.visit(url + fragment)
        return app

    yield open_one
    for context in contexts:
        context.close()
    assert [error for app in apps for error in app.errors] == []


@pytest.fixture
def app(open_app):
    return open_app()
