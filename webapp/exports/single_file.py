"""A page that holds its own script and styles, so it works with no server."""

import base64
import hashlib

from jinja2 import Environment, FileSystemLoader

from webapp.core.json_text import encode
from webapp.core.messages import ENGLISH, speaker
from webapp.page.assets import ROOT, read_assets

TEMPLATES = Environment(loader=FileSystemLoader(ROOT / "templates"), autoescape=True)
TEMPLATES.policies["json.dumps_function"] = lambda value, **_: encode(value)


def single_file(template: str, entry: str, **values: object) -> str:
    assets = read_assets()
    check, script = (
        assets.files[f"js/{name}.js"].decode() for name in ("browser-check", f"exported-{entry}")
    )
    hashes = [_hash(check), _hash(script)]
    inline = {"check": check, "script": script, "hashes": hashes}
    return TEMPLATES.get_template(template).render(
        assets=assets, say=speaker(ENGLISH), inline=inline, **values
    )


def _hash(script: str) -> str:
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
