"""A list of lists that tells of each cell that is read or written."""

import operator
from collections.abc import Iterable
from typing import Any, Protocol, Self

Value = Any
"""A student may index with anything, and store anything."""


class Witness(Protocol):
    def touched(self, row: int, col: int, value: object, writes: bool) -> None: ...

    def strayed(self, row: int, col: int | None) -> None:
        """An index is negative or too large. `col` is None if the row already is."""


class Row(list[Value]):
    """A copy is watched too, as many solvers mark a copy."""

    def __init__(self, cells: Iterable[Value], number: int, witness: Witness) -> None:
        super().__init__(cells)
        self._number, self._witness = number, witness

    def __getitem__(self, index: Value) -> Value:
        if isinstance(index, slice):
            return self.copy() if index == slice(None) else super().__getitem__(index)
        col = self._checked(index)
        value = super().__getitem__(col)
        self._witness.touched(self._number, col, value, writes=False)
        return value

    def __setitem__(self, index: Value, value: Value) -> None:
        if isinstance(index, slice):
            return super().__setitem__(index, value)
        col = self._checked(index)
        super().__setitem__(col, value)
        return self._witness.touched(self._number, col, value, writes=True)

    def copy(self) -> Self:
        return type(self)(self, self._number, self._witness)

    def __deepcopy__(self, _memo: object) -> Self:
        return self.copy()

    __copy__ = copy

    def _checked(self, index: Value) -> int:
        if not hasattr(index, "__index__"):
            super().__getitem__(index)  # Raises the error that a plain list would.
        col = operator.index(index)
        if not 0 <= col < len(self):
            self._witness.strayed(self._number, col)
        return col + len(self) if -len(self) <= col < 0 else col


class Grid(list[Value]):
    def __init__(self, rows: Iterable[Iterable[int]], witness: Witness) -> None:
        super().__init__(Row(cells, number, witness) for number, cells in enumerate(rows))
        self._witness = witness

    def __getitem__(self, index: Value) -> Value:
        if isinstance(index, int) and not 0 <= index < len(self):
            self._witness.strayed(index, None)
        return super().__getitem__(index)

    def __deepcopy__(self, _memo: object) -> Self:
        return type(self)(self, self._witness)
