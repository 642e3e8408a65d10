"""A trace is what an algorithm did, event by event. docs/api.md lists the letters."""

from typing import Any

Trace = dict[str, Any]
"""Columns of equal length: `ops` (a letter an event), `cells` (row * cols + col), and so on."""

VISIT = "v"
DEAD_END = "d"


class Recorder:
    """Collects the events of one run."""

    def __init__(self) -> None:
        self._ops: list[str] = []
        self._cells: list[int] = []

    def record(self, op: str, cell: int) -> None:
        self._ops.append(op)
        self._cells.append(cell)

    def count(self, op: str) -> int:
        return self._ops.count(op)

    def trace(self) -> Trace:
        return {"ops": "".join(self._ops), "cells": self._cells}
