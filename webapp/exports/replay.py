"""One HTML file that replays a scene with no server: the page's own script, and its answers."""

import base64
import hashlib

from jinja2 import Environment, FileSystemLoader

from webapp.core.job_size import expect_steps
from webapp.core.json_text import Json, encode
from webapp.core.link import write_link
from webapp.core.messages import ENGLISH, speaker
from webapp.core.scene import Scene
from webapp.page.assets import ROOT, read_assets
from webapp.puzzles import page_settings

_MOST_STEPS_FOR_BOTH_LEVELS = 100_000
_templates = Environment(loader=FileSystemLoader(ROOT / "templates"), autoescape=True)
_templates.policies["json.dumps_function"] = lambda value, **_: encode(value)


def replay_file(scene: Scene) -> str:
    expect_steps(_MOST_STEPS_FOR_BOTH_LEVELS)
    puzzle, fields = scene.puzzle, scene.puzzle.as_json()
    results, detail = puzzle.run(), fields.get("detail", "moves")
    answers = {detail: results}
    is_short_recursion = (
        len(results) == 1
        and "calls" in results[0].get("stats", {})
        and len(results[0]["trace"]["ops"]) <= _MOST_STEPS_FOR_BOTH_LEVELS
    )
    if is_short_recursion:
        other = "calls" if detail == "moves" else "moves"
        answers[other] = puzzle.from_json({**fields, "detail": other}).run()
    recording = {"link": write_link(scene), "answers": answers, "programs": puzzle.programs(fields)}
    return replay_page(scene.title, page_settings(), recording)


def replay_page(title: str, settings: Json, recording: Json, run: Json | None = None) -> str:
    """`run` is the record of a program. The page puts it in itself when it exports one."""
    assets = read_assets()
    scripts = {
        name: assets.files[f"js/{name}.js"].decode()
        for name in ("browser-check", "exported-viewer")
    }
    return _templates.get_template("index.html").render(
        mode="file",
        title=title,
        settings={**settings, "recording": recording},
        run=run,
        assets=assets,
        say=speaker(ENGLISH),
        scripts=scripts,
        script_hashes=map(_hash, filter(None, [*scripts.values(), assets.import_map])),
    )


def _hash(script: str) -> str:
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
