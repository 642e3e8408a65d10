"""The page. Its addresses are all relative, so it works under any path prefix."""

from dataclasses import asdict

from flask import Blueprint, Response, current_app, render_template

from webapp.generators import GENERATORS
from webapp.limits import LIMITS
from webapp.maze import CLASSIC_MAZE
from webapp.options import QUEENS_OPTIONS, describe_options
from webapp.queens import QUEENS
from webapp.solvers import describe_algorithms
from webapp.web.assets import read_assets

blueprint = Blueprint("page", __name__)


@blueprint.get("/")
def index() -> Response:
    settings = {
        "classicMaze": asdict(CLASSIC_MAZE),
        "algorithms": [
            *describe_algorithms(),
            {"id": QUEENS, "structure": "stack", "options": describe_options(QUEENS_OPTIONS)},
        ],
        "generators": list(GENERATORS),
        "limits": asdict(LIMITS),
        "shareUrl": current_app.config["SHARE_URL"],
    }
    assets = read_assets()
    page = render_template("index.html", settings=settings, assets=assets)
    return Response(page, headers={"Cache-Control": "no-cache"})
