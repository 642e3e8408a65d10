"""Values as plain data: JSON that keeps the types which matter to a grade.

Exercises store their cases in this form, and results leave a student's process in it. So no
method of a student's object, such as `__eq__`, ever takes part in a comparison.
"""

import math
import numbers
from array import array
from collections import UserList, deque
from collections.abc import Iterator, Mapping, MappingView
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any

from webapp.core.limits import LIMITS

Value = Any
"""A program may index with anything, and store anything."""
Plain = Any
"""JSON. An object with one key that begins with `$` stands for a value that JSON does not have."""

_EXACT_IN_JAVASCRIPT = 2**53
_MOST_BITS = 14_000
"""Python refuses to write the digits of a number that is a little longer."""
_MOST_ITEMS = 5 * LIMITS.cells
_DEEPEST = 100
_LONGEST_TEXT = 120


class Unknown:
    """A value that has no plain form. It equals nothing."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return f"<{self._name}>"


class _TooLargeError(Exception):
    pass


def as_plain(value: Value, uses_up: bool = True) -> Plain:
    """Return the plain form. An iterator becomes a list, if it may be used up."""
    try:
        return _Encoder(uses_up).encode(value, _DEEPEST)
    except (_TooLargeError, OverflowError):
        return {"$unknown": f"{type(value).__name__}, too large or inside itself"}


class _Encoder:
    def __init__(self, uses_up: bool) -> None:
        self._room = _MOST_ITEMS
        self._like_lists = (list, UserList, array, deque, range, MappingView, *[Iterator] * uses_up)

    def encode(self, value: Value, depth: int) -> Plain:
        kind = type(value)
        if value is None or kind is bool:
            return value
        if issubclass(kind, str):
            self._spend(str.__len__(value) // 4)
            return str.__str__(value)
        if kind.__module__ == "numpy" and hasattr(value, "tolist"):
            return self.encode(value.tolist(), depth)
        if issubclass(kind, numbers.Real | Decimal):
            return _number(value)
        if issubclass(kind, Mapping):
            pairs = self._items(map(list, value.items()), depth)
            is_json = all(type(key) is str and not key.startswith("$") for key, _ in pairs)
            return dict(pairs) if is_json else {"$dict": pairs}
        if issubclass(kind, self._like_lists):
            return self._items(iter(value), depth)
        if issubclass(kind, tuple | set | frozenset):
            tag = "$tuple" if issubclass(kind, tuple) else "$set"
            return {tag: self._items(iter(value), depth)}
        return {"$unknown": kind.__name__}

    def _items(self, items: Iterator[Value], depth: int) -> list[Plain]:
        listed = list(islice(items, self._room + 1))
        self._spend(len(listed) if depth else _MOST_ITEMS + 1)
        if all(type(item) is int and abs(item) < _EXACT_IN_JAVASCRIPT for item in listed):
            return listed
        return [self.encode(item, depth - 1) for item in listed]

    def _spend(self, items: int) -> None:
        self._room -= items
        if self._room < 0:
            raise _TooLargeError


def _number(value: Value) -> Plain:
    """JavaScript would round a long whole number, and would write 2.0 as 2."""
    is_exact = type(value) is Fraction or (type(value) is Decimal and value.is_finite())
    if issubclass(type(value), int) or (is_exact and value == int(value)):
        whole = int(value) if is_exact else int.__index__(value) + 0
        if whole.bit_length() > _MOST_BITS:
            return {"$unknown": "int, too large"}
        return whole if abs(whole) < _EXACT_IN_JAVASCRIPT else {"$int": str(whole)}
    real = float(value)
    return real if math.isfinite(real) and not real.is_integer() else {"$float": repr(real)}


def from_plain(plain: Plain) -> Value:
    """Return a new value. Data that is not in this form raises ValueError or TypeError."""
    if type(plain) is list:
        return [item if type(item) is int else from_plain(item) for item in plain]
    if type(plain) is not dict:
        return plain
    if not any(key.startswith("$") for key in plain):
        return {key: from_plain(item) for key, item in plain.items()}
    [(tag, content)] = plain.items()
    if type(content) is str and tag in ("$int", "$float", "$unknown"):
        return {"$int": int, "$float": float, "$unknown": Unknown}[tag](content)
    if type(content) is not list or tag not in ("$tuple", "$set", "$dict"):
        raise ValueError(tag)
    items = from_plain(content)
    if tag == "$dict":
        return {_hashable(key): item for key, item in items}
    return tuple(items) if tag == "$tuple" else set(map(_hashable, items))


def _hashable(value: Value) -> Value:
    if type(value) in (tuple, list):
        return tuple(map(_hashable, value))
    return frozenset(value) if type(value) is set else value


def written(plain: Plain) -> str:
    """Return the value as Python writes it, cut short if it is long."""
    return shortened(repr(from_plain(plain)))


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[: _LONGEST_TEXT - 20]}…{text[-20:]}"
