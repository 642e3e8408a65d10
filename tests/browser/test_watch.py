import subprocess
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from tests.browser.driver import link_to
from tests.solvers import CLASSIC, DROPS_ANSWER, OWN_SET, changed
from tests.support import CLASSIC_RUN, MAZETRACE, fetch, serving

MARKUP = "</script><img src=x onerror=alert(1)>"


def test_a_failure_opens_at_its_moment_and_each_save_runs_again(open_app, tmp_path):
    solver = tmp_path / "solver.py"
    solver.write_text(DROPS_ANSWER)
    with serving("watch", solver, "--no-browser") as watch:
        app = open_app(url=watch.url)
        verdict = app.page.locator("#verdict-card")
        app.says("Line 9: go(8, 8) returns True")
        expect(app.page.locator("#listing .faulty.waiting")).to_contain_text("# here")
        expect(app.page.locator(".frame").first).to_have_text("go(8, 8)→ True")
        assert app.violations() == []
        app.click("Every line")
        app.button("Go there").last.click()
        app.says("Line 7 sets grid[7][7] to 2")
        app.press("ArrowLeft")
        app.says("Run line 7 of go(7, 7)")

        solver.write_text("def solve(:")
        expect(verdict).to_contain_text("At line 1: Python cannot read this")
        solver.write_text(CLASSIC)
        expect(verdict).to_contain_text("solver.py is right")
        app.press("End")
        app.shows("/".join(CLASSIC_RUN["final"][:2]))

        assert watch.url.startswith("http://127.0.0.1:")
        with pytest.raises(urllib.error.HTTPError, match="403") as refusal:
            fetch(urllib.request.Request(watch.url, headers={"Host": "elsewhere.test:80"}))
        refusal.value.close()
        app.page.goto("about:blank")


def test_the_file_to_hand_in_shows_a_solver_that_marks_nothing_and_its_output(open_app, tmp_path):
    (tmp_path / "own.py").write_text(changed(OWN_SET, '"at"', repr(MARKUP)))
    subprocess.run(
        [*MAZETRACE, "watch", "own.py", "--out", "replay.html"], cwd=tmp_path, check=True
    )
    app = open_app(url=(tmp_path / "replay.html").as_uri(), offline=True)
    app.tab("Output")
    app.press("ArrowRight", 7)
    expect(app.page.locator("#output-list")).to_have_text(f"{MARKUP} (1, 1)")
    app.shows("111/100/1v0")
    for view in ("Call tree", "Map", "Call stack"):
        app.tab(view)
        app.press("End")
        app.press("ArrowLeft", 20)
    app.says("returns")


def test_the_page_offers_a_starter_for_its_maze(open_app):
    app = open_app(link_to("S#./..G"))
    with app.page.expect_download() as saved:
        app.menu("File", "Starter")
    assert saved.value.suggested_filename == "solver.py"
    assert 'WATCH_MAZE = """\nS#.\n..G\n"""' in saved.value.path().read_text()
    expect(app.page.get_by_role("dialog")).to_contain_text("mazetrace watch solver.py")
