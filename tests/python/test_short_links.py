import html
import io
import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from PIL import Image

from tests.support import DATA, fetch, fragment_of, maze_json, scene_in, serving
from webapp import create_app
from webapp.core.limits import LIMITS
from webapp.web import links, short_links

SCENE = {"maze": maze_json("S.#/..G"), "algorithm": "bfs"}


def client_at(folder):
    return create_app({"TESTING": True, "DATA_DIR": folder}).test_client()


def scene_behind(page):
    return scene_in(html.unescape(re.search(r'url=([^"]+)', page)[1]))


def test_a_code_is_easy_to_type_in_either_case_and_leads_to_the_scene(client):
    reply = client.post("/api/links", json={**SCENE, "step": 4}).json
    path = reply["short_url"].removeprefix("http://localhost")
    assert re.fullmatch("/m/[2-9a-hjkmnp-z]{6}", path)
    for page in (client.get(path), client.get(path.upper())):
        assert scene_behind(page.text) == scene_in(reply["url"]) == {**SCENE, "step": "4"}


def test_the_same_scene_gives_the_same_code_however_it_is_written(client):
    def code(scene):
        return client.post("/api/links", data=json.dumps(scene)).json["code"]

    verbose = {
        "step": 0,
        "order": "DRLU",
        "algorithm": "backtrack",
        "other": 1,
        "maze": SCENE["maze"],
    }
    assert code(verbose) == code({"maze": SCENE["maze"]}) != code({**verbose, "step": 1})


def test_two_scenes_that_want_one_code_each_keep_their_own(tmp_path, monkeypatch):
    monkeypatch.setattr(short_links, "CODE_LENGTH", 1)
    client = client_at(tmp_path)
    codes = [
        client.post("/api/links", json={**SCENE, "step": n}).json["code"] for n in range(1, 21)
    ]
    steps = [scene_behind(client.get(f"/m/{code}").text)["step"] for code in codes]
    assert steps == [str(n) for n in range(1, 21)]


def test_a_class_writing_at_once_through_two_servers_survives_a_kill(tmp_path):
    arguments = ("--no-browser", "--port", "0", "--data", tmp_path)

    def create(number):
        url = servers[number % 2].url
        with fetch(f"{url}api/links", json.dumps({**SCENE, "step": number // 2}).encode()) as reply:
            return json.load(reply)["code"]

    with serving(*arguments) as one, serving(*arguments) as other, ThreadPoolExecutor(16) as pool:
        servers = [one, other]
        codes = list(pool.map(create, range(300)))
    assert codes[::2] == codes[1::2]
    client = client_at(tmp_path)
    for step, code in enumerate(codes[::2]):
        assert scene_behind(client.get(f"/m/{code}").text)["step"] == str(step)


def test_a_chat_is_shown_the_title_as_text_and_a_picture(client):
    title = '"><img src=x onerror=alert(1)>'
    page = client.get(
        client.post("/api/links", json={**SCENE, "title": title}).json["short_url"]
    ).text
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
    assert html.unescape(tags["title"]) == title
    assert "<img" not in page
    picture = Image.open(io.BytesIO(client.get(tags["image"]).data))
    assert picture.size == (1200, 630)
    assert [picture.getpixel((x, 170)) for x in (600, 885)] == [(255, 255, 255), (142, 47, 42)]


def test_queens_have_a_title_and_a_picture_too(client):
    url = client.post("/api/links", json={"algorithm": "queens", "n": 3}).json["short_url"]
    assert "Queens on a 3 × 3 board" in client.get(url).text
    assert client.get(f"{url}/preview.png").mimetype == "image/png"


def test_an_unknown_code_gets_help(client):
    response = client.get("/m/<b>0o")
    assert response.status_code == 404
    assert "&lt;b&gt;0o" in response.text
    assert "never holds 0, O, 1, I or L" in response.text


def test_past_the_rate_limit_only_new_links_are_refused(tmp_path, monkeypatch):
    assert LIMITS.short_links_an_hour >= 300 * 30
    monkeypatch.setattr(links, "LIMITS", replace(LIMITS, short_links_an_hour=2))
    monkeypatch.setattr(links.time, "time", lambda: 0)
    client = client_at(tmp_path)
    statuses = [
        client.post("/api/links", json={**SCENE, "step": n}).status_code for n in (1, 2, 3, 1)
    ]
    assert statuses == [200, 200, 429, 200]
    monkeypatch.setattr(links.time, "time", lambda: 3600)
    assert client.post("/api/links", json={**SCENE, "step": 3}).status_code == 200


def test_a_full_store_keeps_its_codes_and_still_gives_long_links(tmp_path, monkeypatch):
    client = client_at(tmp_path)
    old = client.post("/api/links", json=SCENE).json["short_url"]
    monkeypatch.setattr(short_links, "LIMITS", replace(LIMITS, short_link_store_bytes=1))
    reply = client.post("/api/links", json={**SCENE, "step": 9}).json
    assert (reply["short_url"], reply["problem"]["code"]) == (None, "store_full")
    assert scene_in(reply["url"])["step"] == "9"
    assert client.post("/api/links", json=SCENE).json["short_url"] == old


def test_a_damaged_store_is_reported_and_left_alone(tmp_path):
    (tmp_path / "links.sqlite3").write_text("not a database" * 100)
    client = client_at(tmp_path)
    assert client.post("/api/links", json=SCENE).json["problem"]["code"] == "store_unavailable"
    assert client.get("/m/abcdef").status_code == 503
    assert (tmp_path / "links.sqlite3").read_text() == "not a database" * 100


def test_a_store_of_version_1_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "links.sqlite3")) as database:
        database.executescript((DATA / "links-v1.sql").read_text())
        [(code,)] = database.execute("SELECT code FROM links")
    client, scene = client_at(tmp_path), {**SCENE, "title": "Week 3", "step": 2}
    assert scene_behind(client.get(f"/m/{code}").text) == {**scene, "step": "2"}
    assert client.post("/api/links", json=scene).json["code"] == code


@pytest.mark.parametrize("route", ["/api/links", "/api/export/html"])
@pytest.mark.parametrize(
    "fields",
    [
        {"title": "x" * 121},
        {"note": 7},
        {"step": -1},
        {"compare": [{}]},
        {"building": {"generator": 1}},
    ],
)
def test_a_bad_scene_is_refused_by_its_field(client, route, fields):
    response = client.post(route, json={**SCENE, **fields})
    assert response.status_code in (400, 413)
    assert next(iter(fields)).replace("building", "generator") in response.json["error"]["message"]


@pytest.mark.parametrize("damage", ["x'00ff'", "'words'", "7", "zeroblob(0)"])
def test_sharing_again_repairs_a_damaged_row(tmp_path, damage):
    client = client_at(tmp_path)
    code = client.post("/api/links", json=SCENE).json["code"]
    with closing(sqlite3.connect(tmp_path / "links.sqlite3", isolation_level=None)) as database:
        database.execute(f"UPDATE links SET scene = {damage}")
    assert "damaged" in client.get(f"/m/{code}").text
    assert client.get(f"/m/{code}/preview.png").status_code == 404
    assert client.post("/api/links", json=SCENE).json["code"] == code
    assert scene_behind(client.get(f"/m/{code}/").text)["maze"] == SCENE["maze"]


@pytest.mark.parametrize("typed", ["{}", " {}/\n", "{}."])
def test_a_short_link_opens_as_a_file_does(client, typed):
    link = client.post("/api/links", json=SCENE).json["short_url"]
    for text in (link, link.removeprefix("http://").upper()):
        assert client.post("/api/import", data=typed.format(text)).json["scene"] == SCENE
    unknown = client.post("/api/import", data="https://other.example/m/zzzzzz").json
    assert "not stored here" in unknown["error"]["message"]


def test_a_link_in_a_title_does_not_replace_an_exported_page_s_scene(client):
    title = fragment_of({"algorithm": "queens"})
    page = client.post("/api/export/html", json={**SCENE, "title": title}).data
    assert client.post("/api/import", data=page).json["scene"].items() >= SCENE.items()
