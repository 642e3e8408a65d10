"""The page. Its addresses are all relative, so it works under any path prefix."""

from flask import Blueprint, Response, current_app, render_template

from webapp.replies import page_settings
from webapp.web.assets import current_assets
from webapp.web.responses import CONTENT_SECURITY_POLICY

blueprint = Blueprint("page", __name__)


@blueprint.get("/")
def index() -> Response:
    return _page("full")


@blueprint.get("/embed")
def embed() -> Response:
    """Any site may frame this one: it can neither edit nor reach the viewer's drawings."""
    response = _page("embed")
    policy = CONTENT_SECURITY_POLICY.replace("; frame-ancestors 'self'", "")
    response.headers["Content-Security-Policy"] = policy
    return response


def _page(mode: str) -> Response:
    settings = {**page_settings(), "shareUrl": current_app.config["SHARE_URL"]}
    page = render_template(
        "index.html", mode=mode, settings=settings, assets=current_assets(fresh=True)
    )
    return Response(page, headers={"Cache-Control": "no-cache"})
