"""Keeps slow clients off the application's threads.

A request takes a thread only when all of it has arrived, and gives the thread back before the
reply is sent.
"""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Any, cast
from wsgiref.types import WSGIApplication

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from a2wsgi.wsgi import build_environ
from werkzeug.wrappers import Response

from webapp.core.errors import InputError, body_too_large, refusal
from webapp.core.limits import LIMITS
from webapp.web.responses import error_response

# A heavy request holds a thread while it waits for its worker.
_THREADS = 4 + LIMITS.heavy_at_once + LIMITS.heavy_waiting
_PIECE_BYTES = 2**16


class Buffered:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._threads = ThreadPoolExecutor(_THREADS)
        self._held_bytes = 0
        """The total size of the requests that are in memory."""

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        body = bytearray()
        try:
            if not await self._read_all(scope, receive, body):
                return
            response = await self._answer(scope, receive, body)
        except InputError as error:
            response = error_response(error)
        finally:
            self._held_bytes -= len(body)
            body.clear()
        await _send_in_pieces(response, send)

    async def _read_all(self, scope: HTTPScope, receive: Receive, body: bytearray) -> bool:
        """Return False if the client left before it had sent the whole body."""
        if int(dict(scope["headers"]).get(b"content-length", 0)) > LIMITS.body_bytes:
            raise body_too_large()
        while (event := await receive())["type"] == "http.request":
            body += event["body"]
            self._held_bytes += len(event["body"])
            if len(body) > LIMITS.body_bytes:
                raise body_too_large()
            if len(body) > _PIECE_BYTES and self._held_bytes > LIMITS.held_bytes:
                raise refusal(
                    "busy", "the server is receiving too many large requests; try again shortly"
                )
            if not event["more_body"]:
                return True
        return False

    async def _answer(self, scope: HTTPScope, receive: Receive, body: bytearray) -> Response:
        leaving = asyncio.ensure_future(receive())  # The only event that can still come.
        environ = {
            **build_environ(scope, cast(Any, io.BytesIO(body))),
            "wsgi.input_terminated": True,  # A body that came in chunks has no Content-Length.
            # It has waitress's name, so that the application finds it with either server.
            "waitress.client_disconnected": leaving.done,
        }
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(
                self._threads, Response.from_app, self._app, environ, True
            )
        finally:
            leaving.cancel()


async def _send_in_pieces(response: Response, send: Send) -> None:
    """uvicorn copies what a client has not taken yet, and a whole class may share a large body."""
    headers = [(name.encode(), value.encode("latin-1")) for name, value in response.headers]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    body = response.get_data()
    for first in range(0, len(body) or 1, _PIECE_BYTES):
        end = first + _PIECE_BYTES
        await send(
            {"type": "http.response.body", "body": body[first:end], "more_body": end < len(body)}
        )
