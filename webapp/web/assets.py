"""The page's files, under an address that changes whenever any of them does.

A browser can then keep them for good, and still never runs a stale script after an upgrade.
"""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, request

blueprint = Blueprint("assets", __name__)

_A_YEAR = 365 * 24 * 60 * 60


@dataclass(frozen=True)
class Assets:
    version: str
    files: dict[str, bytes]


def read_assets() -> Assets:
    """Reads the files again only if one has changed, so an edit shows at the next reload."""
    folder = Path(current_app.root_path, "static")
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    assets = _load(folder, tuple((path, path.stat().st_mtime_ns) for path in files))
    current_app.extensions["assets"] = assets
    return assets


@lru_cache(maxsize=1)
def _load(folder: Path, stamped: tuple[tuple[Path, int], ...]) -> Assets:
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path, _ in stamped}
    return Assets(hashlib.sha256(repr(files).encode()).hexdigest()[:12], files)


@lru_cache(maxsize=256)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content)


@blueprint.get("/assets/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    assets: Assets = current_app.extensions.get("assets") or read_assets()
    if name not in assets.files:
        abort(404)
    response = Response(assets.files[name], mimetype=mimetypes.guess_type(name)[0])
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_data(_compressed(assets.files[name]))
        response.content_encoding = "gzip"
    current = version == assets.version
    response.headers["Cache-Control"] = f"max-age={_A_YEAR}, immutable" if current else "no-store"
    return response
