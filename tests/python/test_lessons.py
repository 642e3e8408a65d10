"""Every figure that a lesson states is what the solver gives."""

import json
import re

import pytest

from tests.support import ROOT
from webapp.core.messages import LANGUAGES

LESSONS = [
    json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(ROOT.glob("static/js/activities/lessons/texts/*.json"))
]
PAGES = {
    f"{lesson['id']}/{number}": page
    for lesson in LESSONS
    for number, page in enumerate(lesson["pages"], 1)
}
each_page = pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)


def figures_of(client, scene, step):
    route = "/api/queens" if "n" in scene else "/api/solve"
    reply = client.post(route, json=scene).json
    cols = scene.get("n") or len(scene["maze"]["grid"][0])
    trace = reply["trace"]
    events = [
        (op, [*divmod(cell, cols)]) for op, cell in zip(trace["ops"], trace["cells"], strict=True)
    ]
    assert step <= len(events)
    stack = []
    for op, cell in events[:step]:
        if op in "vc":
            stack.append(cell)
        elif op in "du":
            stack.pop()
    return {
        **reply["stats"],
        "deadEnds": reply["stats"].get("dead_ends"),
        "moves": len(reply.get("path", [])) - 1,
        "depth": len(stack),
        **dict(zip(["here", "caller"], reversed(stack), strict=False)),
        "next": next((cell for op, cell in events[step:] if op in "vcq"), None),
    }


def claims_of(page):
    """All that a page says but its wrong choices."""
    return [page["text"], page["question"], page["choices"][page["answer"]], page["why"]]


def test_there_are_nine_lessons_of_a_few_pages():
    assert len({lesson["id"] for lesson in LESSONS}) == 9
    assert {len(lesson["pages"]) for lesson in LESSONS} <= {3, 4}


@each_page
def test_the_figures_are_the_solver_s(client, page):
    scene = page["scene"]
    panes = [{"maze": scene["maze"], **pane} for pane in scene.get("compare", [])] or [scene]
    true = {
        name + letter: figure
        for pane, letter in zip(panes, "AB" if len(panes) > 1 else [""], strict=True)
        for name, figure in figures_of(client, pane, page["step"]).items()
    }
    assert page["figures"] == {name: true[name] for name in page["figures"]}


@each_page
def test_every_figure_in_the_words_is_one_that_is_checked(page):
    for words in claims_of(page):
        assert set(words) == set(LANGUAGES)
        named = [set(re.findall(r"\{(\w+)\}", said)) for said in words.values()]
        assert all(names == named[0] <= page["figures"].keys() for names in named)
        # The marks 0 to 3, which also number the first rows, are names and not figures.
        assert not re.search(r"[4-9]|\d\d|\(\d", " ".join(words.values()))


@each_page
def test_no_wrong_choice_is_also_right(page):
    values = {n: tuple(f) if isinstance(f, list) else f for n, f in page["figures"].items()}
    choices = [choice["en"].format(**values) for choice in page["choices"]]
    assert len(set(choices)) == len(choices)


@pytest.mark.parametrize(
    ("name", "latest", "coming"),
    [
        ("corridor/2", "v", "Grrrr"),
        ("corridor/3", "v", "wddd"),
        ("first-recursion/3", "v", "trrrrrr"),
        ("why-mark/1", "vwww", "p"),
        ("every-path/2", "s", "uuu"),
        ("eight-queens/2", "baaaa", "fkq"),
        ("greedy-and-astar/1", "ivoo", "v"),
    ],
)
def test_a_page_stands_at_the_moment_that_it_describes(client, name, latest, coming):
    scene, step = PAGES[name]["scene"], PAGES[name]["step"]
    ops = client.post("/api/queens" if "n" in scene else "/api/solve", json=scene).json["trace"][
        "ops"
    ]
    assert (ops[step - len(latest) : step], ops[step : step + len(coming)]) == (latest, coming)
