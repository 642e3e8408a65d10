"""Hands heavy requests to a worker, whole, before their routes see them."""

from urllib.parse import quote

from flask import Blueprint, Response, current_app, request

from webapp import effort
from webapp.web.body import request_fields
from webapp.web.workers import WORKERS

blueprint = Blueprint("heavy", __name__)

_HEADERS = ("Content-Type", "Accept-Encoding")
_SETTINGS = ("DATA_DIR", "MAX_CONTENT_LENGTH", "MAX_FORM_MEMORY_SIZE")
_IS_LONG = {
    "api.solve": effort.is_long_search,
    "api.queens": effort.is_long_queens,
    "api.generate": effort.is_long_build,
}


@blueprint.before_app_request
def hand_over() -> Response | None:
    if not current_app.config["USE_WORKERS"] or not _is_heavy():
        return None
    copy = {
        "method": request.method,
        "path": quote(request.path),
        "query_string": request.query_string.decode("latin-1"),
        "headers": {name: request.headers[name] for name in _HEADERS if name in request.headers},
        "data": request.get_data(),
    }
    settings = {name: current_app.config[name] for name in _SETTINGS}
    is_abandoned = request.environ.get("waitress.client_disconnected", lambda: False)
    return Response(*WORKERS.answer((settings, copy), is_abandoned))


def _is_heavy() -> bool:
    if request.endpoint == "links.picture":
        return request.method == "GET"
    if request.blueprint != "api" or request.method != "POST":
        return False
    body = request.get_data()
    if request.endpoint == "api.import_file":
        return effort.is_long_read(body)
    # A maze takes a byte a cell.
    if len(body) > effort.LIGHT_CELLS or request.path.endswith(("/html", "/gif")):
        return True
    is_long = _IS_LONG.get(str(request.endpoint))
    return is_long is not None and is_long(request_fields())
