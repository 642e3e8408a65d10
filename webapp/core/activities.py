"""A scene's fields that belong to an activity. The server only checks them and passes them on."""

from collections.abc import Callable

from webapp.core.limits import LIMITS

ACTIVITY_FIELDS: dict[str, Callable[[object], bool]] = {
    "predict": lambda value: value is True,
    "exercise": lambda value: isinstance(value, dict),
    "walk": lambda value: value is True,
    "shortest": lambda value: type(value) is int and 0 <= value <= LIMITS.cells,
    "fog": lambda value: value is True,
    "lesson": lambda value: isinstance(value, str) and len(value) <= LIMITS.title_characters,
}
"""For each field, whether a value is worth keeping."""
