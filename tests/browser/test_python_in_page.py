"""The page's Python: how it starts, how it is stopped, and what it cannot reach."""

import pytest

from tests.browser.code_tab import (
    THROUGH_BUILT_INS,
    finding,
    has_run,
    output,
    program_link,
    run,
    write,
)
from tests.browser.started_pythons import in_snapshots
from tests.browser.waits import expect
from tests.python.programs import run_python
from tests.scripts import ESCAPES
from tests.support import recording_server, until


def kept_bytes(app, change="", module="webapp.programs.browser"):
    """Return the size of a module's snapshot. The script `change` may then replace it."""
    body = f"""const found = await got(store().get(given));
      {change}
      await got(store().count());
      return found?.memory.size ?? 0;"""
    return app.page.evaluate(in_snapshots(body), module)


def test_stop_and_floods_end_with_a_message_and_keep_the_replay(app):
    app.tab("Code")
    run(app, "print(1)")
    write(app, "print('before')\nwhile True:\n    9 ** 9 ** 9")
    app.click("Run", "Stop")
    expect(app.button("Stop")).to_be_hidden()
    expect(finding(app)).to_contain_text("You stopped it")
    run(app, "while True:\n    print('x' * 10**5)")
    expect(finding(app)).to_contain_text("printed more than")
    expect(output(app)).to_contain_text("xxx")
    run(app, "kept = []\nwhile True:\n    kept.append(bytes(10**8))")
    expect(finding(app)).to_contain_text("too much memory")
    run(
        app,
        "import sys\nsys.setrecursionlimit(10**5)\n"
        "def f(n):\n    return n and 1 + f(n - 1)\nprint(f(10**4))",
    )
    expect(output(app)).to_have_text("10000")


def test_a_program_that_is_stopped_for_time_can_be_let_run_on(open_app):
    app = open_app(is_new=True)
    app.page.clock.install()
    app.tab("Code")
    write(app, "print('slow')\nwhile True:\n    9 ** 9 ** 9")
    app.wait_for_python("programs.browser")
    app.click("Run")
    expect(app.page.locator("#python-status")).to_have_text("Running…")
    app.page.clock.fast_forward(21_000)
    has_run(app)
    expect(finding(app)).to_contain_text("stopped at its time limit of 20 seconds.Let it run on")
    app.click("Let it run on")
    expect(app.page.locator("#python-status")).to_contain_text("Running")
    app.page.clock.fast_forward(600_000)
    app.click("Stop")
    has_run(app)
    expect(finding(app)).to_contain_text("You stopped it")


@pytest.mark.on_the_site_too
def test_a_program_cannot_reach_the_network_the_server_or_the_page(app, server):
    with recording_server() as (url, reached):
        app.page.evaluate(
            "() => { new BroadcastChannel('x').onmessage = () => window.heard = true }"
        )
        app.tab("Code")
        run(app, f"OTHER, OURS = {url!r}, {server.url!r}" + ESCAPES)
        failed = [f"{name} failed" for name in ("network", "server", "page", "storage", "database")]
        expect(output(app)).to_have_text(" ".join([*failed, "origin gave null"]))
        run(app, "print('again')")
        app.page.context.request.get(url + "control")
    assert (reached, app.page.evaluate("() => window.heard")) == (["/control"], None)
    # The browser reports each attempt that it blocks.
    app.errors[:] = [error for error in app.errors if "Content Security Policy" not in error]


def test_a_sudden_end_keeps_a_line_that_has_no_end_yet(app):
    app.tab("Code")
    run(app, "import os\nprint('Thinking', end='')\nos._exit(0)")
    expect(finding(app)).to_contain_text("ended suddenly")
    expect(output(app)).to_contain_text("Thinking")


def test_a_download_of_python_that_stalls_can_be_stopped_and_ends_by_itself(open_app):
    app = open_app(is_new=True)
    app.page.clock.install()
    app.page.route("**/pyodide.asm.wasm", lambda _: None)
    status = app.page.locator("#python-status")
    app.tab("Code")
    app.click("Stop")
    expect(status).to_contain_text("could not be")
    with app.page.expect_request("**/pyodide.asm.wasm"):
        app.click("Run")
    until(lambda: app.page.clock.fast_forward(21_000) or "could not be" in status.inner_text())
    app.page.unroute_all()
    run(app)


def test_python_is_kept_for_the_next_visit_and_made_again_if_it_is_damaged(open_app):
    app = open_app(is_first_visit=True)
    app.tab("Code")
    run(app, "import sys; sys.left_behind = 1")
    app.eventually(lambda: kept_bytes(app) > 10**7, True)
    app.reload()
    run(app, "import sys; print(hasattr(sys, 'left_behind'))")
    expect(output(app)).to_have_text("False")
    kept_bytes(app, "store().put({ ...found, memory: new Blob([9]) }, given);")
    app.reload()
    app.eventually(lambda: kept_bytes(app), 0)
    run(app, "print(6 * 7)")
    expect(output(app)).to_have_text("42")


def test_python_starts_from_a_memory_that_is_larger_than_a_new_one(open_app, site):
    app = open_app(url=site)
    app.wait_for_python("site")
    app.eventually(lambda: kept_bytes(app, module="webapp.site.requests") > 32 * 2**20, True)
    app.reload()
    app.wait_for_python("site")


def test_a_new_profile_starts_from_the_python_of_another_test(open_app, profiles):
    count = """const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...all) { window.puts++; return put.apply(this, all) };
    window.puts = 0;"""
    first = open_app(program_link("print(6 * 7)"))
    run(first)
    first.eventually(lambda: kept_bytes(first) > 0, True)
    profiles.take_back()
    second = open_app(program_link("print(6 * 7)"), before_load=count)
    run(second)
    expect(output(second)).to_have_text("42")
    assert second.page.evaluate("() => puts") == 0


def test_python_starts_in_a_browser_whose_database_never_answers(open_app):
    app = open_app(program_link("print(6 * 7)"), before_load="indexedDB.open = () => ({})")
    run(app)
    expect(output(app)).to_have_text("42")


def test_recursion_through_built_in_functions_goes_as_deep_as_in_plain_python(app):
    app.tab("Code")
    run(app, THROUGH_BUILT_INS)
    expect(output(app)).to_have_text(run_python(THROUGH_BUILT_INS))
    run(
        app,
        "chain = None\nfor _ in range(30_000):\n    chain = [{0: (chain,)}]\nchain = 1\nprint(2)",
    )
    expect(output(app)).to_have_text("2")


def test_a_module_of_the_library_is_compiled_once_and_knows_its_file(app):
    source = """import sys
compiled = []
sys.addaudithook(lambda event, told: event == "compile" and compiled.append(told[1]))
import graphlib, wsgiref.types
for module in graphlib, wsgiref, wsgiref.types:
    print(module.__file__.partition(".zip")[2], compiled.count(module.__file__))"""
    app.tab("Code")
    run(app, source)
    expect(output(app)).to_have_text("/graphlib.py 1 /wsgiref/__init__.py 1 /wsgiref/types.py 1")
