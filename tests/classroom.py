"""Clients that behave as browsers do, for the tests and the benchmark of a full room."""

import asyncio
import json
import re
import resource
import socket
import time
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from tests.support import MAZETRACE, fetch
from webapp import CLASSIC_MAZE

SOLVE = json.dumps({"maze": vars(CLASSIC_MAZE), "listings": True}).encode()
CONNECTIONS_EACH = 6

FEW_FILES = ["sh", "-c", 'ulimit -S -n 256; exec "$@"', "sh", *MAZETRACE]
"""The command that starts the server with the limit that macOS gives to a new program."""


def allow_many_sockets():
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192 if hard < 0 else min(hard, 8192), hard))


def files_of_page(url):
    with fetch(url) as page:
        return ["/" + name for name in re.findall(r'="(assets/[^"]+)"', page.read().decode())]


class Browser:
    """It opens six connections at once, and keeps each until the server closes it."""

    def __init__(self, url, keeps_connections=True):
        self.address = urlsplit(url)
        self.keeps_connections = keeps_connections
        self.idle = []

    def connect(self):
        return asyncio.open_connection(self.address.hostname, self.address.port)

    async def visit(self, files):
        """Load the page and solve its maze. Gives the milliseconds that this took."""
        began = time.perf_counter()
        if self.keeps_connections:
            self.idle = await asyncio.gather(*(self.connect() for _ in range(CONNECTIONS_EACH)))
        await self.ask("GET", "/")
        await asyncio.gather(*(self.ask("GET", file) for file in files))
        await self.ask("POST", "/api/solve", SOLVE)
        return 1000 * (time.perf_counter() - began)

    async def ask(self, method, path, body=b""):
        """The body of the reply, as it was sent."""
        is_reused = bool(self.idle)
        reader, writer = self.idle.pop(0) if is_reused else await self.connect()
        connection = "keep-alive" if self.keeps_connections else "close"
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
            f"Connection: {connection}\r\nContent-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        try:
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()
            if not is_reused:
                raise
            return await self.ask(method, path, body)  # As a browser does after an idle close.
        assert head.startswith((b"http/1.1 200", b"http/1.1 204")), head
        length = re.search(rb"content-length: (\d+)", head)
        reply = await reader.readexactly(int(length[1]) if length else 0)
        if b"connection: close" in head:
            writer.close()
        else:
            self.idle.append((reader, writer))
        return reply

    async def close(self):
        for _, writer in self.idle:
            writer.close()
        await asyncio.sleep(0)


def class_visits(url, students, files, keep_connections=True):
    """Everyone's time, in order. Nobody leaves until the last has finished."""

    async def visit():
        browsers = [Browser(url, keep_connections) for _ in range(students)]
        async with asyncio.timeout(120):
            times = await asyncio.gather(*(browser.visit(files) for browser in browsers))
        await asyncio.gather(*(browser.close() for browser in browsers))
        return sorted(times)

    allow_many_sockets()
    return asyncio.run(visit())


@contextmanager
def stalled_connections(url, count):
    """A third each send nothing, half of a head, and half of a body."""
    allow_many_sockets()
    address = urlsplit(url)
    head = b"POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
    with ExitStack() as held:
        for number in range(count):
            client = held.enter_context(socket.create_connection((address.hostname, address.port)))
            client.sendall([b"", head[:30], head + b"{"][number % 3])
        yield
