"""Drives the page as a user does, and reads the maze back from the canvas's pixels."""

import re
import time
from unittest.mock import ANY

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.waits import PYTHON_START_MS, USUAL_WAIT_MS, expect, first_result
from tests.support import fragment_of, maze_json, scene_in

# A name other than localhost makes the browser treat the page as it does plain http on a LAN.
CLASSROOM_HOST = "classroom.test"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

READ_COLOURS = """(canvas, [points, pane]) => {
  const copy = new OffscreenCanvas(points.length, 1).getContext("2d", { willReadFrequently: true });
  const [x, y, side] = canvas.dataset.camera.split(" ").map(Number);
  const corner = canvas.dataset.panes.split(" ")[pane]?.split(",").map(Number) ?? [0, 0];
  const [left, top] = [corner[0] + x, corner[1] + y];
  const probes = ["open", "wall", "path", "dead-end", "dead-end-ink", "accent", "current", "lit",
    "danger", "goal", "visited", "far-visited", "warning", "dead-end-tiny", "cost"].map((name) => {
    const probe = document.head.appendChild(document.createElement("meta"));
    probe.style.color = `var(--${name})`;
    return [name, probe];
  });
  const names = {};
  for (const [name, probe] of probes) names[getComputedStyle(probe).color] ??= name;
  for (const [, probe] of probes) probe.remove();
  points.forEach(([row, col], index) => {
    const [x, y] = [left + col * side, top + row * side].map((n) => n * devicePixelRatio | 0);
    copy.drawImage(canvas, x, y, 1, 1, index, 0, 1, 1);
  });
  const { data } = copy.getImageData(0, 0, points.length, 1);
  return points.map((_, at) =>
    names[`rgb(${data.slice(4 * at, 4 * at + 3).join(", ")})`] ?? "other");
}"""
READ_PLACE = """async (canvas) => {
  await new Promise(requestAnimationFrame);
  const { x, y } = canvas.getBoundingClientRect();
  return { x, y, camera: canvas.dataset.camera, panes: canvas.dataset.panes };
}"""
FIND_VIOLATIONS = """async (only) => {
  // WCAG 2.2's own rule is off unless asked for.
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], ...only });
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}"""
HAS_ANSWER = """() => document.querySelector("#walk:not([hidden])") !== null ||
  /Step|Not solved|Not run|第|尚未/.test(document.querySelector("#step-count")?.textContent)"""
HAS_PYTHON = """(module) => document.querySelector(`iframe[data-started*="${module}"]`) !== null"""
ON_THE_BOARD = """(given) => {
  const canvas = [...document.querySelectorAll("canvas[tabindex][data-camera]")]
    .find((one) => one.checkVisibility({ visibilityProperty: true }));
  return canvas && (SCRIPT)(canvas, given);
}"""
DIGITS = {"open": "0", "wall": "1", "path": "2", "dead-end": "3"}
DIGITS |= {"visited": "v", "far-visited": "w", "warning": "q"}

REPLAY_MENU, CODE_MENU = "Speed, detail", "(Python|Java|Pseudocode)$"
MENU_OF = {
    **dict.fromkeys(["Start", "Goal", "Cost", "Pan", "Resize", "Redo"], "More"),
    **dict.fromkeys(["Present", "Predict", "Worksheet…"], "Teach"),
    "Compare": "Options",
    "Leave the lesson": "More for this lesson",
    **dict.fromkeys(["Zoom in", "Zoom out", "Show every cell"], "View"),
    **dict.fromkeys(["中文", "English"], "View|视图"),
    **dict.fromkeys(["Only the moves", "Every call", "Every line"], REPLAY_MENU),
    **dict.fromkeys(["Step over", "Step out", "Next dead end", "Run to a cell…"], REPLAY_MENU),
    "Copy the whole program": CODE_MENU,
}
"""`click` opens the menu of each of these first."""


def link_to(picture, step=0, **options):
    return fragment_of({"maze": maze_json(picture), **options}, step)


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


class App:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self._devtools = None
        self.expects_failed_requests = False
        self.canvas = page.get_by_role("img", name=re.compile("^(Maze|Chessboard|迷宫|棋盘)$"))
        self.timeline = page.get_by_role("slider", name="Timeline")
        self.narration = page.locator("#narration")
        self.notices = page.locator("#notices")
        self._listeners = {
            "pageerror": lambda error: self.errors.append(error.stack),
            "console": self._hear,
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def stop_listening(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def _hear(self, message):
        # The browser itself reports each request that fails, even when the page copes.
        excused = self.expects_failed_requests and "Failed to load resource" in message.text
        if message.type == "error" and not excused:
            self.errors.append(message.text)

    def visit(self, url):
        self.page.goto(url)
        self.wait_for_answer()

    def reload(self):
        self.page.reload()
        self.wait_for_answer()

    def wait_for_answer(self):
        """Or for a challenge, which needs none."""
        first_result(self.page, HAS_ANSWER)

    def wait_for_python(self, module):
        """`module` is a part of the name of the module that this Python runs."""
        first_result(self.page, HAS_PYTHON, module, PYTHON_START_MS)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            if name in MENU_OF:
                self.menu(MENU_OF[name], name)
            else:
                self.button(name).click()

    def tab(self, name):
        opener = self.page.locator("#tabs-opener")
        if name in ("Search", "Draw", "Queens", "Lessons") and opener.is_visible():
            opener.click()
            self.button(name).last.click()
        else:
            self.page.get_by_role("tab", name=name).click()
        if name in ("Search", "Draw", "Queens"):
            # The old board stays for a moment, while the page waits for the new one's search.
            expect(self.page.locator("#tab-name")).to_have_text(name)

    def menu(self, opener, item):
        self.page.get_by_role("button", name=re.compile(f"^({opener})")).click()
        items = self.page.locator(":popover-open").get_by_role("button")
        items.filter(has_text=re.compile(rf"^{re.escape(item)}(\s|$)")).first.click()

    def choose_algorithm(self, name):
        self.page.get_by_label("Algorithm", exact=True).select_option(label=name)

    def choose_code(self, language):
        self.menu(CODE_MENU, language)

    def choose_speed(self, steps_a_second):
        self.menu(REPLAY_MENU, steps_a_second)

    def says(self, words):
        expect(self.narration).to_contain_text(words)

    def asks(self, words):
        expect(self.page.locator("#predict-words")).to_contain_text(words)

    def open_lesson(self, title):
        self.tab("Lessons")
        self.page.get_by_role("dialog").get_by_role("button", name=title).click()

    def violations(self, *rules):
        """What axe finds, by these rules or by all."""
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        return self.page.evaluate(FIND_VIOLATIONS, {"runOnly": list(rules)} if rules else {})

    def clipboard(self):
        """What was copied, as another page would receive it."""
        other = self.page.context.new_page()
        other.set_content("<textarea></textarea>")
        other.locator("textarea").press("ControlOrMeta+v")
        text = other.locator("textarea").input_value()
        other.close()
        return text

    def exported(self, label):
        with self.page.expect_download() as download:
            self.page.get_by_role("dialog").get_by_role("button", name=label, exact=True).click()
        return download.value.path().read_bytes()

    def press(self, key, times=1):
        for _ in range(times):
            self.page.keyboard.press(key)

    def choose_size(self, rows, cols):
        self.page.get_by_label("Rows").fill(str(rows))
        self.page.get_by_label("Columns").fill(str(cols))
        self.press("Enter")

    def next_frame(self):
        self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def _on_the_board(self, script, given=None):
        return first_result(self.page, ON_THE_BOARD.replace("SCRIPT", script), given)

    def camera(self):
        return [float(number) for number in self._on_the_board(READ_PLACE)["camera"].split()]

    def point(self, row, col, pane=0):
        return self.points([(row, col)], pane)[0]

    def points(self, cells, pane=0):
        """Where the middle of each cell is in the window."""
        place = self._on_the_board(READ_PLACE)
        left, top, side = map(float, place["camera"].split())
        x, y = map(float, place["panes"].split()[pane].split(","))
        x, y = place["x"] + x + left, place["y"] + y + top
        return [(x + (col + 0.5) * side, y + (row + 0.5) * side) for row, col in cells]

    @staticmethod
    def in_rooms(row, col):
        """A place among thin walls, whose lines are whole numbers, as `point` takes it."""
        return 2 * row - 0.35, 2 * col - 0.35

    def touch(self, kind, *fingers):
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(fingers)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(self, first, *rest):
        self.touch("touchStart", first)
        for point in rest:
            self.touch("touchMove", point)
        self.touch("touchEnd")

    def hover(self, *cell):
        self.page.mouse.move(*self.point(*cell))

    def drag(self, first, *rest, button="left"):
        """Press on a cell, jump to each of the others in one move, and release."""
        self.hover(*first)
        self.page.mouse.down(button=button)
        for cell in rest:
            self.hover(*cell)
        self.page.mouse.up(button=button)

    def colours(self, *points, pane=0):
        """The theme's name for the colour at each (row, col), which may be fractions."""
        return self._on_the_board(READ_COLOURS, [[list(point) for point in points], pane])

    def scene(self):
        """What the address bar holds."""
        return scene_in(self.page.evaluate("() => location.href")) or {}

    def eventually(self, read, expected):
        deadline = time.monotonic() + USUAL_WAIT_MS / 1000
        while (actual := read()) != expected and time.monotonic() < deadline:
            self.next_frame()
        assert actual == expected

    def shows(self, digits, pane=0):
        """The canvas shows these digits, rows split by `/`. v and w: visited; q: queued."""
        rows = digits.split("/")

        def read():
            # No line, marker or digit covers the lower left of a cell.
            points = [(r + 0.8, c + 0.2) for r, row in enumerate(rows) for c in range(len(row))]
            colours = iter(self.colours(*points, pane=pane))
            return "/".join("".join(DIGITS.get(next(colours), "?") for _ in row) for row in rows)

        self.eventually(read, digits)

    def holds(self, picture, plan=False):
        """The address bar holds this maze, with or without a plan."""
        expected = maze_json(picture) | ({"plan": ANY} if plan else {})
        self.eventually(lambda: self.scene().get("maze"), expected)

    def is_at(self, step, of=None):
        expect(self.page.locator("#step-count")).to_contain_text(f"Step {step:,} of {of or ''}")
