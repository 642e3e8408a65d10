"""Heavy work is done in other processes, so much at a time, and they end with the server."""

import http.client
import json
import selectors
import signal
from contextlib import ExitStack, closing
from dataclasses import replace
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support import fetch, fragment_of, is_gone, maze_json, serving, until
from webapp import Maze, create_app, solve
from webapp.core.limits import LIMITS
from webapp.web.jobs import workers

SMALL = {"maze": maze_json("S../.#./..G")}
FIELD = {"maze": maze_json("S" + "." * 6 + "/......." * 5 + "/......G")}
LARGE = {"maze": maze_json("S" + "." * 159 + ("/" + "." * 160) * 158 + "/" + "." * 159 + "G")}
LONG_JOB = {"generator": "wilson", "rows": 1001, "cols": 1001, "seed": 1, "trace": False}


@pytest.mark.parametrize(
    ("route", "fields", "is_heavy"),
    [
        ("solve", SMALL, False),
        ("solve", LARGE, True),
        ("solve", {**SMALL, "algorithm": "all-paths"}, False),
        ("solve", {**FIELD, "algorithm": "all-paths"}, True),
        ("queens", {"n": 8, "all": True}, False),
        ("queens", {"n": 10}, True),
        ("generate", {"rows": 31, "cols": 31, "generator": "wilson"}, False),
        ("generate", {"rows": 3, "cols": 2001, "generator": "wilson"}, True),
        ("generate", {"rows": 301, "cols": 301}, True),
        ("import", {"grid": "S.G"}, False),
        ("import", {"link": fragment_of(SMALL)}, False),
        ("import", {"link": fragment_of(LARGE)}, True),
        ("export/html", SMALL, True),
    ],
)
def test_what_could_take_long_goes_to_a_worker(client, monkeypatch, route, fields, is_heavy):
    monkeypatch.setattr(workers.WORKERS, "answer", lambda *_: (b"from a worker",))
    assert (client.post(f"/api/{route}", json=fields).data == b"from a worker") == is_heavy


def test_a_worker_gives_the_same_answer_and_the_same_errors(client):
    reply = client.post("/api/solve", json={**LARGE, "algorithm": "astar"}).json
    assert reply["trace"] == solve(Maze(**LARGE["maze"]), "astar").trace
    refusal = client.post("/api/solve", json={**LARGE, "algorithm": "nope"})
    assert (refusal.status_code, refusal.json["error"]["code"]) == (400, "unknown_algorithm")
    assert client.post("/api/export/a%3Fb", json=LARGE).json["error"]["code"] == "unknown_format"


def test_a_worker_has_the_application_s_own_limit_on_a_body():
    roomy = create_app({"MAX_CONTENT_LENGTH": 20_000_000}).test_client()
    assert roomy.post("/api/solve", json={**SMALL, "more": "x" * 9_000_000}).json["found"]


def test_a_job_past_its_time_is_refused_by_name_and_the_next_is_done(client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(workers, "LIMITS", replace(LIMITS, heavy_seconds=0))
        refusal = client.post("/api/generate", json=LONG_JOB)
    assert refusal.status_code == 413
    assert "limit of 0 seconds" in refusal.json["error"]["message"]
    assert client.post("/api/solve", json=LARGE).json["found"]


def test_a_full_server_says_503_serves_small_mazes_and_takes_its_workers_with_it():
    with serving("--no-browser", "--port", "0") as server, ExitStack() as stack:
        answered = stack.enter_context(selectors.DefaultSelector())
        for _ in range(LIMITS.heavy_at_once + LIMITS.heavy_waiting + 1):
            client = stack.enter_context(
                closing(http.client.HTTPConnection(urlsplit(server.url).netloc))
            )
            client.request("POST", "/api/generate", json.dumps(LONG_JOB))
            answered.register(client.sock, selectors.EVENT_READ, client)
        [(first, _)] = answered.select(timeout=30)
        refusal = first.data.getresponse()
        assert (refusal.status, refusal.headers["Retry-After"]) == (503, "1")
        assert json.load(refusal)["error"]["code"] == "busy"
        with fetch(server.url + "api/solve", json.dumps(SMALL).encode()) as reply:
            assert json.load(reply)["found"]

        parent = psutil.Process(server.pid)
        until(lambda: len(parent.children()) == LIMITS.heavy_at_once)
        children = parent.children()
        server.kill()
        until(lambda: all(is_gone(child.pid) for child in children))


def test_a_job_that_nobody_waits_for_is_stopped():
    with serving("--no-browser", "--port", "0") as server:
        parent = psutil.Process(server.pid)
        with closing(http.client.HTTPConnection(urlsplit(server.url).netloc)) as client:
            client.request("POST", "/api/generate", json.dumps(LONG_JOB))
            until(parent.children)
            [worker] = parent.children()
        until(lambda: is_gone(worker.pid))


def test_ctrl_c_in_mid_job_stops_the_server_with_no_traceback():
    with (
        serving("--no-browser", "--port", "0") as server,
        closing(http.client.HTTPConnection(urlsplit(server.url).netloc)) as client,
    ):
        client.request("POST", "/api/generate", json.dumps(LONG_JOB))
        until(psutil.Process(server.pid).children)
        server.send_signal(signal.SIGINT)
        assert (server.stdout.read(), server.wait()) == ("Mazetrace has stopped.\n", 0)
