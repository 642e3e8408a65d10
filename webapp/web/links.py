"""Making and following short links."""

import threading
import time
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, request

from webapp.core.errors import refusal
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.link import write_link
from webapp.core.scene import Scene
from webapp.exports.pictures import preview
from webapp.exports.qr import qr_code
from webapp.puzzles import checked_scene
from webapp.web.jobs.routing import in_worker_if_long
from webapp.web.origins import public_address, refuse_other_sites
from webapp.web.page import plain_page
from webapp.web.request import request_fields
from webapp.web.responses import json_response
from webapp.web.short_links import ShortLinks, StoreError

blueprint = Blueprint("links", __name__)


class Allowance:
    """How many new links each address has made in this hour."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._hour = 0
        self._made: dict[str, int] = {}

    def spend(self, address: str) -> None:
        with self._lock:
            if (hour := int(time.time() // 3600)) != self._hour:
                self._hour, self._made = hour, {}
            if self._made.get(address, 0) >= LIMITS.short_links_an_hour:
                raise refusal(
                    "rate_limited",
                    "this address has reached its limit of {limit:,} new short links an hour",
                    limit=LIMITS.short_links_an_hour,
                )
            self._made[address] = self._made.get(address, 0) + 1


@cache
def _store_in(folder: Path | None) -> ShortLinks:
    return ShortLinks(folder)


def _store() -> ShortLinks:
    return _store_in(current_app.config["DATA_DIR"])


def scene_behind(code: str) -> Scene | None:
    return _store().scene_for(code)


@blueprint.post("/api/links")
def create() -> Response:
    refuse_other_sites()
    scene = checked_scene(request_fields())
    allowance: Allowance = current_app.extensions["allowance"]
    base = current_app.config["PUBLIC_URL"] or public_address()
    reply: Json = {"url": base + write_link(scene), "short_url": None}
    try:
        code = _store().code_for(scene, lambda: allowance.spend(request.remote_addr or ""))
    except StoreError as error:
        return json_response(reply | {"problem": error.as_json()})
    return json_response(reply | {"short_url": f"{public_address()}m/{code}", "code": code})


@blueprint.get("/api/qr")
def qr() -> Response:
    return Response(qr_code(request.args.get("url", "")), mimetype="image/svg+xml")


@blueprint.get("/<any(m, M):_>/", strict_slashes=False)
@blueprint.get("/<any(m, M):_>/<code>/", strict_slashes=False)
def follow(_: str, code: str = "") -> Response:
    """A page of its own, not a redirect, so that a chat can read its title and picture."""
    code = code.strip(" .,;:!?)。，")  # A link in a sentence often takes one of these with it.
    try:
        scene = scene_behind(code)
    except StoreError as error:
        return plain_page("no-link.html", 503, problem=error.words)
    if scene is None:
        return plain_page("no-link.html", 404, code=code[:20])
    picture = f"{public_address()}m/{code.lower()}/preview.png"
    return plain_page("short-link.html", 200, scene=scene, link=write_link(scene), picture=picture)


@blueprint.get("/m/<code>/preview.png")
@in_worker_if_long
def picture(code: str) -> Response:
    try:
        scene = scene_behind(code)
    except StoreError:
        scene = None
    if scene is None:
        abort(404)
    return Response(
        preview(scene.puzzle), mimetype="image/png", headers={"Cache-Control": "max-age=86400"}
    )
