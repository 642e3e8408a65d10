"""The code shown beside a search, and the whole programs that it is cut from.

Each algorithm has a folder with a template for each language, and the folders `recursion` and
`grid` hold what their programs share. The block `listing` is the part
that the page shows. A line there that ends in `@@ letters` is the running line for the events with
those letters, and `>` is the line at which a caller waits.

A search that makes no calls extends `grid/<language>.jinja`, and fills the block `call` with the
expression that runs it. `bidirectional` is the plainest folder to copy. The tests read the variable
`cell` on a line that visits, and `near` on one that discovers.

The listing's comments and pseudocode are translated phrase by phrase, before the template is
compiled. Whole Python and Java programs stay in English, so they compile under any encoding.
"""

import re
import textwrap
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, FunctionLoader, PackageLoader, StrictUndefined, Template

from webapp.digits import digit_map
from webapp.maze import Maze
from webapp.options import Options
from webapp.solvers.heuristics import heuristic_name, targets
from webapp.translations import TRANSLATIONS

CODE_LANGUAGES = ("python", "java", "pseudocode")
WAY_NAMES = {"D": "DOWN", "R": "RIGHT", "L": "LEFT", "U": "UP"}

_SHARED = {"dijkstra": "astar", "greedy": "astar"}  # The difference between them is the lesson.
_TAG = re.compile(r" +@@ (\S+)$", re.MULTILINE)
_BLOCK = re.compile(r"^% block listing$.*?^% endblock", re.MULTILINE | re.DOTALL)
_COMMENT = re.compile(r"(?:#|//) (.+?)(?: +@@ \S+)?$", re.MULTILINE)
_LINE = re.compile(r"^ *(?:// )?([^% ].*?)(?: +@@ \S+)?$", re.MULTILINE)


def phrases_in(source: str, name: str) -> list[str]:
    """What a translation must cover in a template's listing."""
    pattern = _LINE if "pseudocode" in name else _COMMENT
    return [phrase for block in _BLOCK.findall(source) for phrase in pattern.findall(block)]


@cache
def _environment(speech: str | None) -> Environment:
    def load(name: str) -> str:
        source, _, _ = PackageLoader(__name__, ".").get_source(environment, name)
        for phrase in phrases_in(source, name) if speech else []:
            whole_phrase = rf"(?m)^( *(?:// )?|.*(?:#|//) ){re.escape(phrase)}(?= +@@|$)"
            source = re.sub(
                whole_phrase, rf"\g<1>{TRANSLATIONS[str(speech)].get(phrase, phrase)}", source
            )
        return source

    environment = Environment(
        loader=FunctionLoader(load),
        line_statement_prefix="%",
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    return environment


@dataclass(frozen=True)
class Listing:
    function: str
    lines: list[str]
    line_of: dict[str, int]
    translations: dict[str, list[str]]
    """The lines again, for each human language in which they differ."""


def listings(algorithm: str, settings: Options) -> dict[str, Listing]:
    """The heart of the program in each language. `settings` holds every option, checked."""
    options = tuple(settings.items())
    return {language: _listing(algorithm, language, options) for language in CODE_LANGUAGES}


def programs(algorithm: str, settings: Options, maze: Maze | None) -> dict[str, Any]:
    """The whole program in each language, with the puzzle written into it."""
    values = _values(algorithm, settings) | (
        {"maze": maze, "digits": digit_map(maze), "targets": targets(maze.goals)} if maze else {}
    )

    def written(language: str, speech: str | None = None) -> str:
        return _TAG.sub("", _template(algorithm, language, speech).render(values))

    translations = {
        speech: {"pseudocode": written("pseudocode", speech)} for speech in TRANSLATIONS
    }
    return {
        **{language: written(language) for language in CODE_LANGUAGES},
        "translations": translations,
    }


@lru_cache(maxsize=1024)
def _listing(algorithm: str, language: str, options: tuple[tuple[str, object], ...]) -> Listing:
    def tagged_lines(speech: str | None) -> list[str]:
        template = _template(algorithm, language, speech)
        context = template.new_context(_values(algorithm, dict(options)))
        return textwrap.dedent("".join(template.blocks["listing"](context))).splitlines()

    lines = tagged_lines(None)
    tags = [(_TAG.search(line), number) for number, line in enumerate(lines)]
    return Listing(
        function=lines[0].partition("(")[0].split()[-1],
        lines=[_TAG.sub("", line) for line in lines],
        line_of={letter: number for tag, number in tags if tag for letter in tag[1]},
        translations={
            speech: [_TAG.sub("", line) for line in translated]
            for speech in TRANSLATIONS
            if (translated := tagged_lines(speech)) != lines
        },
    )


def _template(algorithm: str, language: str, speech: str | None) -> Template:
    folder = _SHARED.get(algorithm, algorithm)
    return _environment(speech).get_template(f"{folder}/{language}.jinja")


def _values(algorithm: str, settings: Options) -> dict[str, Any]:
    values = {**settings, "algorithm": algorithm}
    if "order" in settings:
        values["ways"] = [WAY_NAMES[way] for way in settings["order"]]
        values["heuristic"] = heuristic_name(settings)
    return values
