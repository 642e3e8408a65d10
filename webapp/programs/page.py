"""A run as one web page."""

from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.link import write_link
from webapp.core.maze import Maze
from webapp.core.scene import Scene
from webapp.exports.replay import replay_page
from webapp.programs.shown import Shown
from webapp.puzzles import page_settings
from webapp.puzzles.program import Program


def page_of(shown: Shown, maze: Maze | None, stamp: str | None = None) -> str:
    """With a `stamp`, the page reloads when its server has another."""
    name, source = next(((file.name, file.source) for file in shown.record.files), ("", ""))
    scene = Scene(Program(source[: LIMITS.program_characters], maze=maze))
    recording: Json = {"link": write_link(scene), "answers": {}, "programs": {}, "stamp": stamp}
    return replay_page(name, page_settings(), recording, shown.for_page())
