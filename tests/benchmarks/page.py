"""The real page in Chromium: frame rates, seeking, a stroke's delay and the first load."""

import random
import time
from itertools import count
from statistics import median

from playwright.sync_api import sync_playwright

from scripts.chromium import launch
from tests.benchmarks.measure import SEED, maze_of_side, real_server, row
from tests.browser.driver import LAPTOP, App
from tests.browser.waits import expect
from tests.support import fragment_of
from webapp import solve

SECONDS = 3

COUNT_FRAMES = """() => {
  window.frames_ = [];
  const mine = frames_;
  const tick = () => {
    mine.push(performance.now());
    if (mine === frames_) requestAnimationFrame(tick);
  };
  tick();
}"""
RATE_AND_LONGEST = """() => [
  1000 * (frames_.length - 1) / (frames_.at(-1) - frames_[0]),
  Math.max(...frames_.slice(1).map((time, index) => time - frames_[index])),
]"""
BARE_LOOP = """() => {
  const context = document.querySelector("canvas").getContext("2d");
  const image = new ImageData(1001, 1001);
  const paint = (time) => {
    new Uint32Array(image.data.buffer).fill(0xff000000 | time);
    context.putImageData(image, 0, 0);
    requestAnimationFrame(paint);
  };
  paint(0);
}"""
BARE_SEEK = """({ ops, cells }) => {
  const context = document.querySelector("canvas").getContext("2d");
  const colours = [0xffffffff, 0xffbb5b15, 0xffa7bdc4];
  return Array.from({ length: 9 }, () => {
    const began = performance.now();
    const marks = new Uint8Array(1001 * 1001);
    for (let event = 0; event < ops.length; event++) {
      marks[cells[event]] = ops[event] === "v" ? 1 : 2;
    }
    const image = new ImageData(1001, 1001);
    const pixels = new Uint32Array(image.data.buffer);
    for (let cell = 0; cell < marks.length; cell++) pixels[cell] = colours[marks[cell]];
    context.putImageData(image, 0, 0);
    return performance.now() - began;
  });
}"""
# The time in the slider's handler, and then in all that the page does before the next frame.
SEEK = """async (slider, shares) => {
  const times = [];
  for (const share of shares) {
    let frameBegan;
    requestAnimationFrame(() => frameBegan = performance.now());
    const began = performance.now();
    slider.value = Math.round(share * slider.max);
    slider.dispatchEvent(new Event("input"));
    const handled = performance.now() - began;
    await new Promise(requestAnimationFrame);
    times.push(handled + performance.now() - frameBegan);
    await new Promise(requestAnimationFrame);
  }
  return times;
}"""
# From the press to the frame that shows the new search's count of steps.
TIME_A_STROKE = """() => {
  const counter = document.getElementById("step-count");
  const before = counter.textContent;
  window.stroke = new Promise((done) =>
    addEventListener("pointerdown", ({ timeStamp }) => {
      const look = () => /of/.test(counter.textContent) && counter.textContent !== before
        ? done(performance.now() - timeStamp)
        : requestAnimationFrame(look);
      requestAnimationFrame(look);
    }, { once: true, capture: true })
  );
}"""


def frame_rate(page, action=lambda: time.sleep(0.05)):
    page.evaluate(COUNT_FRAMES)
    deadline = time.monotonic() + SECONDS
    while time.monotonic() < deadline:
        action()
    return page.evaluate(RATE_AND_LONGEST)


def wander(page):
    """It never crosses its own track, so every move of a brush changes the maze."""
    points = ((280 + abs(4 * move % 480 - 240), 200 + move) for move in count())
    return lambda: page.mouse.move(*next(points))


def frame_rates(app, bare, name):
    def report(doing, action=lambda: time.sleep(0.05)):
        rate, longest = frame_rate(app.page, action)
        ours = f"{rate:.0f}/s, longest {longest:.0f} ms"
        row(f"{doing}, {name}", ours, f"bare loop {bare:.0f}/s", rate / bare, 0.9)

    for speed in ("1,000", "All in 4 s"):
        app.choose_speed(speed)
        app.timeline.click(position={"x": 40, "y": 30})
        app.click("Play")
        report(f"Playing, {speed}")
    app.press("End")
    for doing, button in (("Panning", "right"), ("Drawing", "left")):
        app.click("Show every cell")
        app.page.mouse.move(520, 200)
        app.page.mouse.down(button=button)
        report(doing, wander(app.page))
        app.page.mouse.up(button=button)
    rate, longest = frame_rate(app.page)
    app.wait_for_answer()
    expect(app.button("Undo")).to_be_enabled()
    row(
        f"The search after that, {name}", f"{rate:.0f}/s, longest {longest:.0f} ms", "", rate / bare
    )


def seeking(app, blank, maze):
    """Each seek is made five times, so that a pause of the machine is not laid at its door."""
    trace = solve(maze, "bfs").trace
    bare = blank.evaluate(BARE_SEEK, {"ops": trace["ops"], "cells": trace["cells"]})
    chance = random.Random(SEED).random
    tour = [1, 0, *(chance() for _ in range(37)), 1, 0]
    tours = [app.timeline.evaluate(SEEK, tour) for _ in range(5)]
    seeks = [median(times) for times in zip(*tours, strict=True)]
    for which, ours, beside, most in (
        ("the median seek", median(seeks), median(bare), 1),
        ("the slowest seek", max(seeks), median(bare), 1),
        ("one cold run of each, end to end", tours[0][0], bare[0], None),
    ):
        what = f"Seeking in {len(trace['ops']):,} events, {which}"
        row(what, f"{ours:.1f} ms", f"bare array {beside:.1f} ms", ours / beside, most=most)


def stroke(app, maze, frame):
    times = []
    for _ in range(15):
        app.page.evaluate(TIME_A_STROKE)
        app.drag(solve(maze).path[9])
        times.append(app.page.evaluate("() => stroke"))
    ours = f"{median(times):.0f} ms, worst {max(times):.0f}"
    row("Stroke to result, 31²", ours, f"a frame {frame:.1f} ms", median(times) / frame, most=3)


def first_load(browser, url, locale):
    page = browser.new_context(**LAPTOP, locale=locale).new_page()
    finished = []
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto(url, wait_until="networkidle")
    sizes = [request.sizes() for request in finished]
    size = sum(one["responseBodySize"] + one["responseHeadersSize"] for one in sizes) / 1000
    row(
        f"First load with headers, {locale}",
        f"{size:.0f} KB in {len(finished)} files",
        "150 KB",
        size / 150,
        most=1,
    )
    page.context.close()


def call_tree(page, url, bare_rate):
    """`fib(24)` makes 150,049 calls."""
    source = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(24)"
    page.goto(url + fragment_of({"algorithm": "program", "source": source}, 200_000))
    app = App(page)
    app.click("Run")
    app.is_at(200_000)
    app.click("Play")
    for view, zooms in (("whole", 0), ("zoomed", 12)):
        app.press("+", zooms)
        rate, longest = frame_rate(page)
        ours = f"{rate:.0f}/s, longest {longest:.0f} ms"
        row(f"A tree of 150,049 calls, {view}", ours, "", rate / bare_rate, least=0.9)
    page.close()


def run():
    expect.wait_ms = 60_000
    with real_server() as server, sync_playwright() as playwright:
        browser = launch(playwright, "--no-proxy-server")

        def opened(maze, step=0, **options):
            app = App(browser.new_context(**LAPTOP).new_page())
            app.visit(server.url + fragment_of({"maze": vars(maze), **options}, step))
            return app

        def blank_canvas():
            page = browser.new_context(**LAPTOP).new_page()
            page.set_content("<canvas width=1001 height=1001></canvas>")
            return page

        for locale in ("en", "zh"):
            first_load(browser, server.url, locale)
        (page := blank_canvas()).evaluate(BARE_LOOP)
        bare, _ = frame_rate(page)
        page.close()

        large = maze_of_side(1001, "kruskal")
        for algorithm in ("backtrack", "bfs", "astar"):
            app = opened(large, algorithm=algorithm)
            frame_rates(app, bare, algorithm)
            assert app.errors == []
            app.page.close()
        call_tree(browser.new_context(**LAPTOP).new_page(), server.url, bare)
        million = maze_of_side(1001, "prim")
        seeking(opened(million, algorithm="bfs"), blank_canvas(), million)
        stroke(opened(maze_of_side(31), "end"), maze_of_side(31), 1000 / bare)
