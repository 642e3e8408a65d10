"""Lets one thread at a time use a database, without letting a locked one hold up every thread."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STUCK_SECONDS = 1
_RETRY_SECONDS = 0.02


class Turns:
    def __init__(self, refusal: Callable[[], Exception]) -> None:
        self._refusal = refusal
        self._lock = threading.Lock()
        self._began = time.monotonic()

    @contextmanager
    def take(self) -> Iterator[None]:
        """If the thread that has the turn is stuck, the others give up and can do other work."""
        while not self._lock.acquire(timeout=_RETRY_SECONDS):
            if time.monotonic() - self._began > _STUCK_SECONDS:
                raise self._refusal()
        self._began = time.monotonic()
        try:
            yield
        finally:
            self._lock.release()
