"""The page's files, under an address that changes whenever any of them does.

A browser can then keep them for good, and still never runs a stale script after an upgrade.
"""

import gzip
import mimetypes
import threading
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, request

from webapp.page.assets import Assets, read_assets
from webapp.page.packages import own_python

blueprint = Blueprint("assets", __name__)

_A_YEAR = 365 * 24 * 60 * 60
_packing = threading.Lock()


def current_assets(fresh: bool = False) -> Assets:
    """Only a page looks for changes on disk; the files that it names come from that same look."""
    if fresh or "assets" not in current_app.extensions:
        current_app.extensions["assets"] = read_assets(Path(current_app.root_path))
    assets: Assets = current_app.extensions["assets"]
    return assets


@lru_cache(maxsize=256)
def _compressed(content: bytes) -> bytes:
    """Level 9 would keep the first visitor waiting twice as long, to save 0.3% of the size."""
    return gzip.compress(content, compresslevel=6)


def packed_response(content: bytes, mimetype: str | None, caching: str) -> Response:
    """A reply that many will ask for, so it is compressed well, and only once."""
    response = Response(content, mimetype=mimetype, headers={"Cache-Control": caching})
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_data(_compressed(content))
        response.content_encoding = "gzip"
    return response


@blueprint.get("/assets/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    assets = current_assets()
    if name not in assets.files and name not in assets.python:
        abort(404)
    caching = f"max-age={_A_YEAR}, immutable" if version == assets.version else "no-store"
    mimetype = mimetypes.guess_type(name)[0] or "application/octet-stream"
    if name in assets.files:
        return packed_response(assets.files[name], mimetype, caching)
    with _packing:  # A whole class may ask at once, and one of them can do the work for all.
        response = packed_response(_large_file(assets.python[name]), mimetype, caching)
    # The frame's own policy is in its page. This one holds even if it is opened by itself.
    response.headers["Content-Security-Policy"] = "sandbox allow-scripts; frame-ancestors 'self'"
    return response


@lru_cache(maxsize=16)
def _large_file(path: Path) -> bytes:
    return path.read_bytes()


@blueprint.get("/python.zip")
def python_package() -> Response:
    response = packed_response(own_python(), "application/zip", "no-cache")
    response.add_etag()
    response.make_conditional(request)
    return response
