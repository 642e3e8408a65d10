"""Tells which requests are heavy, and hands those to a worker. The routes know nothing of it."""

import re

from flask import Blueprint, Response, current_app, request

from webapp.queens import QUEENS
from webapp.scene import Fields, decode_object
from webapp.web.workers import Workers

blueprint = Blueprint("heavy", __name__)

_LIGHT_CELLS = 10_000
"""About ten milliseconds of searching."""
_LIGHT_QUEENS = 8
# A few bytes of any of these can stand for millions of cells.
_ALWAYS_HEAVY = ("api.import_file", "api.gif", "links.picture")
_PASSED_ON = ("Content-Type", "Accept-Encoding")
_workers = Workers()


@blueprint.before_app_request
def hand_over() -> Response | None:
    if current_app.config.get("IS_WORKER") or not _is_heavy():
        return None
    copy = {
        "method": request.method,
        "path": request.path,
        "query_string": request.query_string.decode("latin-1"),
        "headers": {name: request.headers[name] for name in _PASSED_ON if name in request.headers},
        "data": request.get_data(),
    }
    is_abandoned = request.environ.get("waitress.client_disconnected", bool)
    return Response(*_workers.answer((current_app.config["DATA_DIR"], copy), is_abandoned))


def _is_heavy() -> bool:
    if request.endpoint in _ALWAYS_HEAVY:
        return request.method != "OPTIONS"
    if request.blueprint != "api" or request.method != "POST":
        return False
    body = request.get_data()
    if len(body) > _LIGHT_CELLS or request.path.endswith("/html"):
        return True
    fields = decode_object(body)
    if request.endpoint == "api.generate":
        rows, cols = fields.get("rows", 21), fields.get("cols", 21)
        return (
            isinstance(rows, int) and isinstance(cols, int) and _is_long_build(fields, rows, cols)
        )
    if request.endpoint == f"api.{QUEENS}":
        return isinstance(n := fields.get("n"), int) and n > _LIGHT_QUEENS
    return fields.get("algorithm") == "all-paths" and _paths_may_explode(fields.get("maze"))


def _is_long_build(fields: Fields, rows: int, cols: int) -> bool:
    # A random walk takes the square of a corridor's length to cross it.
    steps = 10 * max(rows, cols) ** 2 if fields.get("generator") == "wilson" else rows * cols
    return steps > _LIGHT_CELLS


def _paths_may_explode(maze: object) -> bool:
    """Each loop in a maze may double the number of its paths, and each loop needs a fork."""
    grid = maze.get("grid") if isinstance(maze, dict) else None
    if not isinstance(grid, list):
        return False
    cells = {
        (row, hit.start())
        for row, line in enumerate(grid)
        for hit in re.finditer("[^#]", str(line))
    }
    forks = sum(
        sum(near in cells for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))) > 2
        for r, c in cells
    )
    return bool(len(cells) << forks > 10 * _LIGHT_CELLS)
