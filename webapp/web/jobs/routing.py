"""Gives a whole request to a worker as soon as it turns out to be a long job."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from urllib.parse import quote

from flask import Response, current_app, request

from webapp.core.job_size import LongJobError, expect_steps, only_short_jobs
from webapp.web.jobs.workers import WORKERS

_HEADERS = ("Content-Type", "Accept-Encoding")
_SETTINGS = ("DATA_DIR", "MAX_CONTENT_LENGTH", "MAX_FORM_MEMORY_SIZE")


def in_worker_if_long(view: Callable[..., Response]) -> Callable[..., Response]:
    """The view may be started twice, so it must change nothing."""

    @wraps(view)
    def answer(**arguments: str) -> Response:
        if not current_app.config["USE_WORKERS"]:
            return view(**arguments)
        with suppress(LongJobError), only_short_jobs():
            expect_steps(len(request.get_data()))
            return view(**arguments)
        return _answer_from_worker()

    return answer


def _answer_from_worker() -> Response:
    copy = {
        "method": "GET" if request.method == "HEAD" else request.method,
        "path": quote(request.path),
        "query_string": request.query_string.decode("latin-1"),
        "headers": {name: request.headers[name] for name in _HEADERS if name in request.headers},
        "data": request.get_data(),
    }
    settings = {name: current_app.config[name] for name in _SETTINGS}
    is_abandoned = request.environ.get("waitress.client_disconnected", lambda: False)
    return Response(*WORKERS.answer((settings, copy), is_abandoned))
