"""One HTML file that replays a scene with no server: the page's own script, and its answers."""

import base64
import hashlib

import msgspec
from jinja2 import Environment, FileSystemLoader

from webapp.assets import ROOT, read_assets
from webapp.job_size import expect_steps
from webapp.link import write_link
from webapp.queens import QUEENS
from webapp.replies import generator_reply, maze_reply, page_settings, programs_reply, queens_reply
from webapp.scene import Fields, panes_of
from webapp.words import ENGLISH, speaker

_MOST_STEPS_FOR_BOTH_LEVELS = 100_000
_templates = Environment(loader=FileSystemLoader(ROOT / "templates"), autoescape=True)
_templates.policies["json.dumps_function"] = lambda value, **_: msgspec.json.encode(value).decode()


def replay_file(scene: Fields) -> str:
    """`scene` has been checked."""
    expect_steps(_MOST_STEPS_FOR_BOTH_LEVELS)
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
    scripts = {
        name: assets.files[f"js/{name}.js"].decode()
        for name in ("browser-check", "exported-viewer")
    }
    return _templates.get_template("index.html").render(
        mode="file",
        title=title,
        settings={**settings, "recording": recording},
        assets=assets,
        say=speaker(ENGLISH),
        scripts=scripts,
        script_hashes=map(_hash, scripts.values()),
    )


def _answer(pane: Fields) -> Fields:
    if pane["algorithm"] == QUEENS:
        return queens_reply({**pane, "listings": True})
    if "building" in pane:
        grid = pane["maze"]["grid"]
        return generator_reply({**pane["building"], "rows": len(grid), "cols": len(grid[0])})
    return maze_reply({**pane, "listings": True})


def _hash(script: str) -> str:
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
