"""How soon Python in the page is ready, on a first visit and on a later one."""

import os
import signal
import tempfile
import threading
from contextlib import contextmanager, nullcontext
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from scripts.chromium import launch
from tests.benchmarks.measure import real_server, row
from tests.benchmarks.site import link, load_ms
from tests.browser.code_tab import WALK, program_link
from tests.browser.driver import LAPTOP
from tests.browser.started_pythons import in_snapshots
from tests.support import command, static_host

PRESS_RUN_AT_ONCE = """new MutationObserver((_, observer) => {
  const run = document.getElementById("run-program");
  if (run) observer.disconnect(), setTimeout(() => run.click());
}).observe(document, { childList: true, subtree: true })"""
IS_KEPT = in_snapshots("await got(store().count());")
HAS_STORED_ITS_FILES = """() => !JSON.parse(document.getElementById("settings").text).site ||
  document.documentElement.dataset.offline === 'ready'"""
SLICE_SECONDS = 0.004


@contextmanager
def slowed(times):
    """Chromium's own throttle spares workers. So its processes are paused, by turns."""
    children = psutil.Process().children(recursive=True)
    [group] = {os.getpgid(one.pid) for one in children if "chrom" in one.name()}
    has_ended = threading.Event()

    def pause_by_turns():
        while not has_ended.wait(SLICE_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            has_ended.wait((times - 1) * SLICE_SECONDS)
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=pause_by_turns)
    thread.start()
    try:
        yield
    finally:
        has_ended.set()
        thread.join()


def visits(browser, url):
    with browser.new_context(**LAPTOP) as profile:
        profile.add_init_script(PRESS_RUN_AT_ONCE)
        page = profile.new_page()
        first = load_ms(page, url)
        page.evaluate(IS_KEPT)
        page.wait_for_function(HAS_STORED_ITS_FILES, polling=100, timeout=120_000)
        return first, median(load_ms(page, url) for _ in range(3))


def run():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command(folder, "site", ".", check=True)
        browser = launch(playwright, "--no-proxy-server")
        with real_server() as server, static_host(folder) as host:
            urls = {"The first Run": server.url + program_link(WALK)}
            urls["The site's first solve"] = host + link(31)
            visits(browser, urls["The first Run"])  # The server compresses its files only once.
            for times, words in ((1, ""), (4, ", slowed 4 times")):
                for what, url in urls.items():
                    with slowed(times) if times > 1 else nullcontext():
                        first, later = visits(browser, url)
                    beside = f"first visit {first:,.0f} ms"
                    row(f"{what}{words}", f"{later:,.0f} ms", beside, later / first, most=0.33)
