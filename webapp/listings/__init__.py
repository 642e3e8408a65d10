"""The code shown beside a search, and the whole programs that it is cut from.

Each algorithm has a folder with a template for each language, and the folders `recursion` and
`grid` hold what their programs share. The block `listing` is the part
that the page shows. A line there that ends in `@@ letters` is the running line for the events with
those letters, and `>` is the line at which a caller waits.
"""

import re
import textwrap
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from webapp.digits import digit_map
from webapp.maze import Maze
from webapp.options import Options
from webapp.solvers.heuristics import heuristic_name, targets

LANGUAGES = ("python", "java", "pseudocode")
WAY_NAMES = {"D": "DOWN", "R": "RIGHT", "L": "LEFT", "U": "UP"}

_SHARED = {"dijkstra": "astar", "greedy": "astar"}  # The difference between them is the lesson.
_TAG = re.compile(r" +@@ (\S+)$", re.MULTILINE)
_templates = Environment(
    loader=PackageLoader(__name__, "."),
    line_statement_prefix="%",
    keep_trailing_newline=True,
    undefined=StrictUndefined,
)


@dataclass(frozen=True)
class Listing:
    function: str
    lines: list[str]
    line_of: dict[str, int]


def listings(algorithm: str, settings: Options) -> dict[str, Listing]:
    """The heart of the program in each language. `settings` holds every option, checked."""
    options = tuple(settings.items())
    return {language: _listing(algorithm, language, options) for language in LANGUAGES}


def programs(algorithm: str, settings: Options, maze: Maze | None) -> dict[str, str]:
    """The whole program in each language, with the puzzle written into it."""
    values = _values(algorithm, settings) | (
        {"maze": maze, "digits": digit_map(maze), "targets": targets(maze.goals)} if maze else {}
    )
    return {
        language: _TAG.sub("", _template(algorithm, language).render(values))
        for language in LANGUAGES
    }


@lru_cache(maxsize=1024)
def _listing(algorithm: str, language: str, options: tuple[tuple[str, object], ...]) -> Listing:
    template = _template(algorithm, language)
    text = "".join(
        template.blocks["listing"](template.new_context(_values(algorithm, dict(options))))
    )
    lines = textwrap.dedent(text).splitlines()
    tags = [(_TAG.search(line), number) for number, line in enumerate(lines)]
    return Listing(
        function=lines[0].partition("(")[0].split()[-1],
        lines=[_TAG.sub("", line) for line in lines],
        line_of={letter: number for tag, number in tags if tag for letter in tag[1]},
    )


def _template(algorithm: str, language: str) -> Template:
    return _templates.get_template(f"{_SHARED.get(algorithm, algorithm)}/{language}.jinja")


def _values(algorithm: str, settings: Options) -> dict[str, Any]:
    values = {**settings, "algorithm": algorithm}
    if "order" in settings:
        values["ways"] = [WAY_NAMES[way] for way in settings["order"]]
        values["heuristic"] = heuristic_name(settings)
    return values
