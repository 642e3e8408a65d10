"""Recursion as deep as memory allows.

A recursive function is written as a generator that says `answer = yield f(x)` where it would
say `answer = f(x)`. Its waiting calls then sit in a list, not on Python's own stack, which
holds about a thousand.
"""

from collections.abc import Generator
from typing import Any

Call = Generator["Call", Any, Any]


class CallStack:
    """Runs a recursion and counts its calls."""

    def __init__(self) -> None:
        self.calls = 0
        self.deepest = 0

    def run(self, first_call: Call) -> None:
        waiting = [first_call]
        self.calls = self.deepest = 1
        answer = None
        while waiting:
            try:
                waiting.append(waiting[-1].send(answer))
            except StopIteration as returned:
                waiting.pop()
                answer = returned.value
            else:
                answer = None
                self.calls += 1
                if len(waiting) > self.deepest:
                    self.deepest = len(waiting)
