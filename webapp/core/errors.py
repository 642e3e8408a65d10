"""The one error that bad input raises, wherever it comes from."""

import reprlib
from collections.abc import Iterable

from webapp.core.limits import LIMITS
from webapp.core.messages import Message, as_message

_STATUS_OF_CODE = {
    "cross_site": 403,
    "wrong_key": 403,
    "not_found": 404,
    "too_large": 413,
    "rate_limited": 429,
    "busy": 503,
    "unfinished": 503,
}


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


def refusal(code: str, template: str, **values: object) -> InputError:
    """Return an error whose message is translated."""
    return InputError(code, Message(template, **values))


def status_of(error: InputError) -> int:
    """The HTTP status of its reply."""
    return _STATUS_OF_CODE.get(error.code, 400)


def body_too_large() -> InputError:
    limit = LIMITS.body_bytes
    return refusal("too_large", "the request is over the limit of {limit:,} bytes", limit=limit)


_brief = reprlib.Repr()
_brief.maxlevel = 2


def quote(value: object) -> str:
    """Show a piece of input in a message, cut short however large it is."""
    return _brief.repr(value)


def wrong_value(
    name: str | Message, expected: Message, value: object, code: str = "wrong_type"
) -> InputError:
    values = {"name": name, "expected": expected, "given": quote(value)}
    return refusal(code, "{name} must be {expected}, not {given}", **values)


def no_such(kind: Message, name: object, choices: Iterable[str], code: str) -> InputError:
    values = {"kind": kind, "name": quote(name), "choices": ", ".join(choices)}
    return refusal(code, "there is no {kind} {name}; choose from {choices}", **values)
