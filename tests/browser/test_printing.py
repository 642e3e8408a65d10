import pytest

from tests.browser.driver import link_to, pages_in
from tests.browser.waits import expect
from tests.support import fragment_of
from webapp.puzzles.maze.generators import generate

ROOMS = "#########/#S......#/#.#.#.#.#/#.......#/#.#.#.#.#/#......G#/#########"
ROUTE = "path[stroke='#155bbb']"


def pictures_on(page):
    return page.locator("article svg").evaluate_all("(all) => all.map((svg) => svg.innerHTML)")


def test_ten_in_one_shape_follow_their_seed_and_their_solutions_are_apart(app, server):
    page = app.page
    page.goto(f"{server.url}print{link_to(ROOMS, look='thin', title='<i>Party</i>')}")
    expect(page.locator("article")).to_have_count(2)
    page.get_by_role("combobox", name="Mazes").select_option(label="New ones in this shape")
    for per_page, pages in ((1, 12), (2, 7), (6, 4), (4, 5)):
        page.get_by_label("Size").select_option(str(per_page))
        expect(page.get_by_role("status")).to_have_text(f"{pages} pages")
        assert [pages_in(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [pages] * 2
    expect(page.locator("figcaption").first).to_have_text("<i>Party</i> · No. 1")
    routes = [sheet.locator(ROUTE).count() for sheet in page.locator("article").all()]
    assert routes == [0, 0, 0, 6, 4]
    assert app.violations() == []
    pictures = pictures_on(page)
    assert len(set(pictures[:10])) > 7
    page.reload()
    app.eventually(lambda: pictures_on(page), pictures)
    page.get_by_label("How many").fill("501")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 500")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()


def test_a_hundred_rooms_a_side_fit_one_page_and_crowding_is_named(app, server):
    maze = generate("kruskal", {"rows": 201, "cols": 201, "seed": 1}).maze
    page = app.page
    page.goto(f"{server.url}print{fragment_of({'maze': vars(maze), 'look': 'thin'})}")
    expect(page.get_by_role("status")).to_have_text("2 pages")
    expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()
    assert pages_in(page.pdf(format="Letter")) == 2
    page.get_by_label("Size").select_option("4")
    expect(page.locator("article").first).to_have_attribute("data-mazes", "1")
    expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()
    page.get_by_role("combobox", name="Mazes").select_option(label="New ones in this shape")
    page.get_by_label("How many").fill("3")
    expect(page.get_by_role("alert")).to_contain_text("too narrow for a pen")


@pytest.mark.parametrize("title", ["A very long title, " * 6, "很长的标题" * 24], ids=["en", "zh"])
def test_a_long_title_is_whole_and_a_long_note_is_cut_with_a_sign(app, server, title):
    page, link = app.page, link_to(ROOMS, title=title, note="A long note. " * 76)
    page.goto(f"{server.url}print?what=series&count=6&page=6&solutions=false{link}")
    caption = page.locator("figcaption").first
    expect(caption.locator("b")).to_have_text(f"{title} · No. 1")
    assert caption.evaluate("(box) => box.scrollHeight <= box.clientHeight")
    expect(caption.locator("p")).to_have_css("-webkit-line-clamp", "3")
    assert page.locator("article svg").first.bounding_box()["height"] > 100
    assert [pages_in(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [1, 1]
    assert app.violations() == []


@pytest.mark.on_the_site_too
def test_chosen_drawings_print_and_one_with_no_route_is_named(open_app):
    app = open_app(link_to("S..G", draw=True))
    app.drag((0, 1))
    app.says("No route")
    app.click("File", "Classic maze")
    app.page.get_by_label("Title").first.fill("Classic")
    with app.page.expect_popup() as opened:
        app.click("Print…")
    page = opened.value
    page.get_by_role("combobox", name="Mazes").select_option(label="My drawings")
    page.get_by_label("No title").check()
    expect(page.get_by_role("alert")).to_contain_text("1 maze has no route")
    expect(page.locator("figcaption")).to_have_text(
        ["Classic · No. 1", "No. 2", "Solution · Classic · No. 1", "No route · No. 2"]
    )
