from tests.browser.driver import link_to
from tests.browser.waits import expect
from tests.support import fragment_of


def queens(n, step=0, **options):
    return fragment_of({"algorithm": "queens", "n": n, **options}, step)


def board(app, n, colour):
    """The squares that show a queen of this colour."""
    squares = [(row, col) for row in range(n) for col in range(n)]
    colours = app.colours(*((row + 0.78, col + 0.3) for row, col in squares))
    return [square for square, seen in zip(squares, colours, strict=True) if seen == colour]


def test_the_tab_opens_on_eight_queens_and_finds_the_first_solution(app):
    app.tab("Queens")
    app.says("Place 8 queens")
    expect(app.button("Wall")).to_be_hidden()
    app.click("End")
    app.says("columns 0 4 7 5 2 6 1 3, after 876 squares tried and 113 placements")
    app.eventually(lambda: board(app, 8, "goal"), list(enumerate([0, 4, 7, 5, 2, 6, 1, 3])))


def test_it_shows_each_try_its_attacker_each_placement_and_each_removal(open_app):
    app = open_app(queens(4, step=5))
    app.says("Try (1, 1): the queen on (0, 0) attacks it along a diagonal.")
    app.eventually(lambda: board(app, 4, "danger"), [(0, 0)])
    app.click("Step")
    app.says("Try (1, 2): nothing attacks it, so place a queen.")
    app.eventually(lambda: board(app, 4, "accent"), [(0, 0), (1, 2)])
    app.click("Next dead end")
    app.says("Row 2 has no square left: return False to row 1.")
    expect(app.page.locator(".frame code")).to_have_text(["place(2)", "place(1)", "place(0)"])
    expect(app.page.locator(".frame mark")).to_have_text(["2", "0"])
    app.click("Step")
    app.says("remove the queen from (1, 2)")
    app.eventually(lambda: board(app, 4, "accent"), [(0, 0)])
    app.hover(0, 3)
    expect(app.page.locator(".frame.lit")).to_contain_text("place(0)")


def test_the_gallery_fills_as_solutions_are_found(open_app):
    app = open_app(queens(8))
    app.page.get_by_label("Number of queens").select_option("4")
    app.click("All solutions")
    expect(app.page.locator("#listing")).to_contain_text("solutions.append")
    app.tab("Solutions")
    tiles = app.page.locator(".tile")
    expect(tiles).to_have_count(0)
    app.press("End")
    expect(tiles).to_have_text(["No. 1", "No. 2"])
    tiles.last.click()
    app.eventually(lambda: board(app, 4, "goal"), list(enumerate([2, 0, 3, 1])))


def test_a_cut_replay_says_so_and_gives_the_exact_count(open_app):
    app = open_app(queens(12, "end", all=True))
    app.says("at its limit of 500,000 steps; the search went on. 14,200 solutions in all")


def test_queens_have_links_and_leave_the_maze_as_it_was(open_app):
    app = open_app(link_to("S../..G"))
    app.drag((1, 0))
    app.press("ArrowRight", 2)
    app.tab("Queens")
    app.says("8 queens")
    app.drag((1, 1))
    app.press("Control+z")
    app.press("ArrowRight", 3)
    app.eventually(app.scene, {"algorithm": "queens", "n": 8, "step": "3"})
    app.tab("Search")
    app.shows("220/100")
    app.tab("Queens")
    app.is_at(3, of="1,208")
    app.reload()
    app.is_at(3, of="1,208")
    app.tab("Search")
    app.is_at(2)
    app.click("Undo")
    app.holds("S../..G")
