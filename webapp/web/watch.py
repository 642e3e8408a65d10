"""Serve a watched run to this computer alone. It has two routes, and both only read."""

from dataclasses import dataclass

from flask import Flask, Response, abort, request

_OWN_NAMES = ("127.0.0.1", "localhost")


@dataclass
class LatestRun:
    stamp: str = ""
    page: str = ""


def build_watch_app(latest: LatestRun) -> Flask:
    app = Flask(__name__, static_folder=None)

    @app.before_request
    def refuse_other_names() -> None:
        # Another site could point its own name at this address, and so read a student's code.
        if request.host.rpartition(":")[0] not in _OWN_NAMES:
            abort(403)

    @app.get("/")
    def page() -> Response:
        headers = {"Cache-Control": "no-store", "X-Frame-Options": "DENY"}
        return Response(latest.page, headers=headers)

    @app.get("/stamp")
    def stamp() -> Response:
        return Response(latest.stamp, mimetype="text/plain", headers={"Cache-Control": "no-store"})

    return app
