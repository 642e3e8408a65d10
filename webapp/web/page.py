"""The page. Its addresses are all relative, so it works under any path prefix."""

from fnmatch import fnmatch

from flask import Blueprint, Response, current_app, render_template

from webapp.replies import page_settings
from webapp.web.assets import current_assets
from webapp.web.responses import CONTENT_SECURITY_POLICY, browser_language

blueprint = Blueprint("page", __name__)


@blueprint.get("/")
def index() -> Response:
    return _page("index.html", mode="full")


@blueprint.get("/embed")
def embed() -> Response:
    """Any site may frame this one: it can neither edit nor reach the viewer's drawings."""
    response = _page("index.html", mode="embed")
    policy = CONTENT_SECURITY_POLICY.replace("; frame-ancestors 'self'", "")
    response.headers["Content-Security-Policy"] = policy
    return response


@blueprint.get("/worksheet")
def worksheet() -> Response:
    return _page("worksheet.html")


@blueprint.get("/favicon.ico")
def no_icon() -> Response:
    """Browsers ask for this beside anything that is not a page, which names its own."""
    return Response(status=204)


def _page(template: str, **values: str) -> Response:
    assets = current_assets(fresh=True)
    settings = {
        **page_settings(),
        "lessons": [name for name in assets.files if fnmatch(name, "lessons/[!.]*.json")],
        "shareUrl": current_app.config["SHARE_URL"],
    }
    page = render_template(
        template, settings=settings, assets=assets, language=browser_language(), **values
    )
    return Response(page, headers={"Cache-Control": "no-cache"})
