"""A class of 300 fetches one large replay: from each server, and on phones that give up."""

import asyncio
import json
import random
import socket
import sys
import tempfile
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import psutil

from tests.benchmarks.measure import post, real_server, row
from tests.classroom import Browser, allow_many_sockets
from tests.support import serving

PHONES, WAVES = 300, 3
WAITRESS = """
import logging, sys, waitress, webapp
logging.disable()
server = waitress.create_server(
    webapp.create_app({"DATA_DIR": sys.argv[1]}), host="127.0.0.1", port=0, threads=12
)
print(f"running at http://127.0.0.1:{server.effective_port}/ until Ctrl-C", flush=True)
server.run()
"""


def class_with_large_replay(url):
    """Return the path of a class whose scene has 5.7 MB of small numbers, as a record has."""
    made = json.loads(post(url, "", "/api/classes")[1])
    path = f"/api/classes/{made['code']}"
    shown = {"record": random.Random(1).choices(range(10), k=2_850_000)}
    fields = {"key": made["key"], "version": 1, "state": {}, "scene_id": "s", "rounds": []}
    body = json.dumps({**fields, "shown": shown}, separators=(",", ":"))
    assert post(url, body, f"{path}/steer")[0] == 200
    return path


def seconds_until_all_have_it(url):
    async def everyone():
        browsers = [Browser(url, keeps_connections=False) for _ in range(PHONES)]
        replies = await asyncio.gather(*(browser.ask("GET", path) for browser in browsers))
        assert len(set(replies)) == 1

    path = class_with_large_replay(url)
    began = time.perf_counter()
    asyncio.run(everyone())
    return time.perf_counter() - began


def wave_of_slow_phones(url, path):
    """Each takes the start of the reply, and leaves when the last one has begun."""
    address = urlsplit(url)
    with ExitStack() as held:
        phones = [held.enter_context(socket.socket()) for _ in range(PHONES)]
        for phone in phones:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            phone.connect((address.hostname, address.port))
            phone.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        assert all(phone.recv(100).startswith(b"HTTP/1.1 200") for phone in phones)
        time.sleep(1)


def run():
    allow_many_sockets()
    with real_server() as server:
        laptop = seconds_until_all_have_it(server.url)
    with (
        tempfile.TemporaryDirectory() as data,
        serving("-c", WAITRESS, data, command=[sys.executable]) as server,
    ):
        school = seconds_until_all_have_it(server.url)
    row("300 have it, on waitress", f"{school:.1f} s", f"{laptop:.1f} s", school / laptop, most=3)

    with real_server() as server:
        process = psutil.Process(server.pid)
        idle = process.memory_info().rss / 1e6
        path = class_with_large_replay(server.url)
        for _ in range(WAVES):
            wave_of_slow_phones(server.url, path)
        time.sleep(2)
        after = process.memory_info().rss / 1e6
    what = "Memory after three waves of slow phones"
    row(what, f"{after:.0f} MB", f"idle {idle:.0f} MB", (after - idle) / 100, most=1)
