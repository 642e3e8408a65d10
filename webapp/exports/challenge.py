"""One small HTML file in which a maze can be walked, with no server."""

from webapp.core.json_text import Json
from webapp.core.link import write_link
from webapp.exports.single_file import single_file
from webapp.puzzles import checked_scene
from webapp.puzzles.maze.analysis import analyse
from webapp.puzzles.maze.plan import plan_in, shape_only
from webapp.puzzles.maze.search import maze_in

_KEPT = ("title", "note", "look", "fog")


def challenge_file(fields: Json) -> str:
    maze = maze_in(fields)
    kept = {name: fields[name] for name in _KEPT if name in fields}
    plan = shape_only(plan_in(fields["maze"], maze))
    scene = checked_scene({"maze": {**vars(maze), "plan": plan}, "walk": True, **kept})
    analysis = analyse(maze, with_details=True)
    route = analysis["route"] if analysis["routes"] else None
    return single_file(
        "challenge.html",
        "challenge",
        title=scene.title,
        link=write_link(scene),
        settings={"scene": scene.as_json(), "route": route},
    )
