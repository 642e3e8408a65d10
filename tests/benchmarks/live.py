"""A live class. The teacher and three phones are real browsers, and the rest are simulated."""

import asyncio
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from scripts.chromium import launch
from tests.benchmarks.measure import milliseconds, post, row
from tests.browser.driver import LAPTOP, PHONE, App
from tests.browser.waits import expect
from tests.classroom import SOLVE, allow_many_sockets
from tests.phones import Phone
from tests.support import free_port, serving, until

SIZES = (30, 300, 600, 1000, 1500, 2000)
REAL_PHONES, STEPS = 3, 10
NOTE_STEPS = """() => {
  window.steps = {};
  const counter = document.getElementById("step-count");
  new MutationObserver(() => steps[counter.textContent.split(" ")[1]] ??= Date.now())
    .observe(counter, { childList: true, subtree: true });
}"""


@contextmanager
def following(phones):
    """Gives a function that starts a coroutine beside the phones."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()

    def start(work):
        return asyncio.run_coroutine_threadsafe(work, loop)

    for joining in [start(phone.join()) for phone in phones]:
        joining.result()
    tasks = [start(phone.follow()) for phone in phones]
    until(lambda: all(phone.state for phone in phones))
    yield start
    for task in tasks:
        task.cancel()


def step_delays(teacher, real, phones):
    """The 95th percentile of all, and the slowest real browser, in seconds."""
    for app in real:
        app.page.evaluate(NOTE_STEPS)
    delays, real_delays = [], []
    for step in range(1, STEPS + 1):
        began, began_at = time.perf_counter(), time.time()
        teacher.press("ArrowRight")
        until(lambda: all(one.state["step"] == step for one in phones))  # noqa: B023
        delays += [phone.arrivals[phone.seen] - began for phone in phones]
        for app in real:
            app.is_at(step)
            real_delays.append(app.page.evaluate("(n) => steps[n]", step) / 1000 - began_at)
    return sorted(delays + real_delays)[int(0.95 * len(delays + real_delays))], max(real_delays)


def vote(teacher, real, phones, start, meanwhile):
    """Everyone votes within two seconds. Gives the seconds until the last was acknowledged."""
    teacher.menu("Class", "Ask: tap a cell")
    until(lambda: (phones[0].state["poll"] or {}).get("phase") == "open")
    [round_id], began = phones[0].state["poll"]["rounds"], time.perf_counter()
    votes = [
        start(one.vote(round_id, [1, 1 + n % 2], 2 * n / len(phones)))
        for n, one in enumerate(phones)
    ]
    result = meanwhile()
    for app in real:
        expect(app.page.locator("#live-status")).to_contain_text("The vote is open")
        app.page.touchscreen.tap(*app.point(1, 1))
    cast = Counter(one.result()[1] for one in votes) + Counter({1: len(real)})
    seconds = time.perf_counter() - began
    expect(teacher.page.locator("#live-status")).to_contain_text(
        f"{cast.total():,} of {cast.total():,}"
    )
    teacher.press("PageDown")
    expect(teacher.page.locator(".spread b")).to_have_text([str(n) for _, n in cast.most_common()])
    teacher.press("PageDown")
    until(lambda: not phones[0].state["poll"])
    return seconds, result


def one_class(browser, size, stack):
    flags = ("--no-browser", "--data", stack.enter_context(tempfile.TemporaryDirectory()))
    flags += ("--port", str(free_port()))
    server = stack.enter_context(serving(*flags))

    def opened(url, device):
        app = App(stack.enter_context(browser.new_context(**device)).new_page())
        app.visit(url)
        return app

    def solve_ms():
        return median(
            time.sleep(0.03) or milliseconds(lambda: post(server.url, SOLVE), 1) for _ in range(41)
        )

    def kill_and_restart():
        time.sleep(1)
        server.kill()
        server.wait()
        stack.enter_context(serving(*flags))

    teacher = opened(server.url, LAPTOP)
    idle = solve_ms()
    teacher.click("Teach", "Live class")
    link = teacher.page.get_by_role("dialog").get_by_role("link").get_attribute("href")
    teacher.click("Close")
    real = [opened(link, PHONE) for _ in range(REAL_PHONES)]
    phones = [Phone(server.url, link[-6:]) for _ in range(size - REAL_PHONES)]
    start = stack.enter_context(following(phones))

    began, process = time.perf_counter(), psutil.Process(server.pid)
    used = sum(process.cpu_times()[:2])
    p95, slowest = step_delays(teacher, real, phones)
    share = (sum(process.cpu_times()[:2]) - used) / (time.perf_counter() - began)
    row(f"{size}: a step, p95", f"{p95:.2f} s", f"slowest real phone {slowest:.2f} s", p95, most=1)
    row(f"{size}: the server's work", f"{100 * share:.0f}% of a core", "", share)
    seconds, busy = vote(teacher, real, phones, start, solve_ms)
    row(
        f"{size}: a solve during the vote",
        f"{busy:.1f} ms",
        f"idle {idle:.1f} ms",
        busy / idle,
        most=5,
    )
    row(f"{size}: all votes counted once", f"{seconds:.1f} s", "cast in 2 s", seconds / 2)
    seconds, _ = vote(teacher, real, phones, start, kill_and_restart)
    row(f"{size}: the same across a kill", f"{seconds:.1f} s", "cast in 2 s", seconds / 2)
    return p95 <= 1


def run():
    allow_many_sockets()
    expect.wait_ms = 60_000
    with sync_playwright() as playwright:
        browser = launch(playwright, "--no-proxy-server")
        for size in SIZES:
            with ExitStack() as stack:
                if not one_class(browser, size, stack):
                    return
