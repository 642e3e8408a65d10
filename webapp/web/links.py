"""Making and following short links."""

import re
import threading
import time
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, current_app, render_template, request

from webapp.errors import InputError
from webapp.exports.pictures import preview, qr_code
from webapp.limits import LIMITS
from webapp.link import write_link
from webapp.scene import Fields, checked_scene
from webapp.short_links import ShortLinks, StoreError
from webapp.web.assets import current_assets
from webapp.web.body import request_fields
from webapp.web.responses import browser_language, json_response
from webapp.words import Words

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
                raise InputError(
                    "rate_limited",
                    Words(
                        "this address has reached its limit of {limit:,} new short links an hour",
                        limit=LIMITS.short_links_an_hour,
                    ),
                )
            self._made[address] = self._made.get(address, 0) + 1


def _store() -> ShortLinks:
    return ShortLinks(current_app.config["DATA_DIR"])


def _base_url() -> str:
    on_server = re.fullmatch(
        r"127(\.\d+){3}|0\.0\.0\.0|::1?|(.+\.)?localhost", urlsplit(request.url_root).hostname or ""
    )
    return str((on_server and current_app.config["SHARE_URL"]) or request.url_root)


@blueprint.post("/api/links")
def create() -> Response:
    scene = checked_scene(request_fields())
    allowance: Allowance = current_app.extensions["allowance"]
    reply: Fields = {"url": _base_url() + write_link(scene), "short_url": None}
    try:
        code = _store().code_for(scene, lambda: allowance.spend(request.remote_addr or ""))
    except StoreError as error:
        return json_response(reply | {"problem": error.as_json()})
    return json_response(reply | {"short_url": f"{_base_url()}m/{code}", "code": code})


@blueprint.get("/api/qr")
def qr() -> Response:
    return Response(qr_code(request.args.get("url", "")), mimetype="image/svg+xml")


@blueprint.get("/m/<code>")
@blueprint.get("/M/<code>")
def follow(code: str) -> tuple[str, int]:
    """A page of its own, not a redirect, so that a chat can read its title and picture."""
    language = browser_language()
    page = {
        "code": code[:20],
        "base": f"../assets/{current_assets().version}",
        "language": language,
        "say": lambda template, **values: Words(template, **values).said_in(language),
    }
    try:
        scene = _store().scene_for(code)
    except StoreError as error:
        return render_template("no-link.html", **page, problem=error.words), 503
    if scene is None:
        return render_template("no-link.html", **page), 404
    picture = f"{_base_url()}m/{code.lower()}/preview.png"
    return render_template(
        "short-link.html", **page, scene=scene, link=write_link(scene), picture=picture
    ), 200


@blueprint.get("/m/<code>/preview.png")
def picture(code: str) -> Response:
    try:
        scene = _store().scene_for(code)
    except StoreError:
        scene = None
    if scene is None:
        abort(404)
    return Response(
        preview(scene), mimetype="image/png", headers={"Cache-Control": "max-age=86400"}
    )
