"""Make sense of a program's values, without running any of its code."""

from collections import deque
from enum import Enum
from itertools import chain, islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from webapp.core.maze import Position
from webapp.programs.plain import Value

SCALARS = frozenset({int, bool, str, float, type(None)})
DEFINITIONS = (type, ModuleType, FunctionType, BuiltinFunctionType, MethodType)
MOST_ITEMS = 8
_LONGEST = 48
_BRACKETS: dict[Any, str] = {
    tuple: "()",
    list: "[]",
    deque: "[]",
    set: "{}",
    frozenset: "{}",
    dict: "{}",
}


def is_array(value: Value) -> bool:
    return type(value).__name__ == "ndarray" and type(value).__module__ == "numpy"


def plain(value: Value) -> Value:
    """The Python value inside a numpy number or a member of an enum."""
    kind = type(value)
    if issubclass(kind, Enum):
        return value._value_
    is_numpy_number = kind.__module__ == "numpy" and getattr(value, "shape", None) == ()
    return value.item() if is_numpy_number else value


def is_cell(value: Value) -> bool:
    """Whether a grid may hold it."""
    value = value if type(value) in SCALARS else plain(value)
    return type(value) in SCALARS and (type(value) is not str or len(value) <= 3)


def brief(value: Value, depth: int = 2) -> str:
    kind = type(value)
    if kind is str:
        return repr(value) if len(value) <= _LONGEST else f"{value[:_LONGEST]!r}…"
    if kind in SCALARS:
        return "…" if kind is int and value.bit_length() > 160 else repr(value)
    for container in (kind,) if kind in _BRACKETS else _BRACKETS:
        if issubclass(kind, container):
            return _brief_items(value, container, depth)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if issubclass(kind, DEFINITIONS):
        return str((value if kind in (FunctionType, type) else kind).__name__)
    if type(inner := plain(value)) in SCALARS:
        return brief(inner)
    return _brief_object(value) if depth == 2 else kind.__name__


def _brief_items(value: Value, container: Value, depth: int) -> str:
    count = container.__len__(value)
    if (
        depth
        and count
        and container is not dict
        and (words := _brief_numbers(value, container, count))
    ):
        return words.join(_BRACKETS[container])
    if container is dict:
        pairs = [*islice(dict.items(value), 3 if depth else 0)]
        shown = [f"{brief(key, depth - 1)}: {brief(item, depth - 1)}" for key, item in pairs]
    else:
        items = [*islice(container.__iter__(value), MOST_ITEMS if depth else 0)]
        shown = [brief(item, depth - 1) for item in items]
    while len(words := ", ".join(shown)) > _LONGEST and len(shown) > 1:
        shown.pop()
    if len(shown) < count:
        words += ", …" if shown else "…"
    return "set()" if container is set and not count else words.join(_BRACKETS[container])


def _brief_numbers(value: Value, container: Value, count: int) -> str:
    """The usual case, and much quicker: whole numbers or tuples of them. Else empty."""
    items = [*islice(container.__iter__(value), MOST_ITEMS)]
    kinds = {*map(type, items)}
    if are_tuples := kinds == {tuple}:
        del items[4:]
        kinds = {*map(type, islice(chain(*items), 16))}
    if kinds != {int} or (are_tuples and max(map(len, items)) > 4):
        return ""
    try:
        words = repr(items)[1:-1]
    except ValueError:  # A number has too many digits.
        return ""
    if len(words) <= _LONGEST:
        return words if count == len(items) else f"{words}, …"
    start, end, _ = words[:_LONGEST].rpartition("), " if are_tuples else ", ")
    return start and f"{start}{end}…"


def _brief_object(value: Value) -> str:
    try:
        fields = [*islice(object.__getattribute__(value, "__dict__").items(), 4)]
    except AttributeError:
        fields = []
    shown = [f"{name}={brief(item)}" for name, item in fields if type(item) in SCALARS][:3]
    more = ", …" if len(shown) < len(fields) else ""
    return type(value).__name__ + (f"({', '.join(shown)}{more})" if shown else "")


def as_position(value: Value) -> Position | None:
    kind = type(value)
    if kind is tuple and len(value) == 2:  # The usual case, and much quicker.
        row, col = value
        if type(row) is int and type(col) is int and 0 <= row < 2**31 and 0 <= col < 2**31:
            return row, col
    container: Value = tuple if issubclass(kind, tuple) else list
    if not issubclass(kind, container) or container.__len__(value) != 2:
        return None
    row, col = container.__iter__(value)
    if type(row) is not int or type(col) is not int:
        row, col = plain(row), plain(col)
    is_whole = type(row) is int and type(col) is int
    return (row, col) if is_whole and -(2**31) < row < 2**31 and -(2**31) < col < 2**31 else None


def as_entry(value: Value) -> Position | None:
    """A position, or an entry of a queue that begins with one, such as (row, col, distance)."""
    is_longer = type(value) in (tuple, list) and len(value) == 3
    return as_position(value[:2] if is_longer else value)


def is_falsy(value: Value) -> bool:
    """Only built-in values are asked, because another could run the program's code."""
    value = value if type(value) in SCALARS else plain(value)
    return (type(value) in SCALARS or type(value) in _BRACKETS) and not value
