"""Turn the bytes of a file into a scene, saying how they were read. docs/files.md has the rules."""

from dataclasses import dataclass, replace

from webapp.core.errors import InputError
from webapp.core.job_size import expect_steps
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.maze import Maze
from webapp.core.messages import ENGLISH, LANGUAGES, Message
from webapp.core.scene import Scene
from webapp.puzzles import checked_scene
from webapp.puzzles.maze import MazePuzzle
from webapp.readers.characters import read_symbols
from webapp.readers.coded_walls import read_hex, read_pyamaze
from webapp.readers.declarations import mentions_start, take_declarations
from webapp.readers.drawn_walls import read_lines_of_walls, read_underscores
from webapp.readers.literals import read_literal
from webapp.readers.markers import maze_of
from webapp.readers.moving_ai import read_moving_ai
from webapp.readers.own import SceneBehind, embedded_scene, saved_scene, short_linked_scene
from webapp.readers.reading import GOAL, START, Hints, Reader, Reading, doubt, picture_kind
from webapp.readers.text import blocks_in, decoded, lines_of

# These find their own way past titles and comments.
WHOLE_TEXT_READERS: list[Reader] = [read_moving_ai, read_pyamaze, read_hex, read_literal]
# These are given one block of lines with no prose in it. The last takes whatever is left.
BLOCK_READERS: list[Reader] = [read_underscores, read_lines_of_walls, read_symbols]

_WALLS_ONLY = str.maketrans("SG", "..")


@dataclass(frozen=True)
class Imported:
    scene: Scene
    format: str
    notes: list[Message]

    @property
    def maze(self) -> Maze | None:
        puzzle = self.scene.puzzle
        return puzzle.maze if isinstance(puzzle, MazePuzzle) else None

    def as_json(self) -> dict[str, object]:
        """The reply of `POST /api/import`."""
        said = {language: [note.said_in(language) for note in self.notes] for language in LANGUAGES}
        is_only_maze = self.maze and self.format != "scene"
        return {
            "maze": self.maze,
            "format": self.format,
            "notes": said.pop(ENGLISH),
            "scene": {"maze": self.maze} if is_only_maze else self.scene.as_json(),
            "translations": said,
        }


def read_file(
    data: bytes, hints: Hints | None = None, scene_behind: SceneBehind | None = None
) -> Imported:
    if len(data) > LIMITS.body_bytes:
        raise InputError(
            "too_large",
            Message("the file is over the limit of {limit:,} bytes", limit=LIMITS.body_bytes),
        )
    hints = hints or Hints()
    if picture_kind(data):
        return _read_picture(data, hints)
    text = decoded(data)
    if scene := saved_scene(text) or embedded_scene(text) or short_linked_scene(text, scene_behind):
        return _as_saved(scene, hints)
    lines, hints = take_declarations(lines_of(text), hints)
    reading = _read_text(lines, hints)
    if (
        hints.start is None
        and mentions_start(lines)
        and not any(START in row for row in reading.rows)
    ):
        reading.notes.append(
            Message("The file speaks of a start in a form that could not be read.")
        )
    return _as_read(reading, hints)


def _read_picture(data: bytes, hints: Hints) -> Imported:
    from webapp.readers.pictures import open_picture, read_picture  # Only this needs Pillow.

    with open_picture(data) as picture:
        labels = [picture.info.get(name, "") for name in ("comment", "Mazetrace")]
        if scene := embedded_scene(str(labels)):
            return _as_saved(scene, hints)
        return _as_read(read_picture(picture, hints), replace(hints, swap=False))


def _read_text(lines: list[str], hints: Hints) -> Reading:
    if reading := _first_reading(WHOLE_TEXT_READERS, lines, hints):
        return reading
    blocks, notes = blocks_in(lines)
    if len(blocks) > LIMITS.file_grids:
        raise doubt(
            Message(
                "there are {count:,} grids here, with words between; keep one", count=len(blocks)
            )
        )
    # Readers fill out short lines, so a few bytes can stand for a large area.
    expect_steps(
        sum(len(block) * max(len(line.expandtabs()) for line in block) for block in blocks)
    )
    earlier = replace(hints, only_walls=True)
    readings = [
        found
        for block in blocks
        if (
            found := _first_reading(BLOCK_READERS, block, hints if block is blocks[-1] else earlier)
        )
    ]
    if not readings:
        raise InputError(
            "no_maze", Message("there is no grid of cells here, only words or nothing at all")
        )
    # A program often prints its map before the search and again after it.
    if len({tuple(row.translate(_WALLS_ONLY) for row in reading.rows) for reading in readings}) > 1:
        raise doubt(
            Message(
                "there are {count:,} different grids here, with words between; keep one",
                count=len(readings),
            )
        )
    readings[-1].notes += notes
    return readings[-1]


def _first_reading(readers: list[Reader], lines: list[str], hints: Hints) -> Reading | None:
    return next((reading for reader in readers if (reading := reader(lines, hints))), None)


def _as_read(reading: Reading, hints: Hints) -> Imported:
    return Imported(Scene(MazePuzzle(maze_of(reading, hints))), reading.format, reading.notes)


def _as_saved(fields: Json, hints: Hints) -> Imported:
    scene = checked_scene(fields)
    if isinstance(scene.puzzle, MazePuzzle) and (hints.swap or hints.start or hints.goals):
        maze = scene.puzzle.maze
        markers = replace(hints, start=hints.start or maze.start, goals=hints.goals or maze.goals)
        reading = Reading("scene", list(maze.grid))
        for position in (maze.start, *maze.goals) if hints.swap else ():
            reading.mark(position, GOAL)  # So that the swap leaves these cells open.
        scene = replace(scene, puzzle=replace(scene.puzzle, maze=maze_of(reading, markers)))
    return Imported(scene, "scene", [])
