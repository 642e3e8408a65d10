"""The one error that bad input raises, wherever it comes from."""

import reprlib
from collections.abc import Iterable

from webapp.core.messages import Message, as_message


class InputError(ValueError):
    """`code` is for programs; `message` names the cause and the place for people."""

    def __init__(self, code: str, message: str | Message) -> None:
        super().__init__(code, str(message))
        self.code = code
        self.message = str(message)
        self.words = as_message(message)

    def __str__(self) -> str:
        return self.message

    def as_json(self) -> dict[str, object]:
        return {"code": self.code, **self.words.as_json()}


_brief = reprlib.Repr()
_brief.maxlevel = 2


def quote(value: object) -> str:
    """Show a piece of input in a message, cut short however large it is."""
    return _brief.repr(value)


def wrong_value(
    name: str | Message, expected: Message, value: object, code: str = "wrong_type"
) -> InputError:
    given = quote(value)
    return InputError(
        code,
        Message(
            "{name} must be {expected}, not {given}", name=name, expected=expected, given=given
        ),
    )


def no_such(kind: Message, name: object, choices: Iterable[str], code: str) -> InputError:
    values = {"kind": kind, "name": quote(name), "choices": ", ".join(choices)}
    return InputError(code, Message("there is no {kind} {name}; choose from {choices}", **values))
