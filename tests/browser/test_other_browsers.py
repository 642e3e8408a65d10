"""The main job, in Firefox and in WebKit. Playwright cannot drive these builds; Selenium can."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.code_tab import THROUGH_BUILT_INS, program_link
from tests.browser.driver import READ_COLOURS, link_to
from tests.browser.waits import PYTHON_START_MS, USUAL_WAIT_MS
from tests.scripts import ESCAPES
from tests.support import (
    fragment_of,
    maze_json,
    recording_server,
    require,
    scene_in,
    virtual_screen,
)

# Selenium's own WebKit driver calls a part of Selenium in an old way.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

HEAR_ERRORS = """window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
console.error = (...words) => errors.push(String(words));"""


@contextmanager
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    require(program, "Firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    require(shutil.which("WebKitWebDriver"), "WebKitGTK's driver")
    with virtual_screen() as display:
        # With no graphics card, WebKit would work out every frame in a slow stand-in for one.
        settings = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        environment = os.environ | display | settings
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, wait_ms=USUAL_WAIT_MS):
        return WebDriverWait(self.driver, wait_ms / 1000, 0.05).until(lambda _: condition())

    def find(self, selector, wait_ms=USUAL_WAIT_MS):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), wait_ms)

    def says(self, selector, words):
        self.until(lambda: words in self.find(selector).get_property("textContent"))

    def click(self, *selectors):
        for selector in selectors:
            self.until(self.find(selector).is_displayed)
            # A menu gets its place just before it is first painted. Selenium would aim sooner.
            self.driver.execute_async_script("requestAnimationFrame(arguments[0])")
            self.find(selector).click()

    def drag(self, first, last):
        canvas = self.find("#board")
        left, top, side = map(
            float, self.until(lambda: canvas.get_attribute("data-camera")).split()
        )
        box = canvas.rect
        actions = ActionChains(self.driver, duration=0)
        for (row, col), act in ((first, actions.click_and_hold), (last, actions.release)):
            x, y = left + (col + 0.5) * side, top + (row + 0.5) * side
            actions.move_to_element_with_offset(canvas, x - box["width"] / 2, y - box["height"] / 2)
            act()
        actions.perform()

    def colours(self, *points):
        script = f"return ({READ_COLOURS})(arguments[0], [arguments[1], 0])"
        return self.driver.execute_script(script, self.find("#board"), points)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1366, 860)
        yield started


def test_draw_step_share_and_print(server, driver):
    page = Page(driver)
    driver.get(server.url + link_to("S.../..../...G"))
    driver.execute_script(HEAR_ERRORS)
    page.says("#step-count", "Step 0 of")
    page.drag((1, 0), (1, 2))
    drawn = maze_json("S.../###./...G")
    page.until(lambda: scene_in(driver.current_url)["maze"] == drawn)
    page.says("#step-count", "Step 0 of 6")
    page.click("#step", "#step")
    page.says("#step-count", "Step 2 of 6")
    corners = [(0.8, 0.2), (1.8, 0.2), (2.8, 0.2)]
    page.until(lambda: page.colours(*corners) == ["path", "wall", "open"])

    page.click("#share", "#share-copy")
    page.says("#share-status", "Link copied")
    assert scene_in(page.find("#share-link").get_property("value"))["maze"] == drawn
    short = page.find("#short-link[href]").get_attribute("href")
    page.click("#share-dialog [data-closes]", "[popovertarget=teach-menu]", "#new-worksheet")
    assert driver.execute_script("return errors") == []

    [sheet] = page.until(lambda: set(driver.window_handles) - {driver.current_window_handle})
    driver.switch_to.window(sheet)
    page.says("article", "call stack at step 2")
    driver.get(short)
    page.says("#step-count", "Step 2 of 6")


def test_a_program_runs_and_cannot_reach_the_network(server, driver):
    with recording_server() as (url, reached):
        page = Page(driver)
        source = f"OTHER, OURS = {url!r}, {server.url!r}{ESCAPES}"
        driver.get(server.url + fragment_of({"algorithm": "program", "source": source}))
        driver.execute_script(HEAR_ERRORS)
        page.find("iframe[data-started]", PYTHON_START_MS)
        page.click("#run-program")
        page.says("#output-list", "origin gave null")
        assert page.find("#output-list").get_property("textContent").count("failed") == 5

        deeper = "sys.setrecursionlimit(10**5)\nprint(by_max(15_000))"
        driver.get(server.url + program_link(THROUGH_BUILT_INS + deeper))
        page.says("#step-count", "Not run yet")
        page.click("#run-program")
        page.says("#output-list", "600\n900\n900\n")
        if driver.execute_script("return 'Suspending' in WebAssembly"):
            page.says("#output-list", "15000")
        else:
            page.says("#findings", "This browser's own stack is full")
            page.says(".frame", "by_max(n=")

        page.click(".cm-content")
        page.find(".cm-content").send_keys(Keys.CONTROL, "a")
        page.find(".cm-content").send_keys("while 1: pass")
        page.click("#run-program", "#stop-program")
        page.says("#findings", "You stopped it")
        assert (reached, driver.execute_script("return errors")) == ([], [])
