"""Whatever the server says to the page, it can say in each language."""

import ast
import re
from string import Formatter

import pytest

from tests.support import ROOT, maze_json
from webapp.core.translations import TRANSLATIONS
from webapp.listings import phrases_in
from webapp.puzzles.maze.solvers import ALGORITHMS

CALLS = [
    (path.parent.name if path.parent.name in ("cli", "printed") else path.name, node)
    for path in ROOT.glob("webapp/**/*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
]
CHINESE = re.compile("[\u4e00-\u9fff]")


def read_all(pattern):
    return [(path, path.read_text(encoding="utf-8")) for path in ROOT.glob(pattern)]


def english_templates():
    place = {"Message": 0, "unclear": 0, "no_grid": 0, "refusal": 1}
    firsts = [call.args[place[call.func.id]] for _, call in CALLS if call.func.id in place]
    in_code = {first.value for first in firsts if isinstance(first, ast.Constant)}
    pages = "".join(text for _, text in read_all("templates/*.html"))
    return (in_code | set(re.findall(r'say\("(.*?)"', pages))) - {"{text}"}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_catalogue_has_every_message_and_no_other_with_the_same_placeholders(language):
    catalogue, templates = TRANSLATIONS[language], english_templates()
    listings = {
        phrase
        for path, text in read_all("webapp/listings/*/*.jinja")
        for phrase in phrases_in(text, path.name)
    }
    assert set(catalogue) == templates | listings
    assert [t for t in templates if placeholders(t) != placeholders(catalogue[t])] == []


def test_no_error_that_the_page_can_meet_is_a_plain_string():
    plain = {
        file
        for file, call in CALLS
        if call.func.id in ("InputError", "StoreError", "error_body")
        and isinstance(call.args[-1], ast.Constant | ast.JoinedStr)
    }
    assert plain <= {"cli", "printed", "server.py", "contents.py", "writing.py"}


def test_an_error_comes_in_both_languages(client):
    error = client.post("/api/solve", json={"maze": maze_json("S../../..G")}).json["error"]
    assert error["message"] == "row 1 has 2 cells, the others have 3"
    assert error["translations"] == {"zh": "第 1 行有 2 格，其他行有 3 格"}


def test_input_is_never_read_as_a_placeholder(client):
    reply = client.post("/api/solve", json={"maze": maze_json("SG"), "order": "{name}"})
    assert "'{name}'" in reply.json["error"]["translations"]["zh"]


def test_notes_on_a_file_come_in_both_languages(client):
    reply = client.post("/api/import", data=b"Week 3\n010\n000").json
    assert len(reply["translations"]["zh"]) == len(reply["notes"]) == 3
    assert all(map(CHINESE.search, reply["translations"]["zh"]))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_translated_pseudocode_keeps_its_lines_in_place(client, algorithm):
    scene = {"maze": maze_json("S.G"), "algorithm": algorithm, "listings": True}
    listing = client.post("/api/solve", json=scene).json["listings"]["pseudocode"]
    for english, chinese in zip(listing["lines"], listing["translations"]["zh"], strict=True):
        assert re.match(" *", english)[0] == re.match(" *", chinese)[0]
        # Only the names of functions, and the two truth values, stay in English.
        kept = re.findall(r"\w+(?=\()|true|false", english)
        assert re.findall("[A-Za-z]{2,}", chinese) == kept
        assert CHINESE.search(chinese)


def test_the_page_for_a_wrong_code_follows_the_browser_s_language(client):
    page = client.get("/m/zzzzzz", headers={"Accept-Language": "zh-CN,en;q=0.5"}).text
    assert '<html lang="zh">' in page
    assert "找不到这个分享码对应的迷宫" in page
