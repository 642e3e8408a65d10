import os

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import launch
from tests.browser.driver import CLASSROOM_HOST, LAPTOP, PATIENT, App
from tests.support import command, serving, static_host

expect.set_options(timeout=PATIENT)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(
        "--no-browser",
        "--port",
        "0",
        "--data",
        tmp_path_factory.mktemp("data"),
        env={**os.environ, "MAZETRACE_HOST_NAMES": CLASSROOM_HOST},
    ) as process:
        yield process


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The static site's address: in a sub-folder, and over plain http."""
    root = tmp_path_factory.mktemp("host")
    command(root, "site", "course/mazes", check=True)
    with static_host(root) as url:
        yield url.replace("127.0.0.1", CLASSROOM_HOST) + "course/mazes/"


def pytest_generate_tests(metafunc):
    """Python takes seconds to start in each page, so only the main tests run on the site too."""
    if os.environ.get("MAZETRACE_TEST_SITE") and "home" in metafunc.fixturenames:
        metafunc.parametrize("home", ["site"], indirect=True)
    elif metafunc.definition.get_closest_marker("on_the_site_too"):
        metafunc.parametrize("home", ["server", "site"], indirect=True)


@pytest.fixture
def home(request, server):
    """Where `open_app` goes, unless it is told."""
    is_site = getattr(request, "param", "") == "site"
    return request.getfixturevalue("site") if is_site else server.url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        rule = f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1"
        chromium = launch(playwright, rule, "--no-proxy-server", "--disable-gpu")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def usual_tab(browser):
    """Most tests share one tab, wiped between them: opening a window costs more than most tests."""
    return browser.new_context(**LAPTOP).new_page()


def wipe(tab, server):
    tab.mouse.up()
    tab.keyboard.up("Shift")
    tab.unroute_all(behavior="ignoreErrors")
    tab.set_viewport_size(LAPTOP["viewport"])
    for other in set(tab.context.pages) - {tab}:
        other.goto("about:blank")
        other.close()
    # The page stores things as it leaves, so it must have gone before they are cleared.
    tab.goto(f"{server.url}static/favicon.svg")
    tab.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")


@pytest.fixture
def open_app(browser, server, home, usual_tab):
    """Opens the page with nothing stored, or `beside` another. Any console error fails the test."""
    apps = []

    def open_one(fragment="", *, url=home, beside=None, before_load=None, **options):
        if beside:
            tab = beside.page.context.new_page()
        elif apps or options or before_load or not url.startswith(server.url):
            tab = browser.new_context(**{**LAPTOP, **options}).new_page()
        else:
            tab = usual_tab
        apps.append(app := App(tab))
        if before_load:
            tab.add_init_script(before_load)
        app.visit(url + fragment)
        return app

    yield open_one
    errors = [error for app in apps for error in app.errors]
    for app in apps:
        app.stop_listening()
    for profile in {app.page.context for app in apps} - {usual_tab.context}:
        profile.close()
    wipe(usual_tab, server)
    assert errors == []


@pytest.fixture
def app(open_app):
    return open_app()
