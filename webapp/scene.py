"""A scene is one JSON object: a puzzle, an algorithm and its options. A solve request is one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import msgspec

from webapp.errors import InputError, quote, wrong_value
from webapp.generators import checked_generator
from webapp.limits import LIMITS
from webapp.maze import Maze
from webapp.options import (
    GENERATOR_OPTIONS,
    MAZE_OPTIONS,
    QUEENS_OPTIONS,
    Option,
    Options,
    checked_options,
    options_in,
)
from webapp.queens import QUEENS
from webapp.solvers import DEFAULT_ALGORITHM, Result, prepare, solve
from webapp.words import Words

Fields = dict[str, Any]

_TEXTS = ((Words("title"), LIMITS.title_characters), (Words("note"), LIMITS.note_characters))


def decode_object(text: bytes | str) -> Fields:
    """Decode JSON that must be an object."""
    try:
        value = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(
            "bad_json", Words("this is not valid JSON: {error}", error=error)
        ) from None
    except RecursionError:
        raise _too_deep() from None
    _check_nesting(value)
    if not isinstance(value, dict):
        raise InputError(
            "wrong_type", Words("expected a JSON object, not {value}", value=quote(value))
        )
    return value


def _check_nesting(value: object) -> None:
    level = [value]
    for _ in range(LIMITS.nesting):
        containers = (
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        )
        level = [
            inner
            for container in containers
            for inner in container
            if isinstance(inner, dict | list)
        ]
        if not level:
            return
    raise _too_deep()


def _too_deep() -> InputError:
    words = Words(
        "the JSON is nested too deeply; the limit is {limit} levels", limit=LIMITS.nesting
    )
    return InputError("bad_json", words)


@dataclass(frozen=True)
class Scene:
    """The part of a scene that one search of a maze needs."""

    maze: Maze
    algorithm: str
    options: Options

    @classmethod
    def from_json(cls, fields: Fields) -> Self:
        if "maze" not in fields:
            raise InputError("missing_field", Words('the field "maze" is missing'))
        return cls(
            maze=Maze.from_json(fields["maze"]),
            algorithm=fields.get("algorithm", DEFAULT_ALGORITHM),
            options=options_in(fields, MAZE_OPTIONS),
        )

    def solve(self) -> Result:
        return solve(self.maze, self.algorithm, **self.options)


def checked_scene(fields: Fields) -> Fields:
    """Check a whole scene, and put it in its one standard form: no unknown fields, no defaults."""
    if fields.get("algorithm") == QUEENS:
        n = checked_options(options_in(fields, QUEENS_OPTIONS), QUEENS_OPTIONS)["n"]
        scene = {"algorithm": QUEENS, **_unusual(fields, QUEENS_OPTIONS), "n": n}
    else:
        maze = Scene.from_json(fields).maze
        scene = {"maze": vars(maze), **_settings(fields), **_display(fields)}
    for name, limit in _TEXTS:
        if not isinstance(words := fields.get(str(name), ""), str):
            raise wrong_value(name, Words("text"), words)
        if len(words) > limit:
            raise InputError(
                "too_large",
                Words(
                    "the {name} has {count:,} characters; the limit is {limit:,}",
                    name=name,
                    count=len(words),
                    limit=limit,
                ),
            )
        scene |= {str(name): words} if words else {}
    if fields.get("predict") is True:
        scene["predict"] = True
    if isinstance(lesson := fields.get("lesson"), str) and len(lesson) <= LIMITS.title_characters:
        scene["lesson"] = lesson
    step = fields.get("step", 0)
    if step != "end" and not (type(step) is int and 0 <= step < 2**53):
        raise wrong_value("step", Words('a whole number or "end"'), step)
    return scene | ({"step": step} if step else {})


def panes_of(scene: Fields) -> list[Fields]:
    """A scene for each search or building that a checked scene shows."""
    if "compare" not in scene or "building" in scene:
        return [scene]
    return [{"maze": scene["maze"], **settings} for settings in scene["compare"]]


def _unusual(fields: Fields, known: Mapping[str, Option]) -> Fields:
    settings = checked_options(options_in(fields, known), known)
    return {name: value for name, value in settings.items() if value != known[name].default}


def _settings(fields: Fields) -> Fields:
    algorithm, _ = prepare(fields.get("algorithm", DEFAULT_ALGORITHM), {})
    return {"algorithm": algorithm.id, **_unusual(fields, MAZE_OPTIONS)}


def _display(fields: Fields) -> Fields:
    display: Fields = {"look": "thin"} if fields.get("look") == "thin" else {}
    if (panes := fields.get("compare")) is not None:
        if not (
            isinstance(panes, list)
            and 2 <= len(panes) <= LIMITS.panes
            and all(isinstance(p, dict) for p in panes)
        ):
            raise wrong_value("compare", Words("two to four objects"), panes)
        display["compare"] = [_settings(pane) for pane in panes]
    if (recipe := fields.get("building")) is not None:
        if not isinstance(recipe, dict):
            raise wrong_value("building", Words("an object"), recipe)
        settings = checked_options(options_in(recipe, GENERATOR_OPTIONS), GENERATOR_OPTIONS)
        generator = checked_generator(recipe.get("generator"))
        display["building"] = {
            "generator": generator,
            "seed": settings["seed"],
            "loops": settings["loops"],
        }
    return display
