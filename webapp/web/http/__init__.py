"""Serves a WSGI application to a whole class, within the few open files that a laptop allows.

A browser keeps six connections open if it may, and a class of 300 would use 1,800. So every reply
closes its connection, and silent connections give way to new ones. The usual Python servers offer
no way to do the second. h11 reads the requests.
"""

import asyncio
import socket
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any
from wsgiref.types import WSGIApplication

from werkzeug.wrappers import Response

from webapp.core.limits import LIMITS
from webapp.web.http.admission import Admission, connections_allowed
from webapp.web.http.exchange import Exchange

# A heavy request holds a thread while it waits for its worker.
_THREADS = 4 + LIMITS.heavy_at_once + LIMITS.heavy_waiting
# These wait for the database, so they have threads of their own.
_STORE_PATHS = ("/api/links", "/m/", "/M/")
_STORE_THREADS = 2
_CACHE_KEY = ("REQUEST_METHOD", "PATH_INFO", "HTTP_ACCEPT_ENCODING")
_CACHED_REPLIES = 200


@contextmanager
def serving(app: WSGIApplication, listener: socket.socket) -> Iterator[None]:
    """Serve on another thread until the block ends."""
    runner = asyncio.Runner()
    loop = runner.get_loop()
    task = loop.create_task(_serve(app, listener))
    thread = threading.Thread(target=loop.run_until_complete, args=[asyncio.wait([task])])
    with listener, runner:
        thread.start()
        try:
            yield
        finally:
            loop.call_soon_threadsafe(task.cancel)
            thread.join()


async def _serve(app: WSGIApplication, listener: socket.socket) -> None:
    loop = asyncio.get_running_loop()
    admission = Admission(connections_allowed())
    threads, store_threads = ThreadPoolExecutor(_THREADS), ThreadPoolExecutor(_STORE_THREADS)

    # Most of a class's requests are for the page's files, whose replies never change.
    unchanging: dict[tuple[str, ...], Response] = {}

    async def answer(environ: dict[str, Any]) -> Response:
        key = tuple(environ.get(name, "") for name in _CACHE_KEY)
        if key in unchanging:
            return unchanging[key]
        pool = store_threads if environ["PATH_INFO"].startswith(_STORE_PATHS) else threads
        response = await loop.run_in_executor(pool, Response.from_app, app, environ, True)
        if response.cache_control.immutable:
            if len(unchanging) >= _CACHED_REPLIES:
                unchanging.clear()
            unchanging[key] = response
        return response

    listener.setblocking(False)
    while True:
        await admission.make_room()
        try:
            connection, address = await loop.sock_accept(listener)
        except OSError:  # The client gave up, or the system has no open file to spare.
            await asyncio.sleep(0.01)
        else:
            admission.admit(Exchange(connection, address[0], admission).run(answer), connection)
