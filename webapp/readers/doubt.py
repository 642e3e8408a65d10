"""What is said when a file can be read in several ways: the question, and how to answer it."""

import shlex
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from urllib.parse import urlencode

from webapp.core.errors import InputError
from webapp.core.json_text import Json
from webapp.core.maze import Maze
from webapp.core.messages import ENGLISH, LANGUAGES, Message
from webapp.readers.reading import named

Flags = list[tuple[str, str]]


def as_flags(flags: Flags) -> str:
    return " ".join(
        f"--{name}{'=' if value.startswith('-') else ' '}{shlex.quote(value)}"
        for name, value in flags
    )


def as_query(flags: Flags) -> str:
    return urlencode(flags, safe=",")


def notes_json(notes: list[Message]) -> Json:
    said = {language: [note.said_in(language) for note in notes] for language in LANGUAGES}
    return {"notes": said.pop(ENGLISH), "translations": said}


def joined_words(messages: list[Message]) -> Message:
    return reduce(lambda one, other: Message("{one} {other}", one=one, other=other), messages)


@dataclass(frozen=True)
class Choice:
    """A maze that the file may hold. `flags` give exactly this one."""

    maze: Maze
    format: str
    notes: list[Message]
    flags: Flags
    label: Message

    def as_json(self) -> Json:
        named = {"label": self.label.as_json(), "query": as_query(self.flags)}
        return {**named, "maze": self.maze, "format": self.format, **notes_json(self.notes)}


@dataclass(frozen=True)
class Doubt:
    """With no choices, there were too many to list, and the user must name the walls."""

    question: Message
    choices: tuple[Choice, ...] = ()

    def advice(self, spell: Callable[[Flags], str]) -> Message:
        answers = [
            Message("\n  {flags}  ({label})", flags=spell(choice.flags), label=choice.label)
            for choice in self.choices
        ]
        question, flag = self.question, spell([("wall", "CHARS")])
        if not answers:
            return Message("{question} Name the walls with {flag}", question=question, flag=flag)
        listed = joined_words(answers)
        return Message("{question} Add one of these:{answers}", question=question, answers=listed)

    def as_json(self) -> Json:
        return {**self.question.as_json(), "choices": [one.as_json() for one in self.choices]}


class DoubtError(InputError):
    """Its own message has the command line's flags, and its JSON has the API's."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__("ambiguous", doubt.advice(as_flags))
        self.doubt = doubt

    def as_json(self) -> dict[str, object]:
        words = self.doubt.advice(as_query).as_json()
        return {"code": self.code, **words, "doubt": self.doubt.as_json()}


def unknown_symbols(symbols: Iterable[str]) -> DoubtError:
    question = Message("What is wall and what is open among {symbols}?", symbols=named(symbols))
    return DoubtError(Doubt(question))
