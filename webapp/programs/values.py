"""Making sense of a student's values, without running any of their code."""

import math
import numbers
import operator
from collections import deque
from collections.abc import Mapping
from itertools import islice, pairwise

from webapp.core.maze import Position
from webapp.programs.spy import Grid, Row, Value

_MOST_ITEMS = 3
_LONGEST = 40
_BRACKETS: dict[type, str] = {
    tuple: "()",
    list: "[]",
    deque: "[]",
    set: "{}",
    frozenset: "{}",
    dict: "{}",
}
_NAMES_OF_GOALS = ("goal", "end", "target", "dest", "exit", "finish")


def brief(value: Value, depth: int = 2) -> str:
    kind = type(value)
    if kind is int and value.bit_length() > 64:
        return "…"
    if value is None or kind in (bool, int, float):
        return repr(value)
    if kind is str:
        return encodable(repr(value[:_LONGEST]))
    if kind is Grid or (kind is list and value and type(value[0]) is Row):
        return "grid"
    for container, brackets in _BRACKETS.items():
        if issubclass(kind, container):
            items = islice(value, _MOST_ITEMS + 1)
            shown = [brief(item, depth - 1) for item in items] if depth else ["…"]
            if len(shown) > _MOST_ITEMS:
                shown[-1] = "…"
            return ", ".join(shown).join(brackets)
    return str(value) if kind.__module__ == "numpy" and not value.shape else kind.__name__


def encodable(text: str) -> str:
    """Half of a surrogate pair cannot be written down."""
    return text.encode("utf-8", "replace").decode()


def as_position(value: Value) -> Position | None:
    if not isinstance(value, tuple | list) or isinstance(value, Row) or len(value) != 2:
        return None
    if not all(isinstance(n, numbers.Integral) and not isinstance(n, bool) for n in value):
        return None
    row, col = map(operator.index, value)
    return (row, col) if max(abs(row), abs(col)) < 2**31 else None


def cell_among(arguments: Mapping[str, Value]) -> Position | None:
    """The first pair of whole numbers, together or side by side, that is not called a goal."""
    values = [value for name, value in arguments.items() if not name.startswith(_NAMES_OF_GOALS)]
    for value, following in pairwise([*values, None]):
        if cell := as_position(value) or as_position((value, following)):
            return cell
    return None


def as_path(value: Value) -> list[Position] | None:
    """A list of cells, alone or in a pair such as `(True, path)`."""
    if isinstance(value, Grid) or not isinstance(value, list | tuple | deque) or not value:
        return None
    cells = [as_position(item) for item in value]
    if None not in cells:
        return [cell for cell in cells if cell]
    return next(filter(None, map(as_path, value)), None) if type(value) is tuple else None


def as_answer(value: Value) -> bool | None:
    """Yes for True, a path or a length; no for False, nothing or -1; or the first of a pair."""
    if as_path(value):
        return True
    if isinstance(value, numbers.Real) or type(value).__name__ in ("bool", "bool_"):
        return bool(0 < value < math.inf)
    if type(value) is tuple and len(value) == 2:
        return bool(as_answer(value[0]))
    return False if type(value) in _BRACKETS and not value else None
