"""One connection: read a request into memory, get its reply, and send that."""

import asyncio
import io
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from urllib.parse import unquote_to_bytes

import h11
from werkzeug.http import http_date
from werkzeug.wrappers import Response

from webapp.core.errors import InputError, body_too_large
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.web.http.admission import Admission
from webapp.web.responses import error_response

Answer = Callable[[dict[str, Any]], Awaitable[Response]]

_PIECE_BYTES = 2**16
_HEADER_BYTES = 2**18
_MOST_DISCARDED_BYTES = 8 * LIMITS.body_bytes


class Exchange:
    def __init__(self, connection: socket.socket, client: str, admission: Admission) -> None:
        self._socket = connection
        self._client = client
        self._admission = admission
        self._loop = asyncio.get_running_loop()
        self._http = h11.Connection(h11.SERVER, _HEADER_BYTES)
        self._body = bytearray()

    async def run(self, answer: Answer) -> None:
        with suppress(OSError):  # The client has gone, or was silent for too long.
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            request = None
            try:
                request = await self._next_event()
                if not isinstance(request, h11.Request):
                    return
                await self._read_body(request)
                response = await answer(self._environ(request))
            except h11.RemoteProtocolError as error:
                reason = Message("this is not valid HTTP: {reason}", reason=str(error)[:200])
                response = error_response(InputError("bad_request", reason))
            except InputError as error:
                response = error_response(error)
            finally:
                self._admission.held_bytes -= len(self._body)
                self._body.clear()
            await self._reply(response, getattr(request, "method", None) == b"HEAD")
            if self._http.their_state not in (h11.DONE, h11.MUST_CLOSE):
                await self._discard_the_rest()

    async def _next_event(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            self._http.receive_data(await self._receive())
        return event

    async def _read_body(self, request: h11.Request) -> None:
        if int(dict(request.headers).get(b"content-length", 0)) > LIMITS.body_bytes:
            raise body_too_large()
        if self._http.they_are_waiting_for_100_continue:
            await self._send(b"HTTP/1.1 100 Continue\r\n\r\n")
        while isinstance(event := await self._next_event(), h11.Data):
            await asyncio.sleep(0)  # A quick sender must not keep the others waiting.
            self._body += event.data
            self._admission.held_bytes += len(event.data)
            if len(self._body) > LIMITS.body_bytes:
                raise body_too_large()
            if len(self._body) > _PIECE_BYTES and self._admission.held_bytes > LIMITS.held_bytes:
                words = Message(
                    "the server is receiving too many large requests; try again shortly"
                )
                raise InputError("busy", words)

    def _environ(self, request: h11.Request) -> dict[str, Any]:
        path, _, query = request.target.partition(b"?")
        if path.startswith((b"http://", b"https://")):  # A proxy may send the whole address.
            path = b"/" + b"".join(path.split(b"/", 3)[3:])
        host, port = self._socket.getsockname()[:2]
        environ: dict[str, Any] = {}
        for name, value in request.headers:
            if b"_" not in name and name != b"transfer-encoding":
                key = "HTTP_" + name.decode().upper().replace("-", "_")
                earlier = f"{environ[key]}, " if key in environ else ""
                environ[key] = earlier + value.decode("latin-1")
        return environ | {
            "REQUEST_METHOD": request.method.decode(),
            "SCRIPT_NAME": "",
            "PATH_INFO": unquote_to_bytes(path).decode("latin-1"),
            "QUERY_STRING": query.decode("latin-1"),
            "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
            "CONTENT_LENGTH": str(len(self._body)),
            "SERVER_NAME": host,
            "SERVER_PORT": str(port),
            "SERVER_PROTOCOL": f"HTTP/{request.http_version.decode()}",
            "REMOTE_ADDR": self._client,
            "wsgi.version": (1, 0),
            "wsgi.url_scheme": "http",
            "wsgi.input": io.BytesIO(self._body),
            "wsgi.errors": sys.stderr,
            "wsgi.multithread": True,
            "wsgi.multiprocess": False,
            "wsgi.run_once": False,
            # Under waitress's name, so that the application finds it with either server.
            "waitress.client_disconnected": self._has_client_gone,
        }

    def _has_client_gone(self) -> bool:
        try:
            return self._socket.recv(1, socket.MSG_PEEK) == b""
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    async def _reply(self, response: Response, only_headers: bool) -> None:
        headers = [*response.headers, ("Date", http_date()), ("Connection", "close")]
        lines = [f"HTTP/1.1 {response.status}", *map(": ".join, headers), "", ""]
        head = "\r\n".join(lines).encode("latin-1")
        body = b"" if only_headers else response.get_data()
        # Many connections share a large body, and joining it to the head would copy it for each.
        for part in [head + body] if len(body) < _PIECE_BYTES else [head, body]:
            await self._send(part)

    async def _discard_the_rest(self) -> None:
        """Closing with bytes unread would reset the connection, and lose the refusal."""
        self._socket.shutdown(socket.SHUT_WR)
        discarded = 0
        while discarded < _MOST_DISCARDED_BYTES and (piece := await self._receive()):
            discarded += len(piece)
            await asyncio.sleep(0)

    async def _receive(self) -> bytes:
        try:
            return self._socket.recv(_PIECE_BYTES)
        except BlockingIOError:
            receiving = self._loop.sock_recv(self._socket, _PIECE_BYTES)
        return await self._admission.wait_for_client(receiving)

    async def _send(self, data: bytes) -> None:
        rest = memoryview(data)
        with suppress(BlockingIOError):
            rest = rest[self._socket.send(rest) :]
        for first in range(0, len(rest), _PIECE_BYTES):
            sending = self._loop.sock_sendall(self._socket, rest[first : first + _PIECE_BYTES])
            await self._admission.wait_for_client(sending)
