"""Nobody fails in a full room. scripts/bench measures how long they wait."""

import json
import os
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest

from tests.classroom import FEW_FILES, SOLVE, class_visits, files_of_page, stalled_connections
from tests.support import MAZETRACE, fetch, serving
from webapp import create_app
from webapp.core.limits import LIMITS
from webapp.web import laptop
from webapp.web.laptop import connection
from webapp.web.server import LOOPBACK, listen


def test_300_browsers_are_served_and_so_is_one_behind_2000_stalled_connections():
    with serving("--no-browser", "--port", "0", command=FEW_FILES) as server:
        files = files_of_page(server.url)
        assert len(class_visits(server.url, 300, files)) == 300
        with stalled_connections(server.url, 2000):
            assert len(class_visits(server.url, 1, files)) == 1
            assert files_of_page(server.url) == files
        server.terminate()
        assert server.stdout.read() == "Mazetrace has stopped.\n"


@pytest.mark.parametrize("store", ["links", "classes"])
def test_solving_goes_on_while_a_store_is_locked(tmp_path, store):
    def ask(route):
        try:
            reply = fetch(f"{server.url}api/{route}", SOLVE)
        except HTTPError as refusal:
            reply = refusal
        with reply:
            return json.load(reply)

    with serving("--no-browser", "--port", "0", "--data", tmp_path) as server:
        assert ask(store)["code"]
        with (
            ThreadPoolExecutor(30) as users,
            closing(sqlite3.connect(tmp_path / f"{store}.sqlite3", isolation_level=None)) as other,
        ):
            other.execute("BEGIN EXCLUSIVE")
            writes = [users.submit(ask, store) for _ in range(30)]
            assert all(ask("solve")["found"] for _ in range(20))
            assert not all(write.done() for write in writes)
        answers = [write.result() for write in writes]
        assert all(one.get("code") or "locked" in json.dumps(one) for one in answers)
        assert store == "classes" or all(one["url"] for one in answers)
        assert ask(store)["code"]


def test_large_requests_and_replies_need_no_temporary_file():
    # With a size limit of 0, every write to a file fails, as on a full disk.
    no_disk = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *MAZETRACE]
    maze = {"grid": ["." * 1000] * 1000, "start": [0, 0], "goals": [[999, 999]]}
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    with (
        serving("--no-browser", "--port", "0", command=no_disk, env=environment) as server,
        fetch(
            f"{server.url}api/solve", json.dumps({"maze": maze, "algorithm": "bfs"}).encode()
        ) as reply,
    ):
        assert json.load(reply)["cost"] == 1998


def test_silent_connections_give_way_to_new_ones_and_are_closed_in_time(monkeypatch):
    def is_closed(client):
        return client.recv(1) == b""

    with (
        listen(LOOPBACK, 0) as listener,
        laptop.serving(create_app(), listener),
        ExitStack() as held,
    ):

        def connect():
            return held.enter_context(socket.create_connection(listener.getsockname(), 30))

        monkeypatch.setattr(connection, "LIMITS", replace(LIMITS, connections=2))
        oldest, *_ = connect(), connect(), connect()
        assert is_closed(oldest)
        assert files_of_page(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
        monkeypatch.setattr(connection, "LIMITS", replace(LIMITS, silent_seconds=0))
        assert is_closed(connect())


def test_a_body_in_chunks_is_read_and_one_past_the_limit_gets_its_refusal():
    with serving("--no-browser", "--port", "0") as server:

        def ask(body):
            with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=30)) as client:
                client.request("POST", "/api/solve", body)
                return json.load(client.getresponse())

        assert ask(iter([SOLVE[:9], SOLVE[9:]]))["found"]
        too_much = [b" " * 1_000_000] * 20
        assert ask(iter(too_much))["error"]["code"] == "too_large"
        assert ask(b"".join(too_much))["error"]["code"] == "too_large"
