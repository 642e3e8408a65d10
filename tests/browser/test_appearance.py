from tests.browser.driver import PHONE
from tests.browser.waits import expect
from tests.support import CLASSIC_RUN, fragment_of, maze_json

CLASSIC = {"maze": CLASSIC_RUN["maze"]}
DIALOGS = [
    ["Share"],
    ["File", "Generated maze…"],
    ["File", "My drawings…"],
    ["Copy the whole program"],
    ["File", "Export…"],
    ["File", "Open or paste…"],
    ["Options", "Compare all 24 orders…"],
    ["View", "Keys…"],
]


def audit(app):
    assert app.violations() == []
    app.page.emulate_media(color_scheme="dark")  # A theme changes only the colours.
    assert app.violations("color-contrast", "link-in-text-block") == []
    app.page.emulate_media(color_scheme="light")


def test_axe_finds_nothing_in_a_dialog_or_a_menu(app):
    app.drag((1, 2))
    for buttons in DIALOGS:
        app.click(*buttons)
        audit(app)
        app.press("Escape")
    app.tab("Lessons")
    expect(app.page.get_by_role("dialog")).to_be_visible()
    audit(app)
    app.press("Escape")
    for menu in ("View", "Teach", "More", "Speed, detail and jumps"):
        app.click(menu)
        audit(app)
        app.press("Escape")


def test_axe_finds_nothing_on_any_tab(open_app):
    app = open_app("#cut-off")
    app.click("Step", "Cost")
    audit(app)
    app.click("Predict")
    app.asks("has a choice")
    app.drag((1, 2))
    audit(app)
    app.open_lesson("Stack against queue")
    app.click("Next", "The stack", "End")
    app.page.locator("#pane-titles button").last.click()
    audit(app)
    app.tab("Queens")
    app.says("8 queens")
    app.press("End")
    for view in ("Call tree", "Map", "Solutions"):
        app.tab(view)
        audit(app)
    app.click("中文")
    app.press("p")
    audit(app)


def test_on_a_phone_a_card_leaves_the_maze_and_the_buttons_on_the_first_screen(open_app):
    app = open_app(**PHONE)
    assert app.violations() == []
    app.open_lesson("Why we mark cells")
    for _ in range(3):
        app.page.locator("#lesson-choices button").first.click()
        for part in (app.canvas, app.button("Step"), app.page.locator("#lesson-card")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert app.camera()[2] >= 30
        assert app.page.evaluate("() => document.documentElement.scrollWidth") == 390
        app.page.locator("#lesson-next").click()
    assert app.violations() == []


def test_a_chosen_theme_repaints_the_canvas_and_is_remembered(app):
    body = app.page.locator("body")
    expect(body).to_have_css("background-color", "rgb(241, 239, 232)")
    app.click("View", "Dark")
    app.shows("111/100")
    app.reload()
    expect(body).to_have_css("background-color", "rgb(18, 21, 26)")


SCREENS = [(320, 568), (390, 844), (667, 375), (844, 390), (1024, 768), (1366, 768)]


def test_the_maze_and_its_controls_fit_the_first_screen(app):
    app.press("End")
    buttons = map(app.button, ["Step", "Back", "Play", "End", "Share", "Wall", "More", "Teach"])
    parts = [app.canvas, app.timeline, *buttons]
    for width, height in SCREENS:
        app.page.set_viewport_size({"width": width, "height": height})
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)
        assert app.camera()[2] >= 11, (width, height)
        step, options = (
            app.page.locator(id_).bounding_box() for id_ in ("#step", "#replay-options")
        )
        assert options["y"] < step["y"] + step["height"], width
        assert app.page.evaluate("() => document.documentElement.scrollWidth") == width


LONG_ENDINGS = [
    {**CLASSIC, "mistake": "no-mark"},
    {**CLASSIC, "mistake": "ignore-result"},
    {"maze": maze_json("S......" + "/......." * 5 + "/......G"), "algorithm": "all-paths"},
    {"algorithm": "queens", "n": 12},
    {"algorithm": "queens", "n": 11, "all": True},
]


def test_the_longest_sentences_are_not_cut_off(app, server):
    for scene in LONG_ENDINGS:
        app.visit(server.url + fragment_of(scene, "end"))
        app.eventually(lambda: app.scene().get("step", "end") != "end", True)
        for width, height in [(390, 844), (1024, 768), (1200, 700), (1366, 768)]:
            app.page.set_viewport_size({"width": width, "height": height})
            assert app.narration.evaluate("(p) => p.scrollHeight - p.clientHeight") <= 1, width


def test_on_a_tablet_the_counters_keep_to_their_two_lines(app):
    for width in (768, 820, 959, 960):
        app.page.set_viewport_size({"width": width, "height": 900})
        assert app.page.locator("#counters").bounding_box()["height"] < 50
