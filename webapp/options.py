"""The settings of a search. Each is described once: its default and the values it takes."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from webapp.errors import no_such, wrong_value
from webapp.limits import LIMITS
from webapp.words import Words

Options = Mapping[str, Any]

STEPS = {"D": (1, 0), "R": (0, 1), "L": (0, -1), "U": (-1, 0)}

NO_MARK = "no-mark"
NO_BASE_CASE = "no-base-case"
IGNORE_RESULT = "ignore-result"


@dataclass(frozen=True)
class Option:
    default: object
    expects: Words
    accepts: Callable[[Any], bool]
    choices: tuple[object, ...] = ()


def _one_of(*choices: object, default: object = None, expects: Words | None = None) -> Option:
    """The default is the first choice, unless another is named."""
    *others, last = map(json.dumps, choices)
    return Option(
        choices[0] if default is None else default,
        expects or Words("{others} or {last}", others=", ".join(others), last=last),
        # Python holds that 1 == True == 1.0, so the types must match too.
        lambda value: any(type(value) is type(choice) and value == choice for choice in choices),
        choices,
    )


def _is_order(value: object) -> bool:
    return isinstance(value, str) and len(value) == len(STEPS) and set(value) == set(STEPS)


def _whole_numbers(least: float, most: float) -> Words:
    return Words("a whole number from {least:,} to {most:,}", least=least, most=most)


def _number(default: float, least: float, most: float, whole: bool = False) -> Option:
    kinds = (int,) if whole else (int, float)
    return Option(
        default,
        _whole_numbers(least, most)
        if whole
        else Words("a number from {least:,} to {most:,}", least=least, most=most),
        lambda value: type(value) in kinds and least <= value <= most,
    )


_SWITCH = _one_of(True, False, default=False)

MAZE_OPTIONS = {
    "order": Option("DRLU", Words("the letters D, R, L and U, once each"), _is_order),
    "diagonal": _SWITCH,
    "detail": _one_of("moves", "calls"),
    "mistake": _one_of("none", NO_MARK, NO_BASE_CASE, IGNORE_RESULT),
    "heuristic": _one_of("auto", "manhattan", "octile", "euclidean", "chebyshev"),
    "weight": _number(1, 0, 100),
    "hand": _one_of("left", "right"),
}
GENERATOR_OPTIONS = {
    "rows": _number(21, 1, LIMITS.side, whole=True),
    "cols": _number(21, 1, LIMITS.side, whole=True),
    "seed": _number(0, 0, 2**53 - 1, whole=True),  # JavaScript holds no larger whole number.
    "loops": _number(0, 0, 1),
}
QUEENS_OPTIONS = {
    "n": _one_of(*range(1, LIMITS.queens + 1), default=8, expects=_whole_numbers(1, LIMITS.queens)),
    "all": _SWITCH,
}


def options_in(fields: Mapping[str, object], known: Mapping[str, Option]) -> Options:
    """Pick the options out of a scene, which may hold any other fields."""
    return {name: fields[name] for name in known if name in fields}


def checked_options(given: Options, known: Mapping[str, Option]) -> Options:
    """Every known option's value: the given one, or else its default."""
    for name, value in given.items():
        if name not in known:
            raise no_such(Words("option"), name, known, "unknown_option")
        if not known[name].accepts(value):
            raise wrong_value(name, known[name].expects, value, "bad_option")
    return {name: given.get(name, option.default) for name, option in known.items()}


def describe_options(options: Mapping[str, Option]) -> dict[str, Any]:
    return {
        name: {"default": option.default, "choices": option.choices}
        for name, option in options.items()
    }
