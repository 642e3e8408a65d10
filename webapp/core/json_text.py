"""Reading and writing JSON, with a clear error for text that is not JSON."""

import json
from collections.abc import Callable
from typing import Any, NoReturn

from webapp.core.errors import InputError, quote, refusal
from webapp.core.limits import LIMITS
from webapp.core.messages import Message

Json = dict[str, Any]
"""A JSON object that has not been checked, or that is ready to be sent."""


def encode(value: object) -> str:
    """A dataclass is written as an object of its fields."""
    return json.dumps(value, default=vars, ensure_ascii=False, separators=(",", ":"))


def _decode(text: bytes | str) -> object:
    value = json.loads(text, parse_constant=_refuse_constant)
    encode(value).encode()  # Fails on half of a character, which `json` lets through.
    return value


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")


def decode_object(text: bytes | str, decode: Callable[[Any], object] = _decode) -> Json:
    """Decode JSON that must be an object. The server passes a faster `decode`."""
    try:
        value = decode(text)
    except ValueError:
        raise InputError("bad_json", _mistake_in(text)) from None
    except RecursionError:
        raise _too_deep() from None
    _check_nesting(value)
    if not isinstance(value, dict):
        raise refusal("wrong_type", "expected a JSON object, not {value}", value=quote(value))
    return value


def _mistake_in(text: bytes | str) -> Message:
    """A parser's own message is only in English, so this takes only its place."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(error.doc.rstrip()):
            return Message("this is not valid JSON: it ends too soon")
        return Message(
            "this is not valid JSON: there is a mistake in line {line:,}, at or before {rest}",
            line=error.lineno,
            rest=quote(error.doc[error.pos : error.pos + 20]),
        )
    except (ValueError, RecursionError):
        pass
    return Message(
        "this is not valid JSON: it has a character or a number that JSON does not allow"
    )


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
    return refusal(
        "bad_json",
        "the JSON is nested too deeply; the limit is {limit} levels",
        limit=LIMITS.nesting,
    )
