"""A live class: a teacher's page and real phones, over plain http."""

import csv
import io
import re

from tests.browser.code_tab import WALK, program_link, run
from tests.browser.driver import CLASSROOM_HOST, PHONE, link_to
from tests.browser.waits import expect
from tests.pictures import PROGRAMS
from tests.support import free_port, require, serving
from webapp.web.network import lan_addresses

PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
FORK = "#######/#S...G#/#.#.#.#/#.....#/#######"


def start_class(teacher):
    teacher.click("Teach", "Live class")
    link = teacher.page.get_by_role("dialog").get_by_role("link").get_attribute("href")
    assert re.fullmatch(r"http://[^/]+/c/\w{6}", link)
    return link


def reads(app, words):
    expect(app.page.locator("#live-card")).to_contain_text(words)


def tap(phone, *cell):
    phone.page.touchscreen.tap(*phone.point(*cell))


def test_lesson_2_with_a_clicker_two_rounds_and_a_summary(open_app, server):
    teacher = open_app(url=server.url.replace("127.0.0.1", CLASSROOM_HOST), **PROJECTOR)
    teacher.open_lesson("Your first recursion")
    link = start_class(teacher)
    ann, bo = open_app(url=link, **PHONE), open_app(url=link, locale="zh-CN", **PHONE)
    expect(teacher.page.get_by_role("dialog")).to_contain_text("2 joined")
    teacher.press("PageDown", 2)
    reads(ann, "The vote is open")
    reads(bo, "投票开始了")
    ann.click("Both at once")
    tap(ann, 1, 2)
    tap(bo, 2, 1)
    reads(ann, "Your answer: (1, 2)")
    ann.reload()
    reads(ann, "Your answer: (1, 2)")
    teacher.reload()
    reads(teacher, "2 of 2 have answered")
    public = ann.page.evaluate("(c) => fetch(`api/classes/${c}`).then((r) => r.json())", link[-6:])
    assert (public["state"]["poll"]["tallies"], public["state"]["topic"]["isRevealed"]) == (
        [],
        False,
    )
    expect(teacher.page.locator(".spread li")).to_have_count(0)
    assert ann.violations() == []

    teacher.press("PageDown")
    expect(teacher.page.locator(".spread b")).to_have_text(["1", "1", "0"])
    teacher.eventually(lambda: teacher.colours((1.3, 2.72), (1.3, 3.72)), ["lit", "open"])
    teacher.press("PageUp")
    reads(ann, "Discuss it")
    reads(bo, "讨论")
    ann.click("Both at once")
    tap(bo, 2, 1)
    reads(teacher, "2 of 2")
    teacher.press("PageDown")
    expect(teacher.page.locator(".spread b")).to_have_text(["1 → 0", "1 → 1", "0 → 1"])
    teacher.press("PageDown")
    reads(teacher, "The commonest mistake: Both at once (1 vote). Only one call runs at a time.")
    reads(ann, "Not quite. Only one call runs at a time. Down is first")
    expect(bo.page.locator("#live-card")).to_have_attribute("data-verdict", "right")
    assert teacher.violations() == []
    teacher.press("PageDown")
    reads(ann, "How many calls are open")

    teacher.menu("Class", "End the class…")
    saved = teacher.exported("Save the summary").decode("utf-8-sig")
    rows = [
        (r["round"], r["answer"], r["right"], r["votes"])
        for r in csv.DictReader(io.StringIO(saved))
    ]
    assert rows == [
        *[
            ("1", "(1, 2)", "no", "1"),
            ("1", "(2, 1)", "yes", "1"),
            ("1", "Both at once", "no", "0"),
        ],
        *[
            ("2", "(1, 2)", "no", "0"),
            ("2", "(2, 1)", "yes", "1"),
            ("2", "Both at once", "no", "1"),
        ],
    ]
    for app in (teacher, ann, bo):
        app.expects_failed_requests = True
    teacher.click("End the class")
    reads(ann, "The class has ended.")
    expect(ann.button("Share")).to_be_visible()


def test_following_working_alone_and_a_race(open_app, server):
    phone = open_app(link_to("S../..G"), **PHONE)
    phone.click("Wall")
    tap(phone, 0, 1)
    phone.holds("S#./..G")
    drawings = "Object.entries(localStorage).filter(([key]) => key.includes('drawing'))"
    own = phone.page.evaluate(drawings)
    teacher = open_app(link_to(FORK, step=2))
    link = start_class(teacher)
    teacher.click("Close")
    phone.visit(link)
    phone.is_at(2)
    teacher.click("Step")
    phone.is_at(3)
    phone.click("Back", "Back")
    teacher.click("Step")
    phone.click("Back to the teacher")
    phone.is_at(4)

    teacher.menu("Class", "Let them work")
    reads(phone, "your own copy")
    phone.click("Wall")
    tap(phone, 2, 1)
    phone.reload()
    phone.shows("1111111/1000001/1110101/1000001/1111111")
    phone.click("Resize")
    teacher.click("Call them back")
    expect(phone.page.get_by_role("dialog")).to_be_hidden()
    phone.shows("1111111/1200001/1210101/1220001/1111111")
    assert own[0] in phone.page.evaluate(drawings)

    teacher.menu("Class", "Race")
    expect(phone.button("Give up")).to_be_visible()
    phone.press("ArrowRight", 2)
    phone.reload()
    expect(phone.page.locator("body")).to_have_attribute("data-following", "ready")
    expect(phone.button("Back to drawing")).to_be_hidden()
    phone.press("ArrowRight", 2)
    race = teacher.page.get_by_role("dialog")
    expect(race).to_contain_text("1 of 1 at the goal. Fewest moves: 4.")
    phone.click("Start again")
    for _ in range(2):
        phone.page.wait_for_event("requestfinished", lambda request: "seen=" in request.url)
    teacher.press("PageDown")
    expect(race).to_contain_text("The backtracker: 8 moves")
    expect(race).to_contain_text("1 of 1 at the goal.")
    reads(phone, "The race is over")
    assert teacher.violations() == []


def test_an_open_vote_outlasts_page_up_and_a_closed_tab_and_never_ends_without_a_word(open_app):
    teacher = open_app(link_to(FORK, predict=True))
    phone = open_app(url=start_class(teacher), **PHONE)
    teacher.press("PageDown", 2)
    reads(phone, "The vote is open")
    tap(phone, 1, 2)
    teacher.press("PageUp")
    reads(teacher, "1 of 1 have answered")
    again = open_app(beside=teacher)
    teacher.page.goto("about:blank")
    again.click("Teach", "Live class", "Close")
    reads(again, "1 of 1 have answered")
    again.tab("Queens")
    expect(again.notices).to_contain_text("The vote has ended")


def test_predict_outlasts_a_killed_server_and_a_lost_network(open_app, tmp_path):
    flags = ("--no-browser", "--data", tmp_path, "--port", str(free_port()))
    with serving(*flags) as server:
        teacher = open_app(link_to(FORK, predict=True), url=server.url)
        phone = open_app(url=start_class(teacher), **PHONE)
        teacher.expects_failed_requests = phone.expects_failed_requests = True
        teacher.press("PageDown", 2)
        reads(phone, "The vote is open")
    reads(teacher, "The server does not answer")
    tap(phone, 1, 2)
    with serving(*flags):
        reads(teacher, "1 of 1 have answered")
        phone.page.context.set_offline(True)
        reads(phone, "No connection")
        tap(phone, 2, 1)
        teacher.press("PageDown")
        expect(teacher.page.locator(".spread li")).to_have_text(["(1, 2)1"])
        teacher.press("PageDown")
        reads(teacher, "The commonest mistake: (1, 2)")
        phone.page.context.set_offline(False)
        reads(phone, "Not quite. In the order, down comes before right")
        for app in (teacher, phone):
            app.page.goto("about:blank")


def test_a_picture_of_a_program_s_data_reaches_a_phone(open_app):
    teacher = open_app(program_link(PROGRAMS["towers"].source))
    run(teacher)
    phone = open_app(url=start_class(teacher), **PHONE)
    teacher.click("Close", "End")
    words = phone.page.get_by_role("region", name="The picture in words")
    expect(words).to_contain_text("pegs['C'] holds [3, 2, 1].")
    expect(phone.page.locator("#grid-picker")).to_be_hidden()


def test_a_program_is_followed_with_no_python_and_any_cell_can_be_asked_for(open_app):
    teacher = open_app(program_link(WALK))
    run(teacher)
    link = start_class(teacher)
    teacher.click("Close", "Step", "Step", "Step")
    phone = open_app(url=link, **PHONE)
    phone.is_at(3)
    expect(phone.narration).to_have_text(teacher.narration.inner_text())
    teacher.menu("Class", "Ask: tap a cell")
    reads(phone, "Tap a cell.")
    tap(phone, 2, 3)
    reads(teacher, "1 of 1")
    teacher.click("Close the vote")
    expect(teacher.page.locator(".spread li")).to_have_text(["(2, 3)1"])
    fetched = phone.page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    assert not any("python" in name for name in fetched)


def test_the_room_is_let_in_with_a_button(open_app, tmp_path):
    require(lan_addresses(), "a network interface")
    with serving("--no-browser", "--port", "0", "--data", tmp_path) as server:
        teacher = open_app(url=server.url, is_new=True)
        teacher.click("Teach", "Live class", "Let the room in")
        link = teacher.page.get_by_role("dialog").get_by_role("link")
        expect(link).to_contain_text(lan_addresses()[0])
        phone = open_app(url=link.get_attribute("href"), is_new=True, **PHONE)
        phone.expects_failed_requests = True
        expect(teacher.page.get_by_role("dialog")).to_contain_text("1 joined")
        assert teacher.violations() == []
        teacher.click("Close", "Share")
        expect(teacher.page.locator("#share-link")).to_have_value(re.compile(lan_addresses()[0]))
        teacher.click("Stop letting the room in")
        reads(phone, "No connection")
        teacher.click("Let the room in")
        reads(phone, "You are following")
        for app in (teacher, phone):
            app.page.goto("about:blank")
