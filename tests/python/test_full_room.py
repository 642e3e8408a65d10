"""Nobody fails in a full room. scripts/bench measures how long they wait."""

import json
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.classroom import SOLVE, SYSTEMS, class_visits, files_of_page, stalled_connections
from tests.support import fetch, serving


@pytest.mark.parametrize("system", SYSTEMS)
def test_300_browsers_are_served_and_so_is_one_behind_2000_stalled_connections(system):
    with serving("--no-browser", "--port", "0", command=SYSTEMS[system]) as server:
        files = files_of_page(server.url)
        assert len(class_visits(server.url, 300, files)) == 300
        with stalled_connections(server.url, 2000):
            assert len(class_visits(server.url, 1, files)) == 1
            assert files_of_page(server.url) == files
        server.terminate()
        assert server.stdout.read() == "Mazetrace has stopped.\n"


def test_solving_goes_on_while_the_store_is_locked(tmp_path):
    def ask(route):
        with fetch(server.url + route, SOLVE) as reply:
            return json.load(reply)

    with serving("--no-browser", "--port", "0", "--data", tmp_path) as server:
        code = ask("api/links")["code"]
        with (
            ThreadPoolExecutor(30) as sharers,
            closing(sqlite3.connect(tmp_path / "links.sqlite3", isolation_level=None)) as other,
        ):
            other.execute("BEGIN EXCLUSIVE")
            shares = [sharers.submit(ask, "api/links") for _ in range(30)]
            assert all(ask("api/solve")["found"] for _ in range(20))
            assert not all(share.done() for share in shares)
        assert all(share.result()["url"] for share in shares)
        assert ask("api/links")["code"] == code


def test_large_requests_and_replies_need_no_temporary_file():
    # With a size limit of 0, every write to a file fails, as on a full disk.
    no_disk = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *SYSTEMS["no special limit"]]
    maze = {"grid": ["." * 1000] * 1000, "start": [0, 0], "goals": [[999, 999]]}
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    with (
        serving("--no-browser", "--port", "0", command=no_disk, env=environment) as server,
        fetch(
            f"{server.url}api/solve", json.dumps({"maze": maze, "algorithm": "bfs"}).encode()
        ) as reply,
    ):
        assert json.load(reply)["cost"] == 1998
