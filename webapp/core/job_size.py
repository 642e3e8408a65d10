"""Lets the server learn that a job is long before the job starts its long part.

Code that is about to do much work says how much, from the real sizes that it has found. On a
request's thread that ends the attempt, and the server gives the whole request to a worker.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

SHORT_JOB_STEPS = 25_000
"""A step is about the work of visiting one cell. This many take a few hundredths of a second."""

_only_short = ContextVar("only_short_jobs", default=False)


class LongJobError(Exception):
    pass


def expect_steps(steps: float) -> None:
    if steps > SHORT_JOB_STEPS and _only_short.get():
        raise LongJobError


@contextmanager
def only_short_jobs() -> Iterator[None]:
    token = _only_short.set(True)
    try:
        yield
    finally:
        _only_short.reset(token)
