"""The Flask application: thin routes over the rest of the package."""

import mimetypes
from collections.abc import Mapping
from pathlib import Path

from flask import Flask

from webapp.limits import LIMITS
from webapp.web import api, assets, page, responses

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the page inside the package; a checkout holds it beside.
_ASSETS = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent


def build_app(config: Mapping[str, object]) -> Flask:
    # The Windows registry may call these text/plain, and browsers then refuse them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")

    app = Flask(__name__, root_path=str(_ASSETS))
    app.config.update(MAX_CONTENT_LENGTH=LIMITS.body_bytes, SHARE_URL=None)
    app.config.update(config)
    for blueprint in (page.blueprint, assets.blueprint, api.blueprint, responses.blueprint):
        app.register_blueprint(blueprint)
    return app
