"""One client's connection. It closes when it is silent, which uvicorn does only after a reply."""

import asyncio
from collections import OrderedDict
from typing import ClassVar

from uvicorn.protocols.http.h11_impl import H11Protocol

from webapp.core.errors import InputError
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.web.responses import error_response


class Connection(H11Protocol):
    _timers: ClassVar[OrderedDict[asyncio.Transport, asyncio.TimerHandle]] = OrderedDict()
    """Every open connection, with the one that has been silent longest first."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._restart_timer()
        if len(self._timers) > LIMITS.connections:
            oldest, timer = self._timers.popitem(last=False)
            timer.cancel()
            oldest.abort()

    def data_received(self, data: bytes) -> None:
        self._restart_timer()
        super().data_received(data)

    def resume_writing(self) -> None:
        self._restart_timer()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def send_400_response(self, msg: str) -> None:
        """Refuse a request that is not valid HTTP with JSON, as every other error is."""
        words = Message("this is not valid HTTP")
        body = error_response(InputError("bad_request", words)).get_data()
        head = "HTTP/1.1 400 Bad Request\r\nContent-Type: application/json\r\nConnection: close"
        self.transport.write(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)
        self.transport.close()

    def _restart_timer(self) -> None:
        self._stop_timer()
        loop = asyncio.get_running_loop()
        self._timers[self.transport] = loop.call_later(LIMITS.silent_seconds, self.transport.abort)

    def _stop_timer(self) -> None:
        if timer := self._timers.pop(self.transport, None):
            timer.cancel()
