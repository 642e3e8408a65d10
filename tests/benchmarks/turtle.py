"""Drawings of 100,000 lines, in the Code tab."""

import time

from playwright.sync_api import sync_playwright

from scripts.chromium import launch
from tests.benchmarks.measure import real_server, row
from tests.benchmarks.page import frame_rate
from tests.browser.code_tab import finding, program_link
from tests.browser.code_tab import run as press_run
from tests.browser.driver import LAPTOP, App
from tests.browser.waits import expect

DRAWINGS = {
    "A snowflake of 114,688 lines": """
import turtle
def edge(length, depth):
    if depth == 0:
        return turtle.forward(length)
    for angle in 60, -120, 60, 0:
        edge(length / 3, depth - 1)
        turtle.left(angle)
for _ in range(7):
    edge(300, 7)
    turtle.right(360 / 7)
""",
    "A triangle of 19,683 fills and 118,098 lines": """
import turtle
pen = turtle.Turtle(undobuffersize=0, visible=False)
pen.color("navy", "gold")
def triangle(x, y, side):
    if side > 2:
        for across, up in (0, 0), (2, 0), (1, 2):
            triangle(x + across * side / 4, y + up * side / 4, side / 2)
        return
    pen.penup(); pen.goto(x, y); pen.pendown()
    pen.begin_fill(); pen.circle(1, steps=6); pen.end_fill()
triangle(0, 0, 1024)
""",
}


def run():
    expect.wait_ms = 60_000
    with real_server() as server, sync_playwright() as playwright:
        page = launch(playwright, "--no-proxy-server").new_context(**LAPTOP).new_page()
        bare, _ = frame_rate(page)
        app = App(page)
        for name, source in DRAWINGS.items():
            page.goto("about:blank")
            app.visit(server.url + program_link(source))
            app.wait_for_python("programs.browser")
            began = time.perf_counter()
            press_run(app)
            # If it was stopped for time, it runs again with no limit.
            if finding(app).is_visible():
                began = time.perf_counter()
                app.click("Let it run on")
                expect(finding(app)).to_be_hidden()
                expect(app.page.locator("#step-count")).to_contain_text("Step")
            seconds = time.perf_counter() - began
            expect(finding(app)).to_be_hidden()
            row(f"{name}: Run", f"{seconds:.1f} s", "the limit of 20 s", seconds / 20, most=1)
            for speed, place in (("1,000", 0.9), ("All in 4 s", 0)):
                app.choose_speed(speed)
                width = app.timeline.bounding_box()["width"]
                app.timeline.click(position={"x": 2 + place * width, "y": 30})
                app.click("Play")
                rate, longest = frame_rate(page)
                ours = f"{rate:.0f}/s, longest {longest:.0f} ms"
                row(f"Playing it, {speed}", ours, f"bare loop {bare:.0f}/s", rate / bare, 0.9)
