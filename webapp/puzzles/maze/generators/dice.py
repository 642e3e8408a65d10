"""Chance that a seed repeats on every version of Python."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Python promises a stable sequence only for `random()`, so all else is built on that."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def below(self, bound: int) -> int:
        return int(self._random() * bound)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def take(self, items: list[T]) -> T:
        """Remove any one item, at the same small cost however many there are."""
        index = self.below(len(items))
        items[index], items[-1] = items[-1], items[index]
        return items.pop()

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [self.take(left) for _ in range(len(left))]
