"""The pages. Their addresses are all relative, so they work under any path prefix."""

from functools import lru_cache

from flask import Blueprint, Response, current_app, render_template, request

from webapp.core.messages import speaker
from webapp.page.assets import Assets
from webapp.puzzles import page_settings
from webapp.web.assets import current_assets, packed_response
from webapp.web.request import browser_language
from webapp.web.responses import CONTENT_SECURITY_POLICY

blueprint = Blueprint("page", __name__)


@blueprint.get("/")
def index() -> Response:
    return _page("index.html", "full")


@blueprint.get("/embed")
@blueprint.get("/embed.html")
def embed() -> Response:
    """Any site may frame this one: it can neither edit nor reach the viewer's drawings."""
    response = _page("index.html", "embed")
    policy = CONTENT_SECURITY_POLICY.replace("; frame-ancestors 'self'", "")
    response.headers["Content-Security-Policy"] = policy
    return response


@blueprint.get("/worksheet")
def worksheet() -> Response:
    return _page("worksheet.html", "worksheet")


@blueprint.get("/print")
def printing() -> Response:
    return _page("print.html", "print")


@blueprint.get("/favicon.ico")
def no_icon() -> Response:
    """Browsers ask for this by themselves."""
    return Response(status=204)


def plain_page(template: str, status: int, **values: object) -> Response:
    """A few words with no scripts, at any address."""
    home = "../" * (request.path.count("/") - 1) or "./"
    language = browser_language()
    assets = f"{home}assets/{current_assets().version}"
    page = render_template(
        template, home=home, base=assets, language=language, say=speaker(language), **values
    )
    return Response(page, status)


def _page(template: str, mode: str) -> Response:
    addresses = current_app.config["SHARE_URL"], current_app.config["PUBLIC_URL"]
    page = _rendered(template, mode, browser_language(), addresses, current_assets(fresh=True))
    return packed_response(page, "text/html", "no-cache")


@lru_cache(maxsize=16)
def _rendered(
    template: str, mode: str, language: str, addresses: tuple[str, str], assets: Assets
) -> bytes:
    settings = {**page_settings(), "shareUrl": addresses[0], "publicUrl": addresses[1]}
    values = {"mode": mode, "settings": settings, "assets": assets, "language": language}
    return render_template(template, say=speaker(language), **values).encode()
