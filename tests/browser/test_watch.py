import subprocess
import urllib.error
import urllib.request

import pytest

from tests.browser.driver import link_to
from tests.browser.waits import expect
from tests.solvers import CLASSIC, DROPS_ANSWER, OWN_SET, changed
from tests.support import CLASSIC_RUN, MAZETRACE, command, fetch, serving

MARKUP = "</script><img src=x onerror=alert(1)>"


def test_a_failure_opens_at_its_moment_and_each_save_runs_again(open_app, tmp_path):
    solver = tmp_path / "solver.py"
    solver.write_text(DROPS_ANSWER)
    with serving("watch", solver, "--no-browser") as watch:
        app = open_app(url=watch.url)
        verdict = app.page.locator("#verdict-card")
        app.says("Line 9: go(8, 8) returns True")
        expect(app.page.locator("#listing .faulty.waiting")).to_contain_text("# here")
        expect(app.page.locator(".frame").first).to_have_text("go(r=8, c=8)→ True")
        assert app.violations() == []
        app.click("Every line")
        app.button("Go there").last.click()
        app.says("Line 7 sets grid[7][7] to 2")
        app.press("ArrowLeft")
        app.says("Line 7 runs, in go(7, 7)")
        app.tab("Call tree")

        solver.write_text("def solve(:")
        expect(verdict).to_contain_text("At line 1: Python cannot read this")
        solver.write_text(CLASSIC)
        expect(verdict).to_contain_text("solver.py is right")
        expect(app.page.get_by_role("tab", name="Call tree")).to_have_attribute(
            "aria-selected", "true"
        )
        app.click("Step", "Step")
        app.says("Line 16 runs")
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
    app.press("ArrowRight", 8)
    expect(app.page.locator("#output-list :not(.ahead, .spacer)")).to_have_text(f"{MARKUP} (1, 1)")
    key = app.page.get_by_text("Grey: still to come")
    expect(key).to_be_visible()
    app.shows("111/1v0/100")
    app.press("End")
    expect(key).to_be_hidden()
    for view in ("Call tree", "Call stack"):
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
    with app.page.expect_download():
        app.click("Java starter file")
    expect(app.page.get_by_role("dialog")).to_contain_text("mazetrace watch Solver.java")


def test_show_serves_a_program_and_runs_again_when_its_neighbour_is_saved(open_app, tmp_path):
    (tmp_path / "main.py").write_text("from helper import down\nprint(down(3))\n")
    helper = tmp_path / "helper.py"
    helper.write_text("def down(n):\n    return n and n + down(n - 1)\n")
    with serving("show", tmp_path / "main.py", "--no-browser") as show:
        app = open_app(url=show.url)
        app.click("Step", "Step", "Step")
        app.says("Line 2 of helper.py calls down(2)")
        app.page.get_by_role("img", name="Call tree").focus()
        expect(app.page.locator("#cursor-words")).to_contain_text("down(2) is running")
        expect(app.page.locator("#listing .running")).to_have_text("def down(n):")
        assert app.violations() == []
        helper.write_text("def down(n):\n    return n // 0\n")
        expect(app.page.locator("#findings")).to_contain_text("At line 2 of helper.py")
        expect(app.page.locator("#listing .faulty")).to_have_text("    return n // 0")
        app.page.goto("about:blank")


def test_printed_maps_are_replayed(open_app, tmp_path):
    printed = "1111\n1001\n1111\n\n1111\n1201\n1111\n\n1111\n1221\n1111\nfound\n"
    command(tmp_path, "watch", "-", "--out", "replay.html", input=printed)
    app = open_app(url=(tmp_path / "replay.html").as_uri())
    app.click("End")
    app.says("In map 3, (1, 2) is now 2")
    app.shows("1111/1221")
    expect(app.page.get_by_role("region", name="Output")).to_have_text("found")
