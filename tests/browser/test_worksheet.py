import pytest

from tests.browser.driver import link_to, pages_in
from tests.browser.waits import expect
from tests.support import CLASSIC_RUN, fragment_of

NUMBERED_CELLS = """(numbers) => numbers.map((number) =>
  [number.textContent, ...["y", "x"].map((axis) => Math.floor(number.getAttribute(axis) / 10))])"""
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.on_the_site_too
def test_the_key_is_the_recorded_run_and_the_worksheet_gives_none_of_it(open_app):
    app = open_app(fragment_of({"maze": CLASSIC_RUN["maze"], "title": MARKUP}, 7))
    with app.page.expect_popup() as opened:
        app.click("Worksheet…")
    sheet = opened.value
    expect(sheet.locator("h2")).to_have_text(MARKUP)
    expect(sheet.locator("article")).to_contain_text("call stack at step 7")
    expect(sheet.locator(".visit, .cross")).to_have_count(0)
    expect(sheet.locator(".blank")).to_have_text(["", "", ""])

    sheet.get_by_role("tab", name="Answer key").click()
    trace = CLASSIC_RUN
    visits = [
        divmod(cell, 10) for op, cell in zip(trace["ops"], trace["cells"], strict=True) if op == "v"
    ]
    numbered = [[str(number), *cell] for number, cell in enumerate(visits, 1)]
    assert sheet.locator(".visit").evaluate_all(NUMBERED_CELLS) == numbered
    expect(sheet.locator(".cross")).to_have_count(8)
    expect(sheet.locator(".blank")).to_have_text(["8", "16", " → ".join(map(str, visits[:7]))])


def test_variants_follow_their_seed_and_each_fills_one_page(app, server):
    page = app.page
    longest = link_to(
        "S" + "." * 30 + ("/" + "." * 31) * 29 + "/" + "." * 30 + "G", note="word " * 200
    )
    page.goto(f"{server.url}worksheet{longest}")
    expect(page.locator("article")).to_have_count(1)
    assert app.violations() == []
    page.get_by_label("Variants").fill("2")
    expect(page.locator("article")).to_have_count(3)
    assert [pages_in(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [3, 3]

    def mazes():
        return page.locator("svg").evaluate_all("(all) => all.map((one) => one.innerHTML)")

    first = mazes()
    assert len(set(first)) == 3
    page.reload()
    app.eventually(mazes, first)

    page.goto(f"{server.url}worksheet{link_to('S' + '.' * 30 + 'G')}")
    expect(page.get_by_role("alert")).to_contain_text(
        "1 × 32. To leave room to write, the limit is 31"
    )
    expect(app.button("Print")).to_be_disabled()


def test_seeds_share_no_variant_and_an_older_address_keeps_its_mazes(app, server):
    def variants(label):
        expect(app.page.locator("article").last).to_contain_text(f"Variant 3 · seed {label}")
        return app.page.locator("svg").evaluate_all("(all) => all.map((one) => one.innerHTML)")[1:]

    with app.page.expect_request("**/api/generate") as first:
        app.page.goto(f"{server.url}worksheet?variants=3&seed=7")
    assert first.value.post_data_json["seed"] == 7
    variants(7)
    app.page.get_by_label("Seed").fill("1")
    ones = variants(1)
    app.page.get_by_label("Seed").fill("2")
    twos = variants(2)
    assert not set(ones) & set(twos)
    app.page.reload()
    assert variants(2) == twos
