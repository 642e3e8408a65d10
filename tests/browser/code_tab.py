"""Drives the Code tab, for the tests of everything that uses it."""

from playwright.sync_api import expect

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
