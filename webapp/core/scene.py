"""A scene is a puzzle, with the words and the step to show. A link or a saved file holds one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from webapp.core.activities import ACTIVITY_FIELDS
from webapp.core.errors import refusal, wrong_value
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.core.puzzle import Puzzle


@dataclass(frozen=True)
class Scene:
    puzzle: Puzzle
    title: str = ""
    note: str = ""
    activities: Mapping[str, object] = field(default_factory=dict)
    step: int | Literal["end"] = 0

    @classmethod
    def from_json(cls, fields: Json, kind: type[Puzzle]) -> Self:
        return cls(
            kind.from_json(fields),
            checked_text(fields.get("title", ""), Message("title"), LIMITS.title_characters),
            checked_text(fields.get("note", ""), Message("note"), LIMITS.note_characters),
            {
                name: fields[name]
                for name, fits in ACTIVITY_FIELDS.items()
                if fits(fields.get(name))
            },
            _checked_step(fields.get("step", 0)),
        )

    def as_json(self) -> Json:
        """The standard form. Two ways of writing the same scene give the same one."""
        optional = {"title": self.title, "note": self.note, "step": self.step}
        given = {name: value for name, value in optional.items() if value}
        return {**self.puzzle.as_json(), **self.activities, **given}


def checked_text(text: object, name: Message, limit: int) -> str:
    if not isinstance(text, str):
        raise wrong_value(name, Message("text"), text)
    if len(text) > limit:
        raise refusal(
            "too_large",
            "the {name} has {count:,} characters; the limit is {limit:,}",
            name=name,
            count=len(text),
            limit=limit,
        )
    return text


def _checked_step(step: object) -> int | Literal["end"]:
    if step == "end":
        return "end"
    if type(step) is int and 0 <= step < 2**53:
        return step
    raise wrong_value("step", Message('a whole number or "end"'), step)
