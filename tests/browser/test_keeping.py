"""No drawing is lost, and none is changed by accident."""

import json

from tests.browser.driver import PHONE, link_to
from tests.browser.waits import expect
from tests.support import DATA, maze_json

FILL_STORAGE = """() => {
  // Each write copies its whole value, so the large part is written once and never grows.
  localStorage.setItem("filler", "x".repeat(5e6));
  for (let size = 2 ** 22, rest = ""; size >= 1; size /= 2) {
    try {
      localStorage.setItem("rest", rest + "x".repeat(size));
      rest += "x".repeat(size);
    } catch {}
  }
}"""


def rows(app):
    return app.page.locator("#work-list .item")


def restore(app, data):
    with app.page.expect_file_chooser() as chooser:
        app.click("Restore a backup…")
    chooser.value.set_files({"name": "backup.json", "mimeType": "text/plain", "buffer": data})


def test_the_title_note_and_algorithm_come_back_in_a_new_tab(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((1, 0))
    app.choose_algorithm("Breadth-first")
    app.click("Share")
    app.page.get_by_text("Title and note").click()
    app.page.get_by_label("Title").press_sequentially("Mine")
    app.page.get_by_label("Note").press_sequentially("Still typing")
    later = open_app(beside=app)
    expect(later.page.locator("#heading")).to_contain_text("Mine Still typing")
    expect(later.page.get_by_label("Algorithm", exact=True)).to_have_value("bfs")
    later.click("File", "My drawings…")
    expect(rows(later)).to_contain_text(["Mine"])
    expect(rows(later)).to_have_count(1)


def test_an_imported_maze_is_kept_once(open_app):
    app = open_app()
    for _ in range(2):
        app.click("File", "Open or paste…")
        app.page.locator("#import-text").fill("S.#\n..G")
        app.page.locator("#import-accept").click()
        app.click("File", "Classic maze")
    later = open_app(beside=app)
    later.holds("S.#/..G")
    later.click("File", "My drawings…")
    expect(rows(later)).to_have_count(1)


def test_the_second_click_of_a_double_click_never_reaches_the_maze(open_app):
    picture = "S" + "." * 19 + ("/" + "." * 20) * 8 + "/" + "." * 19 + "G"
    app = open_app(link_to(picture))
    app.drag((0, 1))
    drawn = picture.replace("S.", "S#")
    app.click("File", "My drawings…")
    rows(app).dblclick(delay=30)
    app.click("File", "My drawings…")
    app.page.mouse.dblclick(*app.point(8, 1), delay=30)  # On the backdrop.
    expect(app.page.get_by_role("dialog")).to_be_hidden()
    app.drag((9, 0))
    app.holds(drawn[:-20] + "#" + drawn[-19:])


def test_with_storage_full_the_warning_lasts_until_the_drawing_is_saved(open_app):
    app = open_app(link_to("S../..G"))
    app.page.evaluate(FILL_STORAGE)
    app.drag((1, 0))
    app.reload()
    expect(app.notices).to_contain_text("cannot store your drawing")
    app.click("File", "Classic maze")
    app.reload()
    expect(app.notices).to_contain_text("could not store an earlier drawing")
    app.click("File", "My drawings…")
    with app.page.expect_download() as download:
        app.click("Back up all")
    [saved] = json.loads(download.value.path().read_bytes())["entries"]
    assert saved["value"]["scene"]["maze"] == maze_json("S../#.G")
    app.page.evaluate("() => localStorage.removeItem('filler')")
    app.click("Close")
    expect(app.notices).to_be_empty()
    open_app(beside=app).holds("S../#.G")


def test_drawings_are_renamed_backed_up_and_restored_elsewhere(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((1, 0))
    app.click("File", "My drawings…", "Rename")
    app.page.keyboard.type("<b>Mine\n")
    restore(app, (DATA / "drawings-v1.json").read_bytes())
    expect(rows(app)).to_have_count(3)
    assert app.violations() == []
    app.page.locator("li", has_text="No title").get_by_role("button", name="Rename").click()
    app.page.keyboard.type("Corridor")
    with app.page.expect_download() as download:
        app.click("Done", "Back up all")
    backup = download.value.path().read_bytes()
    expect(app.page).to_have_title("<b>Mine · Mazetrace")

    other = open_app(**PHONE)
    other.click("File", "My drawings…")
    for data, words in [
        (backup[:-9], "cut off"),
        (b"[]", "not a backup"),
        (backup.replace(b":1,", b":2,", 1), "newer Mazetrace"),
        (backup.replace(b'["..."]', b"7"), "2 items were restored. 1 is damaged"),
        (backup, "1 item was restored. 2 were here already."),
    ]:
        restore(other, data)
        expect(other.page.locator("#work-status")).to_contain_text(words)
    assert sorted(rows(other).locator("b").all_inner_texts()) == ["<b>Mine", "Corridor", "Two rows"]
    rows(other).filter(has_text="Two rows").click()
    expect(other.page.locator("#scene-note")).to_have_text("第一个")
