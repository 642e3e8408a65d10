import json
from urllib.parse import urlsplit

import pytest
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from tests.browser.driver import CLASSROOM_HOST, link_to
from tests.browser.waits import expect
from tests.support import CLASSIC_RUN, DATA, fragment_of, hosted, maze_json, scene_in, serving
from webapp import create_app

FROZEN = json.loads((DATA / "stored-v1.json").read_text())


def pasted(app):
    app.click("Copy")
    expect(app.page.get_by_text("Link copied.")).to_be_visible()
    return app.clipboard()


@pytest.mark.parametrize("host", ["127.0.0.1", CLASSROOM_HOST])
def test_share_copies_a_link_with_or_without_the_step(open_app, server, host):
    url = server.url.replace("127.0.0.1", host)
    app = open_app(url=url)
    on_server = host == "127.0.0.1"
    assert app.page.evaluate("() => isSecureContext") == on_server
    app.press("ArrowRight", 14)
    app.click("Share")
    link = pasted(app)
    assert link.startswith(f"{url}#")
    expect(app.button("Let the room in")).to_be_visible(visible=on_server)
    app.page.get_by_label("Open at step 14").uncheck()
    assert scene_in(pasted(app))["step"] == "0"
    open_app(url=link).is_at(14, of=33)


def test_links_use_the_classroom_address(open_app, tmp_path):
    with hosted(create_app({"SHARE_URL": "http://192.0.2.7:8642/", "DATA_DIR": tmp_path})) as url:
        app = open_app(url=url)
        app.click("Share")
        assert pasted(app).startswith("http://192.0.2.7:8642/#scene=")
        expect(app.page.get_by_role("button", name="the room in")).to_be_hidden()
        expect(app.page.locator("#short-link")).to_contain_text("192.0.2.7:8642/m/")


def test_the_page_works_under_a_path_prefix_and_asks_for_nothing_outside_it(open_app, tmp_path):
    with hosted(
        DispatcherMiddleware(NotFound(), {"/cs/mazes": create_app({"DATA_DIR": tmp_path})})
    ) as url:
        app = open_app(link_to("S.G"), url=f"{url}cs/mazes")
        app.is_at(0, of=3)
        app.click("Share")
        assert pasted(app).startswith(f"{url}cs/mazes/#scene=")
        asked = app.page.evaluate("() => performance.getEntriesByType('resource').map(r => r.name)")
        assert {name.startswith(f"{url}cs/mazes/") for name in asked} == {True}
        expect(app.page.locator("#short-link")).to_be_visible()
        app.visit(app.page.locator("#short-link").get_attribute("href"))
        app.is_at(0, of=3)


def test_the_address_follows_the_step(app):
    app.press("ArrowRight", 5)
    scene = {"maze": CLASSIC_RUN["maze"], "algorithm": "backtrack", "step": "5"}
    app.eventually(app.scene, scene)


def test_a_reload_keeps_the_drawing_the_step_and_undo(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((1, 0))
    app.press("ArrowRight", 2)
    app.reload()
    app.shows("220/100")
    app.click("Undo")
    app.holds("S../..G")


def test_a_new_tab_opens_the_latest_drawing(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((1, 0))
    open_app(beside=app).holds("S../#.G")


@pytest.mark.parametrize("new_tab", [False, True])
def test_a_link_does_not_destroy_the_drawing(open_app, server, new_tab):
    app = open_app(link_to("S../..G"))
    app.drag((1, 0))
    app.holds("S../#.G")
    if new_tab:
        app = open_app(link_to("S...G"), beside=app)
    else:
        app.visit(server.url + link_to("S...G"))
    app.shows("00000")
    expect(app.notices).to_contain_text("Your own drawing is kept")
    app.drag((0, 2))
    app.click("Return to my drawing")
    app.holds("S../#.G")
    app.click("File", "My drawings…")
    expect(app.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    app.page.get_by_role("button", name="1 × 5").click()
    app.holds("S.#.G")


def test_the_notice_about_a_link_goes_when_its_maze_does(app, server):
    app.drag((1, 2))
    app.visit(server.url + link_to("S...G"))
    expect(app.notices).to_contain_text("came from a link")
    app.click("Undo")
    expect(app.notices).to_be_empty()


def test_a_drawing_can_be_deleted_and_restored(app):
    app.drag((1, 2))
    app.click("File", "My drawings…", "Delete", "Bring back", "Close")
    app.click("File", "My drawings…", "Delete", "Close")
    app.click("File", "My drawings…")
    expect(app.page.get_by_text("There is nothing here yet.")).to_be_visible()


def test_a_browser_that_stores_nothing_says_so_and_the_address_keeps_the_drawing(open_app):
    refuse = "Storage.prototype.setItem = () => { throw new DOMException('full') }"
    app = open_app(link_to("S../..G"), before_load=refuse)
    app.drag((1, 0))
    expect(app.notices).to_contain_text("cannot store your drawing")
    app.holds("S../#.G")
    app.reload()
    app.shows("000/100")
    expect(app.notices).to_contain_text("cannot store your drawing")


GOOD_LINK = link_to("S../..G")
BAD_LINKS = {
    "cut off": GOOD_LINK[:40],
    "damaged": GOOD_LINK[:20] + GOOD_LINK[24:],
    "newer Mazetrace": GOOD_LINK.replace("v=1", "v=2"),
    "no valid maze": fragment_of({"maze": "<b>"}),
    "on a wall": fragment_of({"maze": {**maze_json("S#G"), "start": [0, 1]}}),
    "from 1 to 12": fragment_of({"algorithm": "queens", "n": 13}),
    "limit of 2,000,000 bytes": fragment_of({"maze": "." * 30_000_000}),
}


@pytest.mark.parametrize("words", BAD_LINKS)
def test_a_bad_link_says_why_and_leaves_a_working_page(open_app, words):
    app = open_app(BAD_LINKS[words])
    expect(app.page.get_by_role("alert")).to_contain_text(words)
    app.click("Step")
    app.is_at(1, of=33)


def test_a_bad_link_pasted_over_a_drawing_leaves_it(open_app, server):
    app = open_app(GOOD_LINK)
    app.drag((1, 0))
    app.visit(server.url + GOOD_LINK[:40])
    expect(app.notices).to_contain_text("cut off")
    app.holds("S../#.G")


def test_settings_that_the_server_refuses_stay_text_and_can_be_reset(app, server):
    app.expects_failed_requests = True
    app.visit(server.url + link_to("S.G", order="<img src=x>"))
    expect(app.notices).to_contain_text("not '<img src=x>'")
    app.click("Use the standard settings")
    app.is_at(0, of=3)
    expect(app.notices).to_be_empty()


def test_the_page_outlasts_its_server_and_recovers_by_itself(open_app):
    with serving("--no-browser", "--port", "0") as first:
        app = open_app(link_to("S../..G", step="end"), url=first.url)
    app.expects_failed_requests = True
    app.drag((1, 0))
    expect(app.notices).to_contain_text("server cannot be reached")
    app.drag((0, 2))
    app.shows("001/100")
    with serving("--no-browser", "--port", str(urlsplit(first.url).port)):
        app.shows("221/122")
        expect(app.notices).to_be_empty()


def test_what_version_1_stored_still_opens(open_app, server):
    app = open_app(FROZEN["link"])
    app.holds("S.#./#..G")
    app.is_at(2)

    def filling(storage):
        return f"Object.assign({storage}, {json.dumps(FROZEN[storage])});"

    app = open_app(before_load=filling("localStorage"))
    app.holds("S.#./#..G")
    expect(app.page.locator("html")).to_have_attribute("data-theme", "dark")

    app = open_app(FROZEN["link"], before_load=filling("sessionStorage"))
    app.click("Undo")
    app.holds("S.#./...G")

    app.visit(server.url + FROZEN["queensLink"])
    app.says("4 solutions in all")
    app.visit(server.url + FROZEN["comparisonLink"])
    expect(app.page.locator("#pane-titles button")).to_have_text(
        ["1. Backtracking: first path", "2. A* · Weight 2"]
    )
    app.visit(server.url + FROZEN["buildingLink"])
    app.says("The maze is built")


def test_the_page_waits_for_a_busy_server_by_itself(app):
    app.expects_failed_requests = True
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"error": {"message": "busy"}}}
    for route in ("solve", "generate"):
        app.page.route(f"**/api/{route}", lambda route: route.fulfill(**busy), times=1)
    app.drag((1, 2))
    expect(app.notices).to_contain_text("The server is busy")
    app.is_at(0)
    expect(app.notices).to_be_empty()
    app.click("File", "Generated maze…", "Generate")
    app.eventually(lambda: len(app.scene()["maze"]["grid"]), 21)


@pytest.mark.parametrize(
    ("route", "buttons"),
    [
        ("generate", ["File", "Generated maze…", "Generate"]),
        ("solve", ["Options", "Compare all 24 orders…"]),
        ("programs", ["Copy the whole program"]),
    ],
)
def test_a_dialog_passes_on_the_server_s_reason_for_a_refusal(app, route, buttons):
    app.expects_failed_requests = True
    refusal = {"status": 413, "json": {"error": {"message": "that is too much"}}}
    app.page.route(f"**/api/{route}", lambda route: route.fulfill(**refusal))
    app.click(*buttons)
    expect(app.page.get_by_role("dialog")).to_contain_text("that is too much")


@pytest.mark.parametrize("body", ["<p>Sign in" * 60_000, "{}"], ids=["a long page", "other JSON"])
def test_a_stranger_s_reply_to_generate_leaves_the_maze_and_says_so(app, body):
    app.page.route("**/api/generate", lambda route: route.fulfill(body=body))
    app.click("File", "Generated maze…", "Generate")
    expect(app.page.get_by_role("dialog")).to_contain_text("did not answer")
    app.click("Cancel")
    app.is_at(0, of=33)
