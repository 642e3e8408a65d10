"""One HTML file that replays a scene with no server: the page's own modules, and its answers."""

import base64
import hashlib
import json

import msgspec
from jinja2 import Environment, FileSystemLoader

from webapp.assets import ANY_IMPORT, ROOT, Assets, read_assets, resolved
from webapp.link import write_link
from webapp.queens import QUEENS
from webapp.replies import generator_reply, maze_reply, page_settings, programs_reply, queens_reply
from webapp.scene import Fields, panes_of

_MOST_STEPS_FOR_BOTH_LEVELS = 100_000
_templates = Environment(loader=FileSystemLoader(ROOT / "templates"), autoescape=True)
_templates.policies["json.dumps_function"] = lambda value, **_: msgspec.json.encode(value).decode()


def replay_file(scene: Fields) -> str:
    """`scene` has been checked."""
    results = [_answer(pane) for pane in panes_of(scene)]
    detail = scene.get("detail", "moves")
    answers = {detail: results}
    is_short_recursion = (
        "calls" in results[0].get("stats", {})
        and len(results[0]["trace"]["ops"]) <= _MOST_STEPS_FOR_BOTH_LEVELS
    )
    if len(results) == 1 and is_short_recursion:
        other = "calls" if detail == "moves" else "moves"
        answers[other] = [_answer({**scene, "detail": other})]
    recording = {"link": write_link(scene), "answers": answers, "programs": programs_reply(scene)}
    return replay_page(scene.get("title"), page_settings(), recording)


def replay_page(title: str | None, settings: Fields, recording: Fields) -> str:
    assets = read_assets()
    modules = assets.modules_of("js/viewer.js", later_too=True)
    import_map = json.dumps({"imports": {name: _data_url(name, assets) for name in modules}})
    starter = 'import "js/viewer.js";'
    return _templates.get_template("index.html").render(
        mode="file",
        title=title,
        settings={**settings, "recording": recording},
        style=assets.files["css/viewer.css"].decode(),
        import_map=import_map,
        starter=starter,
        script_hashes=[_hash(import_map), _hash(starter)],
    )


def _answer(pane: Fields) -> Fields:
    if pane["algorithm"] == QUEENS:
        return queens_reply({**pane, "listings": True})
    if "building" in pane:
        grid = pane["maze"]["grid"]
        return generator_reply({**pane["building"], "rows": len(grid), "cols": len(grid[0])})
    return maze_reply({**pane, "listings": True})


def _data_url(name: str, assets: Assets) -> str:
    """A data URL cannot import by relative path, so each import names its entry in the map."""
    source = ANY_IMPORT.sub(lambda path: resolved(name, path[0]), assets.files[name].decode())
    return f"data:text/javascript;base64,{base64.b64encode(source.encode()).decode()}"


def _hash(script: str) -> str:
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
