"""The settings of a search. Each is described once: its default and the values it takes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from webapp.errors import InputError, quote

Options = Mapping[str, Any]

STEPS = {"D": (1, 0), "R": (0, 1), "L": (0, -1), "U": (-1, 0)}


@dataclass(frozen=True)
class Option:
    default: object
    expects: str
    accepts: Callable[[object], bool]


def _is_order(value: object) -> bool:
    return isinstance(value, str) and len(value) == len(STEPS) and set(value) == set(STEPS)


OPTIONS = {
    "order": Option("DRLU", "the letters D, R, L and U, once each", _is_order),
    "diagonal": Option(False, "true or false", lambda value: isinstance(value, bool)),
}


def checked_options(given: Options) -> Options:
    """Every option's value: the given one, or else its default."""
    for name, value in given.items():
        if name not in OPTIONS:
            raise InputError(
                "unknown_option",
                f"there is no option {quote(name)}; choose from {', '.join(OPTIONS)}",
            )
        if not OPTIONS[name].accepts(value):
            raise InputError(
                "bad_option", f"{name} must be {OPTIONS[name].expects}, not {quote(value)}"
            )
    return {name: given.get(name, option.default) for name, option in OPTIONS.items()}
