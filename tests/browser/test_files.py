import io
import json
import re
from itertools import groupby
from xml.etree import ElementTree

import pytest
from PIL import Image
from werkzeug.wrappers import Response

from tests.browser.driver import LAPTOP, PHONE, link_to
from tests.browser.waits import expect
from tests.support import CLASSIC_RUN, DATA, fragment_of, hosted, maze_json
from webapp import CLASSIC_MAZE, create_app
from webapp.readers import read_file

TITLE = "</script><img src=x onerror=alert(1)>"
SCENE = {"maze": CLASSIC_RUN["maze"], "algorithm": "backtrack", "title": TITLE}
WALL, PATH = (142, 47, 42), (207, 224, 251)


def choose_file(app, name, data):
    app.click("File", "Open or paste…")
    with app.page.expect_file_chooser() as chooser:
        app.click("Choose a file…")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


@pytest.mark.on_the_site_too
def test_the_preview_tells_its_guesses_and_lets_them_be_changed(app):
    choose_file(app, "maze.csv", b"##.\n.##\n..#")
    notes = app.page.locator("#import-notes")
    expect(notes).to_contain_text("Walls are '#'")
    app.page.get_by_label("Swap walls").check()
    expect(notes).to_contain_text("swapped")
    app.page.get_by_label("Start's row").fill("0, 1")
    app.page.get_by_role("radio", name="Goal").check()
    preview = app.page.get_by_role("img", name="Preview")
    left, top, side = map(float, preview.get_attribute("data-camera").split())
    preview.click(position={"x": left + 2.5 * side, "y": top + 1.5 * side})
    app.click("Open")
    app.holds(".S#/#.G/##.")
    app.click("Undo")
    app.is_at(0, of=33)


def test_a_doubt_is_shown_and_can_be_settled(app):
    app.expects_failed_requests = True
    app.click("File", "Open or paste…")
    app.page.get_by_label("paste text").fill("4 1 0\n4 1 1")
    expect(app.page.get_by_role("alert")).to_contain_text("among '4'? Type the walls")
    expect(app.button("Open")).to_be_disabled()
    app.page.get_by_label("type their characters").fill("04")
    app.click("Open")
    app.holds("#S#/#.G")


def paste(app, text):
    app.expects_failed_requests = True
    app.click("File", "Open or paste…")
    app.page.get_by_label("paste text").fill(text)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_two_plausible_readings_are_shown_side_by_side(open_app, device):
    app = open_app(**device)
    paste(app, "#####\n#☂#.#\n#..♞#\n#####")
    choices = app.page.get_by_role("group", name="Where are the start and the goal?")
    pictures = choices.locator("canvas")
    expect(pictures).to_have_count(2)
    assert pictures.first.bounding_box()["y"] == pictures.last.bounding_box()["y"]
    expect(app.button("Open")).to_be_disabled()
    choices.get_by_role("radio", name="'♞' is the start").check()
    assert app.violations() == []
    app.click("Open")
    app.holds("#####/#G#.#/#..S#/#####")


def test_swap_turns_round_what_is_on_show_and_keeps_a_moved_goal(app):
    paste(app, "1011\n1110\n0011")
    expect(app.page.locator("#import-notes")).to_contain_text("0 is read as wall")
    app.page.get_by_label("Goal's row").fill("2, 2")
    app.page.get_by_label("Swap walls").check()
    expect(app.page.locator("#import-notes")).to_contain_text("swapped")
    app.click("Open")
    app.holds("#S##/###./..G#")


def test_a_start_typed_outside_the_maze_is_named_and_cannot_be_opened(app):
    paste(app, "S#.\n..G")
    app.page.get_by_label("Start's row").fill("2, 0")
    expect(app.page.get_by_role("dialog")).to_contain_text("a row from 0 to 1 and a column from 0")
    expect(app.button("Open")).to_be_disabled()
    app.page.get_by_label("Start's row").fill("1, 0")
    app.click("Open")
    app.holds(".#./S.G")


def test_text_pasted_or_a_file_dropped_anywhere_opens_the_preview(app, tmp_path):
    other = app.page.context.new_page()
    other.set_content("<textarea>S#\n.G</textarea>")
    for keys in ("ControlOrMeta+a", "ControlOrMeta+c"):
        other.locator("textarea").press(keys)
    other.close()
    app.press("ControlOrMeta+v")
    app.click("Open")
    app.holds("S#/.G")

    Image.frombytes("L", (3, 2), bytes([255, 0, 255, 255, 255, 255])).save(tmp_path / "tiny.png")
    drag = {
        "x": 400,
        "y": 300,
        "data": {"items": [], "files": [str(tmp_path / "tiny.png")], "dragOperationsMask": 1},
    }
    devtools = app.page.context.new_cdp_session(app.page)
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, **drag})
    app.click("Open")
    app.holds("S#./..G")


def test_a_scene_file_of_version_1_opens_with_its_settings(app):
    choose_file(app, "scene.json", (DATA / "scene-v1.json").read_bytes())
    app.click("Open")
    app.is_at(14, of=33)
    expect(app.page.locator("#heading")).to_contain_text("Week 3")


def test_every_export_shows_the_right_thing_and_opens_again(open_app):
    app = open_app(fragment_of(SCENE, 14))
    app.click("File", "Export…")
    labels = ["PNG", "SVG", "Animated GIF", "Scene file", "Text", "Python", "Java", "C"]
    files = {label: app.exported(label) for label in labels}
    assert {read_file(data).maze for data in files.values()} == {CLASSIC_MAZE}
    assert json.loads(files["Scene file"]) == {"mazetrace": 1, **SCENE, "step": 14}
    assert json.loads(app.exported("Trace as JSON"))["trace"]["ops"] == CLASSIC_RUN["ops"]
    app.is_at(14)

    def cells_of(picture, colour):
        colours = {found: pixels for pixels, found in picture.convert("RGB").getcolors(1 << 20)}
        return colours.get(colour, 0) / colours[WALL] * "".join(CLASSIC_MAZE.grid).count("#")

    # Ten cells are on the path, and its line and the start cover part of each.
    assert 7 < cells_of(Image.open(io.BytesIO(files["PNG"])), PATH) < 10
    fills = [element.get("fill") for element in ElementTree.fromstring(files["SVG"])]
    assert (fills.count(f"rgb{WALL}"), fills.count(f"rgb{PATH}")) == (50, 10)
    gif = Image.open(io.BytesIO(files["Animated GIF"]))
    assert (gif.n_frames, max(gif.size) <= 720) == (34, True)


def test_a_gif_of_a_long_search_is_bounded_and_shows_progress(open_app):
    app = open_app(link_to("S" + "." * 300 + "G"))
    app.click("File", "Export…")
    held = []
    app.page.route("**/api/gif", lambda route: held.append(route))
    app.click("Animated GIF")
    expect(app.page.get_by_role("progressbar")).to_have_attribute("value", "0.8")
    app.eventually(lambda: len(held), 1)
    with app.page.expect_download() as download:
        held[0].continue_()
    assert Image.open(io.BytesIO(download.value.path().read_bytes())).n_frames == 120


def opened_offline(open_app, scene, step, tmp_path):
    app = open_app(fragment_of(scene, step))
    app.click("File", "Export…")
    (file := tmp_path / "replay.html").write_bytes(app.exported("Web page that works offline"))
    return open_app(url=file.as_uri(), offline=True), file


def test_the_exported_page_replays_with_its_panels_and_no_network(open_app, tmp_path):
    app, file = opened_offline(open_app, SCENE, 14, tmp_path)
    expect(app.page.locator("#scene-title")).to_have_text(TITLE)
    expect(app.page.get_by_role("tab", name="Call stack · 11")).to_be_visible()
    app.click("Every call")
    app.is_at(30, of=85)
    app.drag((1, 2))
    app.click("End", "Copy the whole program")
    expect(app.page.get_by_text("Program copied.")).to_be_visible()
    app.shows("/".join(CLASSIC_RUN["final"]))
    assert read_file(file.read_bytes()).maze == CLASSIC_MAZE


@pytest.mark.parametrize(
    ("scene", "ending"),
    [
        ({"algorithm": "queens", "n": 4, "all": True}, "2 solutions in all"),
        (
            {"maze": maze_json("S.G"), "compare": [{"algorithm": "bfs"}, {"algorithm": "astar"}]},
            "Search 1: Path found",
        ),
    ],
    ids=["queens", "comparison"],
)
def test_other_scenes_export_too(open_app, tmp_path, scene, ending):
    app, _ = opened_offline(open_app, scene, "end", tmp_path)
    app.says(ending)


def test_share_gives_a_short_link_that_carries_the_title_and_step(app):
    app.press("ArrowRight", 3)
    app.click("Share")
    short = app.page.locator("#short-link")
    expect(short).to_be_visible()
    untitled = short.get_attribute("href")
    app.page.get_by_text("Title and note").click()
    app.page.get_by_label("Title").fill(TITLE)
    app.press("Tab")
    expect(short).to_have_attribute("href", re.compile(f"/m/(?!{untitled[-6:]})"))
    address, qr = short.get_attribute("href"), app.page.locator("#short-qr")
    assert address[-6:] in qr.get_attribute("src")
    app.page.get_by_role("button", name="QR code").click()
    app.eventually(lambda: qr.evaluate("(qr) => qr.naturalWidth > 0 && qr.width > 500"), True)
    app.visit(address.upper().replace("HTTP", "http"))
    app.is_at(3)
    expect(app.page).to_have_title(f"{TITLE} · Mazetrace")


def test_with_no_store_the_dialog_says_why_and_the_long_link_works(open_app, tmp_path):
    (tmp_path / "file").touch()
    with hosted(create_app({"DATA_DIR": tmp_path / "file" / "data"})) as url:
        app = open_app(url=url)
        app.click("Share")
        expect(app.page.locator("#short-status")).to_contain_text("data folder cannot be used")
        app.click("Copy")
        expect(app.page.get_by_text("Link copied.")).to_be_visible()


def test_an_embed_plays_in_another_site_and_leaves_the_viewer_s_drawings(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((1, 0))
    app.click("Share", "Copy")
    expect(app.page.get_by_text("Link copied.")).to_be_visible()
    snippet = app.page.get_by_label("Code to embed").input_value()
    stored = app.page.evaluate("() => JSON.stringify(localStorage)")
    course = f'<link rel="icon" href="data:,"><div style="width: 600px">{snippet}</div>'
    with hosted(Response(course, mimetype="text/html")) as url:
        app.page.goto(url)
        player = app.page.frame_locator("iframe")
        player.get_by_role("img", name="Maze").click()
        player.get_by_role("button", name="End").click()
        expect(player.locator("#narration")).to_contain_text("3 moves")
        expect(player.get_by_role("button", name="Wall")).to_be_hidden()
        frame = app.page.frames[1]
        assert frame.evaluate("() => document.documentElement.scrollHeight <= innerHeight")
        assert frame.evaluate("() => JSON.stringify(localStorage)") == stored


def test_a_maze_of_tiny_cells_exports_as_svg_with_its_picture_inside(open_app):
    app = open_app(
        fragment_of({"maze": {"grid": ["." * 400] * 3, "start": [0, 0], "goals": [[2, 0]]}})
    )
    app.click("File", "Export…")
    with app.page.expect_download() as saved:
        app.click("SVG")
    assert "<image" in saved.value.path().read_text()


def test_typing_a_goal_moves_one_of_several(app):
    choose_file(app, "maze.txt", b"S.G\n..G\n..G")
    app.page.get_by_label("Goal's row").fill("2, 1")
    app.click("Open")
    app.holds("S.G/..G/.G.")


@pytest.mark.parametrize(("side", "pixels"), [(301, 6), (1001, 2)])
def test_every_cell_of_a_large_maze_is_as_wide_as_the_others_in_a_png(open_app, side, pixels):
    stripes = {"grid": [".#" * (side // 2) + "."] * side, "start": [0, 0], "goals": [[1, 0]]}
    app = open_app(fragment_of({"maze": stripes}))
    app.click("File", "Export…")
    picture = Image.open(io.BytesIO(app.exported("PNG"))).convert("RGB")
    line = [picture.getpixel((x, picture.height // 2)) for x in range(picture.width)]
    walls = [len(list(run)) for colour, run in groupby(line) if colour == WALL]
    assert walls == [pixels] * (side // 2)


def test_the_png_of_a_large_comparison_is_small_enough_to_open_again(open_app):
    maze = {"grid": ["." * 983] * 825, "start": [0, 0], "goals": [[1, 0]]}
    app = open_app(fragment_of({"maze": maze, "compare": [{"algorithm": "bfs"}] * 4}))
    app.click("File", "Export…")
    assert read_file(app.exported("PNG")).maze.cols == 983
