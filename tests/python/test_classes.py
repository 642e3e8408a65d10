"""The server's side of a live class."""

import asyncio
import gzip
import json
import os
import socket
import sqlite3
import time
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest

from tests.classroom import allow_many_sockets
from tests.phones import Phone
from tests.support import CLASSIC_RUN, DATA, fetch, free_port, serving
from webapp import create_app
from webapp.core.limits import LIMITS
from webapp.web.classes import store
from webapp.web.network import lan_addresses

ANN, BOB = "a" * 32, "b" * 32
SHOWN = {"scene": {"maze": CLASSIC_RUN["maze"]}}
VOTE = {"round": 7, "kind": "vote"}


class Room:
    def __init__(self, client):
        self.client, made = client, client.post("/api/classes").json
        self.key, self.code = made["key"], made["code"]
        self.path = f"/api/classes/{self.code}"

    def post(self, route, **fields):
        return self.client.post(f"{self.path}/{route}", json=fields)

    def steer(self, version, **fields):
        whole = {"state": {"step": version}, "scene_id": "s", "shown": SHOWN, "rounds": [7]}
        return self.post("steer", **{"key": self.key, "version": version, **whole, **fields})

    def answer(self, member, answer, turn=1):
        return self.post("answers", member=member, round=7, turn=turn, answer=answer)


@pytest.fixture
def room(client):
    return Room(client)


def test_a_phone_gets_the_newest_whole_state_and_a_scene_only_once(room, client):
    room.steer(2)
    room.steer(1)
    assert client.get(room.path).json == {
        "version": 2,
        "scene_id": "s",
        "state": {"step": 2},
        "shown": SHOWN,
    }
    assert "shown" not in client.get(f"{room.path}?seen=1&scene=s").json
    assert client.get(f"{room.path}?seen=2&scene=s").status_code == 204
    unsent = room.post("steer", key=room.key, version=3, state={}, scene_id="another").json
    assert (unsent["version"], unsent["scene_id"]) == (2, "s")


def test_each_member_counts_once_with_their_latest_answer_until_the_vote_closes(room, client):
    room.steer(1, open=VOTE)
    for member, answer, turn in [
        (ANN, 1, 5),
        (ANN, [2, 3], 9),
        (ANN, 1, 5),
        (BOB, 0, 1),
        (BOB, 0, 1),
    ]:
        room.answer(member, answer, turn)
    assert "tallies" not in client.get(room.path).text
    closed = room.steer(2).json
    assert (closed["members"], closed["tallies"]) == (2, {"7": [[0, 1], [[2, 3], 1]]})
    assert room.answer(ANN, 0, 99).json == {"answer": [2, 3]}
    assert room.answer("c" * 32, 0).json == {"answer": None}
    assert room.steer(2).json == closed


@pytest.mark.parametrize(
    "answer", ["hello", "DR\n", -1, [1], [1, 10**9], {"a": 1}, 1.5, None, True]
)
def test_a_phone_can_send_no_free_text(room, answer):
    room.steer(1, open=VOTE)
    assert room.answer(ANN, answer).status_code == 400
    assert room.answer(ANN, "DRLU").json == {"answer": None}
    assert room.post("members", member="<b>Ann</b>").status_code == 400


def test_only_the_key_steers_or_ends_and_no_public_reply_holds_it(room, client):
    room.steer(1)
    for route in ("steer", "end"):
        assert [room.post(route, **key).status_code for key in ({}, {"key": "é"})] == [403, 403]
    stranger = client.post("/api/classes", headers={"Sec-Fetch-Site": "cross-site"})
    assert stranger.status_code == 403
    page = client.get(f"/C/{room.code.upper()}")
    assert page.status_code == 200
    assert room.key not in page.text + client.get(room.path).text
    room.post("end", key=room.key)
    assert [client.get(path).status_code for path in (room.path, f"/c/{room.code}")] == [404, 404]


def test_limits_refuse_and_a_class_is_deleted_after_a_day(tmp_path, monkeypatch):
    room = Room(create_app({"DATA_DIR": tmp_path}).test_client())
    room.post("members", member=ANN)
    assert room.steer(1, shown="x" * LIMITS.class_scene_bytes).status_code == 413
    assert room.answer(ANN, "D" * 2 * LIMITS.race_moves).status_code == 413
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(store, "time", Mock(time=lambda: tomorrow, monotonic=lambda: tomorrow))
    assert room.client.get(room.path).status_code == 404
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM members").fetchone() == (0,)


def test_a_flood_of_members_and_votes_locks_out_no_student(room, monkeypatch):
    monkeypatch.setitem(vars(LIMITS), "class_members", 5)
    monkeypatch.setitem(vars(LIMITS), "class_answers", 10)
    room.steer(1, open=VOTE)
    for number in range(30):
        room.answer(f"{number:032x}", 0)
    assert room.post("members", member=ANN).status_code == 200
    assert room.answer(ANN, 1).json == {"answer": 1}
    report = room.steer(1).json
    assert (report["members"], report["tallies"]) == (5, {"7": [[0, 9], [1, 1]]})


@pytest.mark.parametrize("limit", [("classes", 10), ("class_store_bytes", 1_000_000)])
@pytest.mark.parametrize("address", ["127.0.0.1", "192.0.2.1"], ids=["same address", "another"])
def test_a_flood_of_classes_locks_out_no_teacher(tmp_path, monkeypatch, limit, address):
    app = create_app({"DATA_DIR": tmp_path})
    monkeypatch.setitem(vars(LIMITS), *limit)
    early, later = Room(app.test_client()), time.time() + 5
    monkeypatch.setattr(store, "time", Mock(time=lambda: later, monotonic=time.monotonic))
    early.steer(1)
    flooder = app.test_client()
    flooder.environ_base["REMOTE_ADDR"] = address
    for _ in range(30):
        Room(flooder).steer(1, shown="x" * 100_000)
    late = Room(app.test_client())
    assert [one.steer(2, shown="y" * 100_000).json["version"] for one in (early, late)] == [2, 2]
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM classes").fetchone()[0] <= 10


def test_a_damaged_store_is_named_on_a_page_that_a_student_can_read(tmp_path):
    (tmp_path / "classes.sqlite3").write_bytes(b"This is no database. " * 100)
    client = create_app({"DATA_DIR": tmp_path}).test_client()
    page = client.get("/c/abcdef")
    assert (page.status_code, page.mimetype) == (503, "text/html")
    assert "classes.sqlite3" in page.text
    assert "classes.sqlite3" in client.post("/api/classes").json["error"]["message"]


def test_a_scene_is_compressed_once_for_the_whole_class(room, monkeypatch):
    monkeypatch.setattr(gzip, "compress", compress := Mock(wraps=gzip.compress))
    for version in (1, 2):
        room.steer(version, shown="x" * 100_000)
        replies = [room.client.get(room.path, headers={"Accept-Encoding": "gzip"}) for _ in "abc"]
        assert {json.loads(gzip.decompress(one.data))["version"] for one in replies} == {version}
    assert compress.call_count == 2


def test_the_laptop_s_server_answers_only_to_its_own_names(tmp_path):
    settings = {"MAZETRACE_HOST_NAMES": "one.test, two.test"}
    settings["MAZETRACE_SHARE_URL"] = "https://school.test/mazes/"
    flags = ("--no-browser", "--port", "0", "--data", tmp_path)
    with serving(*flags, env=os.environ | settings) as server:

        def status_for(name):
            with closing(HTTPConnection(urlsplit(server.url).netloc)) as connection:
                headers = {"Host": f"{name}:8642", "Origin": f"http://{name}:8642"}
                connection.request("POST", "/api/classes", b"", headers)
                return connection.getresponse().status

        own = ["localhost", socket.gethostname(), *lan_addresses(), "Two.test", "school.test"]
        assert {status_for(name) for name in own} == {200}
        assert {status_for(name) for name in ("other.test", "localhost.test", "192.0.2.99")} == {
            403
        }


def test_a_store_of_version_1_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
        database.executescript((DATA / "classes-v1.sql").read_text())
        database.executescript(
            f"UPDATE classes SET created = {time.time()}; PRAGMA user_version = 1"
        )
    client = create_app({"DATA_DIR": tmp_path}).test_client()
    report = client.post("/api/classes/abcdef/steer", json={"key": "key", "rounds": [7]}).json
    assert (report["members"], report["tallies"]) == (1, {"7": [[[1, 2], 1]]})
    assert client.get("/api/classes/abcdef").json["shown"] == SHOWN


def test_votes_through_two_processes_and_a_kill_are_each_counted_once(tmp_path):
    def steer(url, **fields):
        with fetch(
            f"{url}api/classes/{made['code']}/steer", json.dumps({**made, **fields}).encode()
        ) as reply:
            return json.load(reply)

    async def vote(first, second):
        phones = [Phone((first, second)[n % 2].url, made["code"]) for n in range(120)]
        votes = [asyncio.create_task(one.vote(7, n % 3, n / 200)) for n, one in enumerate(phones)]
        await votes[40]
        first.kill()
        await asyncio.to_thread(first.wait)
        with serving(*flags, "--port", port):
            acknowledged = await asyncio.gather(*votes)
        await asyncio.gather(*(phone.browser.close() for phone in phones))
        return Counter(acknowledged)

    allow_many_sockets()
    flags, port = ("--no-browser", "--data", tmp_path), str(free_port())
    with serving(*flags, "--port", port) as first, serving(*flags, "--port", "0") as second:
        with fetch(f"{first.url}api/classes", b"{}") as reply:
            made = json.load(reply)
        steer(first.url, version=1, scene_id="s", shown=SHOWN, open=VOTE)
        acknowledged = asyncio.run(vote(first, second))
        report = steer(second.url, rounds=[7])
    assert dict(report["tallies"]["7"]) == acknowledged == {0: 40, 1: 40, 2: 40}
    assert report["members"] == 120


def test_text_in_a_summary_stays_text_in_a_spreadsheet(client):
    reply = client.post("/api/csv", json={"rows": [["=1+1", " @a", 'say "a,b"', -1], ["题"]]})
    assert reply.text == """\ufeff'=1+1,' @a,"say ""a,b\""",-1\r\n题\r\n"""
