"""The JSON routes."""

from flask import Blueprint, Response, request

from webapp.scene import Scene, decode_object
from webapp.solvers import describe_algorithms
from webapp.web.responses import json_response

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.post("/solve")
def solve() -> Response:
    return json_response(Scene.from_json(decode_object(request.get_data())).solve())


@blueprint.get("/algorithms")
def algorithms() -> Response:
    return json_response({"algorithms": describe_algorithms()})
