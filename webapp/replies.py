"""What the page asks about a scene. The routes and the exported replay both answer from here."""

from typing import Any

from webapp.generators import DEFAULT_GENERATOR, GENERATORS, generate
from webapp.limits import LIMITS
from webapp.listings import listings, programs
from webapp.maze import CLASSIC_MAZE
from webapp.options import (
    GENERATOR_OPTIONS,
    QUEENS_OPTIONS,
    Options,
    checked_options,
    describe_options,
    options_in,
)
from webapp.queens import QUEENS, solve_queens
from webapp.scene import Fields, Scene
from webapp.solvers import describe_algorithms, prepare


def maze_reply(fields: Fields) -> Fields:
    scene = Scene.from_json(fields)
    return vars(scene.solve()) | _listings(fields, scene.algorithm, _maze_settings(scene))


def queens_reply(fields: Fields) -> Fields:
    settings = _queens_settings(fields)
    return vars(solve_queens(settings["n"], settings["all"])) | _listings(fields, QUEENS, settings)


def generator_reply(fields: Fields) -> Fields:
    name, traced = fields.get("generator", DEFAULT_GENERATOR), fields.get("trace") is not False
    return vars(generate(name, options_in(fields, GENERATOR_OPTIONS), traced))


def programs_reply(fields: Fields) -> Fields:
    if fields.get("algorithm") == QUEENS:
        return programs(QUEENS, _queens_settings(fields), None)
    scene = Scene.from_json(fields)
    return programs(scene.algorithm, _maze_settings(scene), scene.maze)


def registry_reply() -> Fields:
    algorithms = [
        {**algorithm, "listings": listings(algorithm["id"], prepare(algorithm["id"], {})[1])}
        for algorithm in describe_algorithms()
    ]
    return {"algorithms": algorithms, "generators": list(GENERATORS)}


def page_settings() -> dict[str, Any]:
    """What the page needs to know before it asks anything."""
    queens = {"id": QUEENS, "structure": "stack", "options": describe_options(QUEENS_OPTIONS)}
    return {
        "classicMaze": vars(CLASSIC_MAZE),
        "algorithms": [*describe_algorithms(), queens],
        "generators": list(GENERATORS),
        "limits": vars(LIMITS),
    }


def _maze_settings(scene: Scene) -> Options:
    return prepare(scene.algorithm, scene.options)[1]


def _queens_settings(fields: Fields) -> Options:
    return checked_options(options_in(fields, QUEENS_OPTIONS), QUEENS_OPTIONS)


def _listings(fields: Fields, algorithm: str, settings: Options) -> Fields:
    return {"listings": listings(algorithm, settings)} if fields.get("listings") is True else {}
