"""Gets each request's reply from the application, on a thread, or from a reply that still holds."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from wsgiref.types import WSGIApplication

from werkzeug.wrappers import Response

from webapp.core.limits import LIMITS
from webapp.web.responses import SAME_FOR_A_MOMENT

# A heavy request holds a thread while it waits for its worker.
_THREADS = 4 + LIMITS.heavy_at_once + LIMITS.heavy_waiting
# These wait for a database, so they have threads of their own.
_STORES = {("/api/links", "/m/", "/M/"): 2, ("/api/classes",): 1}
_KEY = ("REQUEST_METHOD", "PATH_INFO", "QUERY_STRING", "HTTP_HOST", "HTTP_ACCEPT_ENCODING")
_KEPT_REPLIES = 200
_MOMENT_SECONDS = 0.1


class Answers:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._threads = ThreadPoolExecutor(_THREADS)
        self._store_threads = {paths: ThreadPoolExecutor(n) for paths, n in _STORES.items()}
        # Most of a class's requests are for the page's files, or ask whether anything is new.
        self._kept: dict[tuple[str, ...], Response] = {}

    async def answer(self, environ: dict[str, Any]) -> Response:
        key, path = tuple(environ.get(name, "") for name in _KEY), environ["PATH_INFO"]
        if key in self._kept:
            return self._kept[key]
        pools = (pool for paths, pool in self._store_threads.items() if path.startswith(paths))
        loop, pool = asyncio.get_running_loop(), next(pools, self._threads)
        response = await loop.run_in_executor(pool, self._reply, key, environ)
        is_brief = response.headers.pop(SAME_FOR_A_MOMENT, None) is not None
        if is_brief or response.cache_control.immutable:
            if len(self._kept) >= _KEPT_REPLIES:
                self._kept.clear()
            self._kept[key] = response
        if is_brief:
            loop.call_later(_MOMENT_SECONDS, self._kept.pop, key, None)
        return response

    def _reply(self, key: tuple[str, ...], environ: dict[str, Any]) -> Response:
        """One that was asked for at the same time may have been answered during the wait."""
        return self._kept.get(key) or Response.from_app(self._app, environ, True)
