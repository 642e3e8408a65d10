"""A watched run as one web page."""

from webapp.exports.replay import replay_page
from webapp.link import write_link
from webapp.options import MAZE_OPTIONS, describe_options
from webapp.replies import page_settings
from webapp.watch.recording import Watched


def watched_file(watched: Watched, stamp: str | None = None) -> str:
    """With a `stamp`, the page reloads when its server has another."""
    scene = {"maze": vars(watched.maze)}
    recording = {"link": write_link(scene), "programs": {}, "stamp": stamp, **watched.for_player()}
    detail = describe_options({"detail": MAZE_OPTIONS["detail"]})
    algorithm = (
        {"id": "printed", "structure": "", "options": {}}
        if watched.source is None
        else {"id": "own", "structure": "stack", "options": detail}
    )
    return replay_page(watched.name, {**page_settings(), "algorithms": [algorithm]}, recording)
