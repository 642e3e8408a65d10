"""The Flask application: thin routes over the rest of the package."""

import mimetypes
import sys
from collections.abc import Mapping
from pathlib import Path

from flask import Flask

from webapp.assets import ROOT
from webapp.limits import LIMITS
from webapp.web import api, assets, heavy, links, page, responses


def build_app(config: Mapping[str, object]) -> Flask:
    # The Windows registry may call these text/plain, and browsers then refuse them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")

    app = Flask(__name__, root_path=str(ROOT))
    app.config.update(
        MAX_CONTENT_LENGTH=LIMITS.body_bytes,
        MAX_FORM_MEMORY_SIZE=LIMITS.body_bytes,
        SHARE_URL=None,
        DATA_DIR=None,
        # Under some WSGI servers, the executable is the server and not Python.
        USE_WORKERS=Path(sys.executable or "").name.lower().startswith(("python", "pypy")),
    )
    app.extensions["allowance"] = links.Allowance()
    app.config.update(config)
    for blueprint in (
        page.blueprint,
        assets.blueprint,
        api.blueprint,
        links.blueprint,
        heavy.blueprint,
        responses.blueprint,
    ):
        app.register_blueprint(blueprint)
    return app
