"""Predict, a class's questions and worksheets, on any program."""

from tests.browser.code_tab import output, program_link, run, write
from tests.browser.driver import CLASSROOM_HOST, PHONE, pages_in
from tests.browser.lesson_maker import FIB, PROJECTOR, call_at, fill, type_answer
from tests.browser.test_live_class import reads, start_class
from tests.browser.waits import expect

FACT = "def fact(n):\n    if n == 1:\n        return 1\n    return n * fact(n - 1)\nprint(fact(3))"
CHAIN = """\
class Node:
    def __init__(self, value, next):
        self.value, self.next = value, next
def last(node):
    return last(node.next) if node.next else node
print(last(Node(7, Node(8, Node(9, None)))).value)
"""


def test_predict_asks_about_the_way_back_and_gives_nothing_away(open_app):
    app = open_app(program_link(FACT, predict=True))
    app.asks("Press Run")
    run(app)
    app.asks("How many calls of fact does fact(3) take in all?")
    expect(output(app)).to_be_empty()
    expect(app.page.locator("#step-count")).to_have_text("Step 2 of ?")
    app.page.locator("#board").focus()
    app.press("ArrowDown")
    expect(app.page.locator("#cursor-words")).to_contain_text("fact(3)")
    assert app.violations() == []
    type_answer(app, "3")
    app.asks("Which of these calls comes next?")
    app.click("fact(2)")
    app.asks("When fact(1) has returned, which call goes on?")
    expect(app.page.locator("#panel")).not_to_contain_text("n=2")
    assert app.violations() == []
    app.click("None: the recursion is over")
    app.asks("It does not stop at the base case")
    assert app.violations() == []
    app.click("Continue")
    app.asks("What will fact(2) return?")
    type_answer(app, "3")
    app.asks("3 is another call's variable: the n of fact(3).")
    app.asks("fact(2) returns 2, by “return n * fact(n - 1)” with n = 2, fact(1) → 1.")
    assert app.violations() == []
    app.click("Continue")
    app.asks("What will fact(3) return?")
    type_answer(app, "6")
    app.asks("What is printed next?")
    type_answer(app, "6")
    app.asks("Your score: 4 of 6.")
    app.press("End")
    expect(output(app)).to_have_text("6")


def test_a_question_is_made_up_on_the_spot(open_app, server):
    address = server.url.replace("127.0.0.1", CLASSROOM_HOST)
    teacher = open_app(program_link(CHAIN), url=address, **PROJECTOR)
    run(teacher)
    teacher.timeline.press("End")
    teacher.press("ArrowLeft", 5)
    phone = open_app(url=start_class(teacher), **PHONE)
    teacher.press("PageDown")
    teacher.menu("Class", "Ask a question…")
    fill(teacher, {"Question": "Is it over?", "Choice 1": "Yes", "Choice 2": "No"})
    fill(teacher, {"Number 2 is right": True, "Why number 1 is wrong": "Calls are waiting."})
    teacher.page.get_by_role("dialog").get_by_role("button", name="Open the vote").click()
    reads(phone, "The vote is open")
    phone.click("Yes")
    reads(teacher, "1 of 1")
    assert teacher.violations() == []
    teacher.click("Close the vote", "Show the answer")
    reads(phone, "Not quite. Calls are waiting. The answer is No.")
    teacher.click("Done")
    teacher.menu("Class", "Ask: tap a call or a node")
    reads(phone, "The vote is open")
    phone.page.locator("#board").focus()
    phone.press("ArrowUp", 6)
    phone.press("ArrowRight")
    phone.press("Enter")
    reads(phone, "Your answer: 8")
    teacher.click("Close the vote")
    expect(teacher.page.locator(".spread li")).to_have_text(["81"])
    assert (teacher.violations(), phone.violations()) == ([], [])


def test_a_lesson_s_program_can_be_stepped_and_predicted_with_no_python(app):
    app.open_lesson("Two calls")
    app.is_at(2)
    app.click("fib(4)")
    app.is_at(3)
    app.page.mouse.click(*call_at(app, 4, 1))
    app.is_at(2)
    expect(output(app)).to_be_empty()
    app.click("Predict")
    app.asks("How many calls of fib")
    assert app.page.locator("iframe").count() == 0


def test_a_worksheet_has_the_code_a_tree_with_blanks_a_key_and_variants(open_app):
    app = open_app(program_link(FIB))
    run(app)
    with app.page.context.expect_page() as opened:
        app.click("Worksheet…")
    opened.value.wait_for_url("**/worksheet#*")
    address = opened.value.url
    opened.value.close()
    app.page.goto(address)
    page, boxes = app.page, app.page.locator("article").first.locator(".calls div")
    expect(page.locator("article pre")).to_have_text(FIB)
    expect(boxes).to_have_text(["1fib(4)→ ", *["fib()→ "] * 8])
    assert (page.locator("iframe").count(), app.violations()) == (0, [])

    def calls(n):
        return [n, *(calls(n - 1) + calls(n - 2) if n > 1 else [])]

    def key(n):
        return [f"{at}fib({k})→ {[0, 1, 1, 2, 3, 5, 8, 13][k]}" for at, k in enumerate(calls(n), 1)]

    page.get_by_role("tab", name="Answer key").click()
    expect(boxes).to_have_text(key(4))
    page.get_by_label("Variants").fill("9")
    app.wait_for_python("programs.browser")
    expect(page.locator("#problem")).to_contain_text("Other arguments gave 4 different trees")
    for sheet in page.locator("article").all():
        n = int(sheet.locator("pre").inner_text().strip()[-3])
        expect(sheet.locator(".calls div")).to_have_text(key(n))
    assert pages_in(page.pdf()) == 5
    page.reload()
    expect(app.button("Run the program to make the pages")).to_be_visible()
    assert page.locator("iframe").count() == 0


def test_an_edited_program_never_gets_the_old_run_s_key_or_page(open_app):
    app = open_app(program_link(FIB))
    run(app)
    write(app, FIB.replace("fib(4)", "fib(3)"))
    app.menu("Teach", "Add to a lesson")
    app.click("Add the page")
    expect(app.page.get_by_role("dialog")).to_contain_text("Run the program first")
    app.press("Escape")
    with app.page.context.expect_page() as opened:
        app.click("Worksheet…")
    expect(opened.value.locator("#run-it")).to_be_visible()
    expect(opened.value.locator("article")).to_have_count(0)
    opened.value.close()
