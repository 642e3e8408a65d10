"""Compare a program's values and lines with the expected ones."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from webapp.programs.plain import Value

ORDERS = EXACT, ANY, ANY_DEEP = "exact", "any", "any-deep"
_USUAL_TOLERANCE = 1e-6
_MOST_TO_PAIR = 1_000
_UNROUNDED = re.compile(r"\.\d{11}")
"""Nobody chose so many decimals, and the last ones depend on the order of the calculation."""


@dataclass(frozen=True)
class Comparison:
    order: str = EXACT
    """`any` frees the order of the outermost list, and `any-deep` that of the inner ones too."""
    tolerance: float | None = None
    """With none, values have the usual one, and a printed number must have just the same digits."""

    def are_same(self, given: Value, expected: Value) -> bool:
        """A tuple is as good as a list, and 3.0 as 3. True is not 1."""
        if isinstance(expected, dict):
            return (
                isinstance(given, dict)
                and given.keys() == expected.keys()
                and all(self._inner().are_same(given[key], expected[key]) for key in expected)
            )
        if isinstance(expected, list | tuple | set | frozenset):
            return self._are_same_items(given, expected)
        if _is_number(expected) and _is_number(given):
            return self._are_close(given, expected)
        return type(given) is type(expected) and given == expected

    def _are_same_items(self, given: Value, expected: Value) -> bool:
        is_free = self.order != EXACT or isinstance(expected, set | frozenset)
        if not isinstance(given, list | tuple | set | frozenset) or len(given) != len(expected):
            return False
        is_a_set, should_be_one = (isinstance(one, set | frozenset) for one in (given, expected))
        if self.order == EXACT and is_a_set != should_be_one:
            return False
        inner = self._inner()
        if is_free:
            given, expected = sorted(given, key=inner._key), sorted(expected, key=inner._key)
        if all(map(inner.are_same, given, expected)):
            return True
        return is_free and len(given) <= _MOST_TO_PAIR and inner._can_be_paired(given, expected)

    def _can_be_paired(self, given: list[Value], expected: list[Value]) -> bool:
        """Two floats that are nearly the same may have been sorted in different orders."""
        left = list(given)
        for wanted in expected:
            index = next((n for n, one in enumerate(left) if self.are_same(one, wanted)), None)
            if index is None:
                return False
            del left[index]
        return True

    def _are_close(self, given: float, expected: float) -> bool:
        if given == expected or type(given) is type(expected) is int:
            return given == expected
        # A whole number must be right in every digit, however long it is.
        tolerance = _USUAL_TOLERANCE if self.tolerance is None else self.tolerance
        share = 0 if type(expected) is int else tolerance
        try:
            is_close = math.isclose(given, expected, rel_tol=share, abs_tol=tolerance)
            is_rounded = type(expected) is int and abs(expected) > 2**53
            return (is_close and not is_rounded) or (math.isnan(given) and math.isnan(expected))
        except OverflowError:
            return False

    def _inner(self) -> "Comparison":
        return Comparison(EXACT, self.tolerance) if self.order == ANY else self

    def _key(self, value: Value) -> tuple[int, Value]:
        """Return something by which any two values can be sorted."""
        if _is_number(value):
            return 0, value
        if isinstance(value, dict):
            return 1, sorted(map(self._key, value.items()))
        if isinstance(value, list | tuple | set | frozenset):
            is_free = self.order != EXACT or isinstance(value, set | frozenset)
            arranged: Callable[[Value], Value] = sorted if is_free else list
            return 2, arranged(map(self._key, value))
        return 3, repr(value)

    def first_difference(self, given: str, expected: str) -> tuple[int, str | None, str | None]:
        """Return the number of the first line that differs, or 0, and that line of each.

        Spaces at the end of a line, and blank lines at the end, do not count.
        """
        ours, theirs = lines_of(given), lines_of(expected)
        if self.order != EXACT:
            ours, theirs = sorted(ours), sorted(theirs)
        for index in range(max(len(ours), len(theirs))):
            one, other = (lines[index] if index < len(lines) else None for lines in (ours, theirs))
            if one is None or other is None or not self._are_same_lines(one, other):
                return index + 1, one, other
        return 0, None, None

    def _are_same_lines(self, given: str, expected: str) -> bool:
        words, wanted = given.split(" "), expected.split(" ")
        return len(words) == len(wanted) and all(map(self._are_same_words, words, wanted))

    def _are_same_words(self, given: str, expected: str) -> bool:
        try:
            is_decimal = "." in expected.strip(".") and "." in given.strip(".")
            is_decimal &= self.tolerance is not None or bool(
                _UNROUNDED.search(f"{given} {expected}")
            )
            return given == expected or (
                is_decimal and self._are_close(float(given), float(expected))
            )
        except ValueError:
            return False


def lines_of(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().splitlines()]


def _is_number(value: Value) -> bool:
    return type(value) in (int, float)
