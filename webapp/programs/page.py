"""A watched run as one web page."""

from webapp.core.link import write_link
from webapp.core.options import describe_options
from webapp.core.scene import Scene
from webapp.exports.replay import replay_page
from webapp.programs.recording import Watched
from webapp.puzzles import page_settings
from webapp.puzzles.maze import MazePuzzle
from webapp.puzzles.maze.options import MAZE_OPTIONS


def watched_file(watched: Watched, stamp: str | None = None) -> str:
    """With a `stamp`, the page reloads when its server has another."""
    scene = Scene(MazePuzzle(watched.maze))
    recording = {"link": write_link(scene), "programs": {}, "stamp": stamp, **watched.for_player()}
    detail = describe_options({"detail": MAZE_OPTIONS["detail"]})
    algorithm = (
        {"id": "printed", "structure": "", "options": {}}
        if watched.source is None
        else {"id": "own", "structure": "stack", "options": detail}
    )
    return replay_page(watched.name, {**page_settings(), "algorithms": [algorithm]}, recording)
