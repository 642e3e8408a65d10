"""Serve the application with waitress, on this computer or to the local network."""

import errno
import logging
import os
import signal
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Any

import msgspec
from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask

from webapp.errors import InputError
from webapp.limits import LIMITS
from webapp.web import build_app
from webapp.web.network import lan_addresses
from webapp.web.responses import body_too_large, error_body
from webapp.web.workers import WORKERS

DEFAULT_PORT = 8642
LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


def serve(port: int | None, lan: bool, open_browser: bool, data: Path | None) -> None:
    """Serve until Ctrl-C. With no `port`, take the default or the next free one."""
    listener = listen(EVERY_ADDRESS if lan else LOOPBACK, port)
    port = listener.getsockname()[1]
    own_url = f"http://{LOOPBACK}:{port}/"
    class_urls = [f"http://{address}:{port}/" for address in lan_addresses()] if lan else []
    config = {"SHARE_URL": class_urls[0] if class_urls else None, "DATA_DIR": data}
    server = server_for(build_app(config), listener)

    signal.signal(signal.SIGINT, _interrupt)
    signal.signal(signal.SIGTERM, _interrupt)
    try:
        print(_greeting(own_url, class_urls, lan), flush=True)
        if open_browser:
            open_in_browser(own_url)
        server.run()
    except KeyboardInterrupt:
        pass  # Waitress catches this itself, but only once it is running.
    server.close()
    print("Mazetrace has stopped.")


def _interrupt(*_: object) -> None:
    WORKERS.stop()  # First, or waitress would wait for the threads that wait for them.
    raise KeyboardInterrupt


def open_in_browser(url: str) -> None:
    # Some browsers keep the caller waiting until they close.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _greeting(own_url: str, class_urls: list[str], lan: bool) -> str:
    if class_urls:
        reach = "Give the class this address: " + "\n  If that fails, try ".join(class_urls)
    elif lan:
        reach = "This computer is on no network. Join one and start again to serve a class."
    else:
        reach = "Only this computer can open it. To serve a class, start it with --lan."
    return f"Mazetrace is running at {own_url}\n{reach}\nPress Ctrl-C to stop."


def listen(host: str, port: int | None) -> socket.socket:
    # Neighbours come before a random port: a browser keeps drawings by address, so the same
    # port next time finds them again.
    choices = [*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0] if port is None else [port]
    for choice in choices:
        try:
            return socket.create_server((host, choice))
        except OSError as error:
            in_use = error.errno == errno.EADDRINUSE
            reason = "it is in use" if in_use else os.strerror(error.errno or 0).lower()
    raise InputError("bad_port", f"cannot listen on port {port}: {reason}; try another --port")


class _JsonErrorTask(ErrorTask):
    """Waitress refuses some requests before Flask sees them: give those the API's shape."""

    def execute(self) -> None:
        request: Any = self.request  # The stubs give it the wrong type.
        error = request.error
        too_large = error.code == 413
        body = msgspec.json.encode(
            body_too_large() if too_large else error_body("bad_request", error.body)
        )
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _JsonErrorTask

    def writable(self) -> bool:
        # While a worker thread is sending, waitress would poll this socket without pause, and take
        # the interpreter from that very thread. The worker wakes the loop when it has finished.
        lock: Any = self.outbuf_lock
        if not lock.acquire(blocking=False):
            return False
        lock.release()
        return bool(super().writable())


def server_for(app: Flask, listener: socket.socket) -> BaseWSGIServer:
    # A browser asks for the page's modules all at once; a short queue is no cause for alarm.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        # Each browser holds six connections; select() on Windows takes 512 sockets.
        connection_limit=500,
        # A heavy request holds a thread while it waits for its worker.
        threads=4 + LIMITS.heavy_at_once + LIMITS.heavy_waiting,
        channel_request_lookahead=1,  # So as to notice a client that has stopped waiting.
        channel_timeout=30,
        ident="",
        asyncore_use_poll=True,
        # Above Flask's limit, so that a client still sending can finish and read the refusal.
        max_request_body_size=8 * LIMITS.body_bytes,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _Channel
    return server
