"""Write a job's tasks in a form that Java can read with no library. `Arguments.java` reads it."""

import struct
from itertools import chain

from webapp.programs.job import Task
from webapp.programs.plain import Value, from_plain

_HEAD = struct.Struct(">ci")
_KINDS = {bool: b"b", int: b"i", float: b"f", str: b"s"}


def tasks_file(tasks: list[Task]) -> bytes:
    return _written([[from_plain(one.args), one.input, one.depth, one.steps] for one in tasks])


def _written(value: Value) -> bytes:
    if isinstance(value, list | tuple | set | frozenset | dict):
        is_map = isinstance(value, dict)
        items = list(chain(*value.items()) if isinstance(value, dict) else value)
        return _HEAD.pack(b"m" if is_map else b"l", len(items)) + b"".join(map(_written, items))
    text = str(value)
    if type(value) is float:
        text = text.replace("inf", "Infinity").replace("nan", "NaN")
    data = text.encode(errors="replace")
    return _HEAD.pack(_KINDS.get(type(value), b"n"), len(data)) + data
