"""Drives the Code tab, for the tests of everything that uses it."""

from tests.browser.waits import expect
from tests.support import fragment_of

WALK = """\
world = [list("#..#"), list("#.##"), list("#..E")]
def walk(x, y):
    if world[y][x] in "#*":
        return False
    if world[y][x] == "E":
        return True
    world[y][x] = "*"
    for dx, dy in (1, 0), (0, 1):
        if walk(x + dx, y + dy):
            return True
    world[y][x] = "."
print(walk(1, 0))
"""
THROUGH_BUILT_INS = """\
import functools, sys
sys.setrecursionlimit(5000)
@functools.cache
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
def by_sum(n):
    return n and 1 + sum(by_sum(n - 1) for _ in [0])
def by_max(n):
    return n and 1 + max(map(by_max, [n - 1]))
for function, depth in (fib, 450), (by_sum, 900), (by_max, 900):
    print(function(depth) % 1000)
"""


def program_link(source, step=0, **fields):
    return fragment_of({"algorithm": "program", "source": source, **fields}, step)


def editor(app):
    return app.page.get_by_role("textbox", name="Program")


def output(app):
    return app.page.get_by_role("region", name="Output")


def write(app, source):
    editor(app).press("ControlOrMeta+a")
    app.page.keyboard.insert_text(source)


def has_run(app):
    app.wait_for_python("programs.browser")
    expect(app.page.locator("#step-count")).to_contain_text("Step")


def run(app, source=None):
    if source is not None:
        write(app, source)
    app.click("Run")
    has_run(app)


def finding(app):
    return app.page.locator("#findings")


def drop(app, files, onto="body"):
    """`files` has the bytes of each by its name."""
    transfer = app.page.evaluate_handle(
        """(files) => {
          const transfer = new DataTransfer();
          for (const [name, bytes] of files) {
            transfer.items.add(new File([new Uint8Array(bytes)], name));
          }
          return transfer;
        }""",
        [[name, list(content)] for name, content in files.items()],
    )
    app.page.dispatch_event(onto, "drop", {"dataTransfer": transfer})
