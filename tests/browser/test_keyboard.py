from tests.browser.driver import link_to
from tests.browser.waits import expect

HEARD = """() => {
  window.heard = [];
  for (const region of document.querySelectorAll("[aria-live]")) {
    new MutationObserver(() => region.ariaLive === "polite" && heard.push(region.textContent))
      .observe(region, { childList: true });
  }
}"""


def tab_to(app, target):
    for _ in range(70):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        app.press("Tab")
    raise AssertionError("Tab never reaches it")


def test_a_maze_is_drawn_and_stepped_through_by_keyboard_alone(open_app):
    app = open_app(link_to("S.../..../...G"))
    cursor = app.page.locator("#cursor-words")
    tab_to(app, app.canvas)
    expect(cursor).to_have_text("Row 0, column 0: open. Start.")
    app.press("ArrowDown")
    app.page.keyboard.down("Shift")
    app.press("ArrowRight", 2)
    app.page.keyboard.up("Shift")
    app.holds("S.../###./...G")
    expect(cursor).to_have_text("Row 1, column 2: wall.")
    app.press("Space")
    app.holds("S.../##../...G")
    app.press("Control+z", 2)
    app.holds("S.../..../...G")
    for key in ("g", "Control+ArrowLeft", "Enter"):
        app.press(key)
    app.holds("S.../G.../....")
    app.press("Escape")
    app.press("ArrowRight", 2)
    app.says("Path found")


def test_the_cursor_shows_only_for_the_keyboard(open_app):
    app = open_app(link_to("S.../...G"))
    edge = [(0.03, 1 + share / 20) for share in range(4, 17)]
    app.drag((0, 1))
    app.press("ArrowRight")
    app.is_at(1)
    tab_to(app, app.canvas)
    app.press("ArrowRight")
    app.eventually(lambda: "open" in app.colours(*edge), True)
    app.press("Tab")
    app.eventually(lambda: "open" in app.colours(*edge), False)


def test_a_screen_reader_hears_each_step_by_hand_and_only_the_end_of_play(app):
    app.page.evaluate(HEARD)
    app.press("ArrowRight", 2)
    app.choose_speed("30")
    app.click("Play")
    app.says("Path found")
    heard = app.page.evaluate("() => heard")
    assert [words[:16] for words in heard] == [
        "Start at (1, 1):",
        "Go down to (2, 1",
        "Go right to (8, ",
    ]


def test_present_fills_the_screen_and_obeys_a_clicker(open_app):
    app = open_app(viewport={"width": 1024, "height": 768})
    app.press("p")
    app.eventually(lambda: app.page.evaluate("() => Boolean(document.fullscreenElement)"), True)
    app.press("PageDown", 3)
    app.press("PageUp")
    app.is_at(2)
    code = app.page.locator("#listing")
    size = "(part) => parseFloat(getComputedStyle(part).fontSize)"
    assert code.evaluate(size) >= 19
    assert app.narration.evaluate(size) >= 24
    assert code.evaluate("(code) => code.scrollWidth <= code.clientWidth")

    for key, shown in (("q", "#short-link"), ("?", "#key-list")):
        app.press(key)
        expect(app.page.locator(shown)).to_be_in_viewport(ratio=0.99)
        app.press(key)
        expect(app.page.get_by_role("dialog")).to_have_count(0)
    app.press("Escape")
    expect(app.button("Share")).to_be_visible()


def test_one_character_keys_can_be_turned_off(app):
    app.press("?")
    app.page.get_by_label("Use one-character keys").uncheck()
    app.reload()
    app.press("p")
    app.press("ArrowRight")
    app.is_at(1)
    expect(app.button("Share")).to_be_visible()


def test_a_key_does_nothing_where_its_button_is_not_offered(open_app):
    app = open_app(link_to("S../.../..G", 5, algorithm="bfs"))
    app.press("Shift+ArrowUp")
    app.press("ArrowRight")
    app.is_at(6)
    app.open_lesson("Dead ends and returning")
    app.is_at(5, "?")
    app.press("Control+z")
    app.click("(4, 1)")
    app.is_at(6)
