"""The server's side of a live class."""

import asyncio
import json
import sqlite3
import time
from collections import Counter
from contextlib import closing
from unittest.mock import Mock

import pytest

from tests.classroom import allow_many_sockets
from tests.phones import Phone
from tests.support import CLASSIC_RUN, DATA, fetch, free_port, serving
from webapp import create_app
from webapp.core.limits import LIMITS
from webapp.web.classes import store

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
    monkeypatch.setitem(vars(LIMITS), "class_members", 1)
    assert [room.post("members", member=one).status_code for one in (ANN, BOB, ANN)] == [
        200,
        413,
        200,
    ]
    assert room.steer(1, shown="x" * LIMITS.class_scene_bytes).status_code == 413
    assert room.answer(ANN, "D" * 2 * LIMITS.race_moves).status_code == 413
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(store, "time", Mock(time=lambda: tomorrow, monotonic=lambda: tomorrow))
    assert room.client.get(room.path).status_code == 404
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM members").fetchone() == (0,)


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
