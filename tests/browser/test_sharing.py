"""The Share dialog, long words, and a server that does not answer."""

from xml.etree import ElementTree

import pytest

from tests.browser.driver import LAPTOP, PHONE, link_to
from tests.browser.waits import expect

LONG_WORDS = {"title": "W" * 120, "note": "All of this note matters. " * 37 + "The end."}


def places(app):
    buttons = ("Copy", "Copy the short link", "Export…", "Close")
    app.page.locator("#share-dialog").evaluate("(dialog) => dialog.scrollTop = 0")
    return [app.button(name).bounding_box() for name in buttons]


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_buttons_stay_still_and_copy_only_what_is_asked_for(open_app, screen):
    app = open_app(**screen)
    app.click("Share", "Copy", "Close")
    copied_before = app.clipboard()
    app.click("Share")
    app.page.get_by_text("Title and note").click()
    before = places(app)
    app.page.get_by_label("Title").press_sequentially("Mine")
    assert places(app) == before
    assert app.clipboard() == copied_before
    app.page.get_by_label("Title").press_sequentially("!")
    app.button("Copy the short link").click(delay=80)
    expect(app.page.get_by_text("Short link copied.")).to_be_visible()
    assert places(app) == before

    link = app.clipboard()
    assert "/m/" in link
    other = open_app()
    other.click("File", "Open or paste…")
    other.page.locator("#import-text").fill(link)
    other.page.locator("#import-accept").click()
    expect(other.page).to_have_title("Mine! · Mazetrace")


def test_long_words_on_a_phone_can_all_be_read(open_app):
    app = open_app(link_to("S.G", **LONG_WORDS), **PHONE)
    words = app.page.locator("#heading-words")
    cut_height = words.bounding_box()["height"]
    app.click("Read more")
    assert words.bounding_box()["height"] > 2 * cut_height
    app.click("Show less")
    expect(open_app(link_to("S.G", title="Short"), **PHONE).button("Read more")).to_be_hidden()


def test_a_picture_holds_the_whole_title_marks_a_cut_note_and_is_valid_xml(open_app):
    title = "\x01\ufffe" + LONG_WORDS["title"][:80]
    app = open_app(link_to("S.G", **{**LONG_WORDS, "title": title}))
    app.click("File", "Export…")
    with app.page.expect_download() as download:
        app.click("SVG")
    picture = ElementTree.parse(download.value.path())
    words = "".join(text.text for text in picture.iterfind(".//{*}text"))
    assert "W" * 80 + "All of this note" in words
    assert words.endswith("…")


def test_a_server_that_hangs_is_reported_and_can_be_asked_again(open_app):
    app, held = open_app(is_new=True), []
    app.page.clock.install()
    app.page.route("**/api/solve", lambda route: held.append(route), times=1)
    app.drag((1, 2))
    app.eventually(lambda: len(held), 1)
    app.page.clock.fast_forward(5000)
    expect(app.notices).to_contain_text("has not answered yet")
    app.click("Ask again")
    app.is_at(0)
    expect(app.notices).to_be_empty()
