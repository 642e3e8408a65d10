"""Decides how many connections may be open, and which one closes to make room for another."""

import asyncio
import selectors
import socket
import sys
import time
from collections import OrderedDict
from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from webapp.core.limits import LIMITS

_T = TypeVar("_T")

_SPARE_FILES = 64  # For the page's files, the database and the workers' pipes.
_SELECT_SOCKETS = 256  # Windows allows 512, and each one makes `select` slower.
_GRACE_SECONDS = 0.5  # Time for a crowd of new connections to send their requests.


def connections_allowed() -> int:
    """It first asks the system to allow more open files: macOS starts with 256."""
    files = LIMITS.connections + _SPARE_FILES
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < files:  # No limit is -1.
            with suppress(ValueError, OSError):
                soft_wanted = files if hard < 0 else min(files, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (soft_wanted, hard))
            files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        if issubclass(selectors.DefaultSelector, selectors.SelectSelector):
            files = min(files, _SELECT_SOCKETS)
    return max(files - _SPARE_FILES, files // 2)


class Admission:
    def __init__(self, places: int) -> None:
        self._places = places
        self._open: set[asyncio.Task[None]] = set()
        self._one_closed = asyncio.Event()
        # The connections that wait for their clients, the longest wait first.
        self._silent: OrderedDict[asyncio.Task[Any], None] = OrderedDict()
        self._crowded_since: float | None = None
        self.held_bytes = 0
        """The total size of the requests that are in memory."""

    def admit(self, exchange: Coroutine[None, None, None], connection: socket.socket) -> None:
        def close(task: asyncio.Task[None]) -> None:
            connection.close()
            self._open.remove(task)
            self._one_closed.set()

        task = asyncio.create_task(exchange)
        task.add_done_callback(close)
        self._open.add(task)

    async def make_room(self) -> None:
        """Return when there is a free place. Until then, new clients wait in the system's queue.

        If silent connections have filled most of the places for a while, the oldest one closes.
        """
        while len(self._open) >= self._places:
            since = self._crowded_since
            if since is not None and time.monotonic() - since > _GRACE_SECONDS:
                next(iter(self._silent)).cancel()
            self._one_closed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_GRACE_SECONDS / 10):
                    await self._one_closed.wait()

    async def wait_for_client(self, transfer: Awaitable[_T]) -> _T:
        """Wait for a client to send or take some bytes. Meanwhile it counts as silent."""
        task = asyncio.current_task()
        assert task
        self._silent[task] = None
        if self._crowded_since is None and self._is_crowded():
            self._crowded_since = time.monotonic()
        try:
            async with asyncio.timeout(LIMITS.silent_seconds):
                return await transfer
        finally:
            del self._silent[task]
            if not self._is_crowded():
                self._crowded_since = None

    def _is_crowded(self) -> bool:
        return len(self._silent) > self._places / 2
