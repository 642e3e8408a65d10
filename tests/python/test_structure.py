"""The layers stay apart, and each puzzle and activity stays inside its folder."""

import ast
import json
import os
import re
import subprocess
import sys

import pytest

from tests.support import CLASSIC_RUN, ROOT

SCRIPTS = ROOT / "static" / "js"

# A package may import only from those before it.
PYTHON_LAYERS = [
    *("core", "subprocesses", "page", "listings", "puzzles", "readers", "exports", "programs"),
    *("site", "web", "cli"),
]
ONLY_IN = {
    "flask": {"web"},
    "werkzeug": {"web"},
    "msgspec": {"web", "cli"},
    "openpyxl": {"readers"},
    "svgelements": {"readers"},
    "PIL": {"readers", "exports"},
    "subprocess": {"web", "programs", "page"},
    "threading": {"web", "programs", "page"},
}


def python_imports():
    for file in ROOT.glob("webapp/*/**/*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                yield file.relative_to(ROOT / "webapp").parts[0], module.split(".")


def test_a_python_package_imports_only_what_its_layer_may():
    for layer, (library, *parts) in python_imports():
        if library == "webapp":
            assert PYTHON_LAYERS.index(parts[0]) <= PYTHON_LAYERS.index(layer), (layer, parts)
        elif layer == "core":
            assert library in sys.stdlib_module_names
        assert layer in ONLY_IN.get(library, {layer}), (layer, library)


PLAIN_PYTHON = """
import _thread, json, subprocess, sys, threading
sys.modules.update(dict.fromkeys(["msgspec", "PIL", "flask", "werkzeug"]))
subprocess.Popen = _thread.start_new_thread = threading.Thread.start = None

from webapp.core.json_text import encode
from webapp.core.link import read_link, write_link
from webapp.exports import export
from webapp.puzzles import ROUTES, checked_scene, page_settings
from webapp.readers import read_file

maze = page_settings()["classicMaze"]
text = export("text", {"maze": maze})
scene = checked_scene(read_link(write_link(read_file(text.encode()).scene)))
asked = {**scene.as_json(), "listings": True, "seed": 1}
print(encode({name: answer(asked) for name, answer in ROUTES.items()}))
"""


def test_the_core_runs_without_msgspec_pillow_or_flask_and_answers_as_the_server_does(client):
    run = subprocess.run([sys.executable, "-c", PLAIN_PYTHON], capture_output=True, cwd=ROOT)
    assert run.stderr == b""
    asked = {"maze": CLASSIC_RUN["maze"], "listings": True, "seed": 1}
    replies = json.loads(run.stdout)
    assert replies == {name: client.post(f"/api/{name}", json=asked).json for name in replies}
    assert replies["solve"]["trace"]["ops"] == CLASSIC_RUN["ops"]


def imports_of(file):
    """Type annotations do not count: they are comments."""
    source = re.sub(r"/\*.*?\*/", "", file.read_text(encoding="utf-8"), flags=re.DOTALL)
    names = re.findall(r'(?:from |import\()"(\.[^"]+\.js)"', source)
    return [SCRIPTS / os.path.relpath(file.parent / name, SCRIPTS) for name in names]


def feature_of(file):
    parts = file.relative_to(SCRIPTS).parts
    return parts[:2] if parts[0] in ("puzzles", "activities") and len(parts) > 2 else None


def test_only_a_registry_or_an_entry_point_imports_a_puzzle_or_an_activity():
    for file in SCRIPTS.glob("*/**/*.js"):
        is_registry = file.name == "index.js" and not feature_of(file)
        for imported in [] if is_registry else imports_of(file):
            # Other puzzles may build on the maze.
            is_puzzle = file.relative_to(SCRIPTS).parts[0] == "puzzles" and feature_of(file)
            allowed = (None, feature_of(file), is_puzzle and ("puzzles", "maze"))
            assert feature_of(imported) in allowed, (file, imported)


def test_the_page_s_core_imports_no_other_folder():
    imported = {one.parent.name for file in SCRIPTS.glob("core/*.js") for one in imports_of(file)}
    assert imported == {"core", "messages"}


LOGIC = [
    *("core/*", "server/solver", "app/session", "app/tab*", "activities/*", "puzzles/*"),
    *(
        "editor/editor",
        "editor/drawing",
        "editor/drawings",
        "work/backup",
        "work/programs",
        "work/store",
        "editor/stroke",
    ),
    *("replay/player", "replay/replay", "replay/call-*", "replay/jumps", "replay/narration"),
    *("activities/predict/quiz", "activities/lessons/progress", "activities/lessons/pages"),
    *(f"activities/walk/{name}" for name in ("walker", "game", "steering", "sentences")),
    *(f"puzzles/draw/{name}" for name in ("box", "brushes", "regions", "selection", "verdict")),
    *(f"puzzles/draw/shapes/{name}" for name in ("b*", "ground", "outlines", "silhouette")),
    *(f"activities/live/{name}" for name in ("state", "teacher", "student", "summary", "wire")),
    "activities/exercise/scenes",
    *("editor/thin-pen", "printing/mazes"),
    *("puzzles/*/questions", "puzzles/*/sentences"),
    *("puzzles/program/record", "puzzles/program/view", "puzzles/program/call-*"),
    "puzzles/program/stack-of-layers",
]


@pytest.mark.parametrize("pattern", LOGIC)
def test_logic_never_touches_the_page(pattern):
    files = list(SCRIPTS.glob(f"{pattern}.js"))
    assert files
    for file in files:
        assert not re.search(r"\b(document|window)\.", file.read_text(encoding="utf-8")), file
        assert "ui" not in {one.parent.name for one in imports_of(file)}, file


REGISTRIES = {
    *("webapp/puzzles/__init__.py", "webapp/core/activities.py", "webapp/core/limits.py"),
    *("static/js/puzzles/index.js", "static/js/activities/index.js", "static/css/player.css"),
    *("static/messages/en.js", "static/messages/zh.js"),
    "static/js/activities/lessons/texts/index.js",
    "static/js/app/first-tab-format.js",  # A stored format, which may not change.
}
# A user's own program may place queens too. These files know nothing of our puzzle.
OWN_QUEENS = {
    "webapp/programs/scenery.py",
    *(f"static/js/puzzles/program/{name}.js" for name in ("words.en", "code-tab/examples")),
    *(f"static/js/puzzles/program/code-tab/words.{language}.js" for language in ("en", "zh")),
}


@pytest.mark.parametrize(
    ("name", "folder"), [("queen", "queens"), ("predict", "predict"), ("lesson", "lessons")]
)
def test_a_name_stays_inside_its_folder_and_the_registries(name, folder):
    def code_of(file):
        comments = r'""".*?"""|/\*.*?\*/|(?:^|\s)(?://|#) [^\n]*'
        return re.sub(comments, "", file.read_text(encoding="utf-8"), flags=re.DOTALL)

    sources = [
        file
        for pattern in ("webapp/**/*.py", "static/**/*.js", "static/**/*.css", "templates/*")
        for file in ROOT.glob(pattern)
        if folder not in file.parts
    ]
    naming = {file for file in sources if name in code_of(file).lower()}
    assert {file.relative_to(ROOT).as_posix() for file in naming} <= REGISTRIES | (
        OWN_QUEENS if name == "queen" else set()
    )
