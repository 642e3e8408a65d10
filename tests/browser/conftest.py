import os

import pytest
from playwright.sync_api import sync_playwright

from scripts.chromium import launch
from tests.browser.driver import CLASSROOM_HOST, LAPTOP, App
from tests.browser.profiles import Host, Profiles, origin_of
from tests.browser.started_pythons import StartedPythons
from tests.support import ROOT, serving, static_host

# In a page's short life in a test, most optimising of its code costs more than it saves.
LESS_OPTIMISING = [
    "--liftoff-only",
    "--no-wasm-inlining",
    "--wasm-lazy-validation",
    "--max-opt=2",
    "--invocation-count-for-maglev=3000",
]
FOR_SPEED = [
    f"--js-flags={','.join(LESS_OPTIMISING)}",
    # A tab keeps its means of drawing from one page to the next.
    "--enable-features=RenderDocument:level/crashed-frame",
    "--disable-gpu",
]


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
def site(built_site, profiles, shared_folder):
    """The static site's address: in a sub-folder, and over plain http."""
    with static_host(built_site.parent.parent) as url:
        address = url.replace("127.0.0.1", CLASSROOM_HOST) + "course/mazes/"
        [icon] = built_site.glob("assets/*/favicon.svg")
        profiles.hosts[origin_of(address)] = Host(
            icon.relative_to(built_site.parent.parent).as_posix(),
            StartedPythons(shared_folder / "site"),
        )
        yield address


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
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    flags = [f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1", "--no-proxy-server"]
    with launch(playwright, *flags, *FOR_SPEED, prefers_shell=True) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def profiles(browser, server, shared_folder):
    shared = Profiles(browser)
    host = Host("static/favicon.svg", StartedPythons(shared_folder / "server"))
    for origin in (server.url, server.url.replace("127.0.0.1", CLASSROOM_HOST)):
        shared.hosts[origin] = host
    icon = (ROOT / "static" / "favicon.svg").as_uri().removeprefix("file:///")
    shared.hosts["file:///"] = Host(icon, StartedPythons(shared_folder / "disk"))
    return shared


@pytest.fixture
def open_app(profiles, server, home):
    """Opens the page with nothing stored, or `beside` another. Any console error fails the test.

    `is_new` asks for a profile that no other test uses. A test that installs a clock or a
    listener needs one. With `is_first_visit`, the profile does not get a started Python either.
    """
    apps = []

    def new_tab(url, is_new=False, is_first_visit=False, **options):
        is_own = is_new or is_first_visit
        profile = (profiles.own if is_own else profiles.shared)({**LAPTOP, **options})
        if not is_first_visit:
            profile.get_started_pythons(url)
        return profile.tab

    def open_one(fragment="", *, url=home, beside=None, before_load=None, **options):
        if before_load:
            options["is_new"] = True
        tab = beside.page.context.new_page() if beside else new_tab(url, **options)
        apps.append(app := App(tab))
        if before_load:
            tab.add_init_script(before_load)
        tab.goto(url + fragment)
        if url == home != server.url:
            app.wait_for_python("site")
        app.wait_for_answer()
        return app

    yield open_one
    errors = [error for app in apps for error in app.errors]
    for app in apps:
        app.stop_listening()
    profiles.take_back()
    assert errors == []


@pytest.fixture
def app(open_app):
    return open_app()
