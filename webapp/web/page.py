"""The page. Its addresses are all relative, so it works under any path prefix."""

from dataclasses import asdict
from pathlib import Path

from flask import Blueprint, current_app, render_template

from webapp.limits import LIMITS
from webapp.maze import CLASSIC_MAZE
from webapp.options import QUEENS_OPTIONS, describe_options
from webapp.queens import QUEENS
from webapp.solvers import describe_algorithms

blueprint = Blueprint("page", __name__)


@blueprint.get("/")
def index() -> str:
    settings = {
        "classicMaze": asdict(CLASSIC_MAZE),
        "algorithms": [
            *describe_algorithms(),
            {"id": QUEENS, "options": describe_options(QUEENS_OPTIONS)},
        ],
        "limits": asdict(LIMITS),
        "shareUrl": current_app.config["SHARE_URL"],
    }
    return render_template("index.html", settings=settings, modules=_modules())


def _modules() -> list[str]:
    """Listed in the page, the scripts load together, not one import after another."""
    static = Path(current_app.root_path, "static")
    return sorted(path.relative_to(static).as_posix() for path in static.rglob("*.js"))
