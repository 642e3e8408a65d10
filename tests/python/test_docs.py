"""The manual's examples run, and it leaves nothing public out."""

import doctest
import re
from dataclasses import asdict

import pytest

import webapp
from tests.support import ROOT, blocks_in
from webapp.cli import build_parser
from webapp.limits import LIMITS
from webapp.options import MAZE_OPTIONS, QUEENS_OPTIONS
from webapp.solvers import ALGORITHMS

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
API = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_python_examples_give_what_they_show():
    examples = "\n".join(blocks_in("api.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted > 0
    assert failed == 0


def test_every_public_name_is_documented(client):
    [commands] = build_parser()._subparsers._group_actions
    helps = [parser.format_help() for parser in (build_parser(), *commands.choices.values())]
    flags = re.findall(r"--[a-z-]+", "".join(helps))
    routes = [rule.rule for rule in client.application.url_map.iter_rules() if "/api" in rule.rule]
    limits = [f"{limit:,}" for limit in asdict(LIMITS).values()]
    names = [*webapp.__all__, *ALGORITHMS, *MAZE_OPTIONS, *QUEENS_OPTIONS, *flags, *routes, *limits]
    assert [name for name in names if name not in API] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
