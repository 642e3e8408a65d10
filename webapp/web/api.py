"""The JSON routes."""

from typing import Any

from flask import Blueprint, Response, request

from webapp.generators import DEFAULT_GENERATOR, GENERATORS, generate
from webapp.listings import listings, programs
from webapp.options import GENERATOR_OPTIONS, QUEENS_OPTIONS, Options, checked_options, options_in
from webapp.queens import QUEENS, solve_queens
from webapp.scene import Scene, decode_object
from webapp.solvers import describe_algorithms, prepare
from webapp.web.responses import json_response

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.post("/solve")
def solve() -> Response:
    fields = decode_object(request.get_data())
    scene = Scene.from_json(fields)
    return _reply(fields, scene.solve(), scene.algorithm, _maze_settings(scene))


@blueprint.post("/queens")
def queens() -> Response:
    fields = decode_object(request.get_data())
    settings = _queens_settings(fields)
    return _reply(fields, solve_queens(settings["n"], settings["all"]), QUEENS, settings)


@blueprint.post("/generate")
def generate_maze() -> Response:
    fields = decode_object(request.get_data())
    options = options_in(fields, GENERATOR_OPTIONS)
    traced = fields.get("trace") is not False
    return json_response(generate(fields.get("generator", DEFAULT_GENERATOR), options, traced))


@blueprint.post("/programs")
def whole_programs() -> Response:
    fields = decode_object(request.get_data())
    if fields.get("algorithm") == QUEENS:
        return json_response(programs(QUEENS, _queens_settings(fields), None))
    scene = Scene.from_json(fields)
    return json_response(programs(scene.algorithm, _maze_settings(scene), scene.maze))


@blueprint.get("/algorithms")
def algorithms() -> Response:
    described = [
        {**algorithm, "listings": listings(algorithm["id"], prepare(algorithm["id"], {})[1])}
        for algorithm in describe_algorithms()
    ]
    return json_response({"algorithms": described, "generators": list(GENERATORS)})


def _maze_settings(scene: Scene) -> Options:
    return prepare(scene.algorithm, scene.options)[1]


def _queens_settings(fields: dict[str, Any]) -> Options:
    return checked_options(options_in(fields, QUEENS_OPTIONS), QUEENS_OPTIONS)


def _reply(fields: dict[str, Any], result: object, algorithm: str, settings: Options) -> Response:
    extra = {"listings": listings(algorithm, settings)} if fields.get("listings") is True else {}
    return json_response(vars(result) | extra)
