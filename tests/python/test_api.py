import gzip
import io
import json
import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.python.strategies import json_values
from tests.support import CLASSIC_RUN, ROOT, maze_json
from webapp import create_app
from webapp.page.assets import read_assets
from webapp.page.bundler import BundleError

GOOD = maze_json("S.#/..G")


def with_maze(**fields):
    return {"maze": {**GOOD, **fields}}


def test_solve_needs_only_a_maze(client):
    reply = client.post("/api/solve", json={"maze": CLASSIC_RUN["maze"]}).json
    assert (reply["found"], reply["cost"], reply["truncated"]) == (True, 16, False)
    assert (reply["path"][0], reply["path"][-1]) == ([1, 1], [8, 8])
    assert (reply["stats"]["visited"], reply["stats"]["dead_ends"]) == (25, 8)
    assert reply["trace"]["ops"] == CLASSIC_RUN["ops"]
    assert reply["trace"]["cells"] == CLASSIC_RUN["cells"]


def test_no_path_is_an_ordinary_reply(client):
    response = client.post("/api/solve", json={"maze": maze_json("S#G")})
    assert response.status_code == 200
    assert (response.json["found"], response.json["path"]) == (False, [])


def test_a_scene_with_more_fields_is_a_request(client):
    scene = {"maze": GOOD, "order": "RDLU", "step": 3, "title": "Mine"}
    assert client.post("/api/solve", json=scene).json["path"][1] == [0, 1]


def test_a_large_reply_is_compressed_for_clients_that_ask(client):
    scene = {"maze": maze_json("S" + "." * 500 + "G")}
    packed = client.post("/api/solve", json=scene, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == client.post("/api/solve", json=scene).data


def test_the_registry_describes_backtracking(client):
    backtrack = client.get("/api/algorithms").json["algorithms"][0]
    assert (backtrack["id"], backtrack["optimal"]) == ("backtrack", False)
    assert backtrack["options"]["order"]["default"] == "DRLU"


BAD_REQUESTS = [
    (with_maze(grid=["...", "..", "..."]), "ragged_rows", "row 1 has 2 cells, the others have 3"),
    (with_maze(grid=[".", "...", "..."]), "ragged_rows", "row 0 has 1 cell, the others have 3"),
    (with_maze(grid=["...", ".x."]), "unknown_character", "row 1, column 1 holds 'x'"),
    (with_maze(grid=["...", "..1"]), "unknown_character", "row 1, column 2 holds '1'"),
    (with_maze(grid=[]), "empty_grid", "no cells"),
    (with_maze(grid=[""]), "empty_grid", "no cells"),
    (with_maze(grid="..."), "wrong_type", "grid must be a list of strings"),
    (with_maze(grid=[[0, 0]]), "wrong_type", "row 0 must be a string"),
    (with_maze(start=[0, 2]), "on_wall", "start (0, 2) is on a wall"),
    (with_maze(start=[-1, 0]), "off_grid", "start (-1, 0) is outside"),
    (with_maze(start=[0, 3]), "off_grid", "2 rows and 3 columns"),
    (with_maze(start=[0.5, 0]), "wrong_type", "start must be [row, col]"),
    (with_maze(start=[True, False]), "wrong_type", "start must be [row, col]"),
    (with_maze(start=[0, 0, 0]), "wrong_type", "start must be [row, col]"),
    (with_maze(goals=[[0, 2]]), "on_wall", "goal (0, 2) is on a wall"),
    (with_maze(goals=[1, 2]), "wrong_type", "goals must be a list of positions"),
    (with_maze(goals=[]), "no_goal", "at least one goal"),
    (with_maze(goals=[[1, 2]] * 10_001), "too_large", "the limit is 10,000"),
    (with_maze(grid=["..."] * 2049), "too_large", "2,049 rows; the limit is 2,048"),
    (with_maze(grid=["." * 2049] * 2), "too_large", "2,049 columns; the limit is 2,048"),
    (with_maze(grid=["." * 1100] * 1001), "too_large", "1,101,100 cells; the limit is 1,100,000"),
    ({"maze": {"grid": ["."]}}, "missing_field", '"start"'),
    ({}, "missing_field", '"maze"'),
    ({"maze": None}, "wrong_type", "maze must be an object"),
    ([], "wrong_type", "expected a JSON object"),
    ({"maze": GOOD, "algorithm": "magic"}, "unknown_algorithm", "choose from backtrack"),
    ({"maze": GOOD, "algorithm": []}, "unknown_algorithm", "choose from backtrack"),
    ({"maze": GOOD, "order": "DDLU"}, "bad_option", "order must be the letters"),
    ({"maze": GOOD, "diagonal": "yes"}, "bad_option", "diagonal must be true or false"),
    (b"", "bad_json", "not valid JSON"),
    (b'{"maze": ', "bad_json", "not valid JSON"),
    (b'{"maze": "\xff"}', "bad_json", "not valid JSON"),
    (b"[" * 100_000, "bad_json", "nested too deeply"),
    (b" " * 8_000_001, "too_large", "8,000,000 bytes"),
]


@pytest.mark.parametrize(("body", "code", "words"), BAD_REQUESTS, ids=range(len(BAD_REQUESTS)))
def test_a_bad_request_is_told_its_cause(client, body, code, words):
    response = client.post("/api/solve", data=body if isinstance(body, bytes) else json.dumps(body))
    assert response.status_code == (413 if code == "too_large" else 400)
    assert response.json["error"]["code"] == code
    assert words in response.json["error"]["message"]


def test_the_largest_sizes_are_accepted(client):
    for rows, cols in [(1000, 1100), (2048, 2), (2, 2048)]:
        maze = {"grid": ["." * cols] * rows, "start": [0, 0], "goals": [[1, 0]]}
        assert client.post("/api/solve", json={"maze": maze}).json["found"]


@given(st.sampled_from(["maze", "grid", "start", "goals", "algorithm", "order"]), json_values)
def test_no_value_in_any_field_breaks_the_server(client, field, value):
    scene = with_maze(**{field: value}) if field in GOOD else {"maze": GOOD, field: value}
    response = client.post("/api/solve", data=json.dumps(scene))
    assert response.status_code in (200, 400)
    assert "found" in response.json or 0 < len(response.json["error"]["message"]) < 1000


def test_wrong_addresses_and_methods_get_the_same_shape_of_error(client):
    assert client.get("/api/nothing").json["error"]["code"] == "not_found"
    response = client.get("/api/solve")
    assert response.status_code == 405
    assert "POST" in response.json["error"]["message"]


def test_the_policy_allows_nothing_inline_and_no_other_host(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert set(re.findall(r"(?<!;) ([^ ;]+)", policy)) == {"'none'", "'self'"}


def test_scripts_are_kept_for_good_under_an_address_that_follows_their_content(tmp_path):
    application = create_app()
    for folder in ("static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    application.root_path = str(tmp_path)
    client = application.test_client()

    def main_script():
        return re.search(r'src="(.*main.js)"', client.get("/").text)[1]

    old = main_script()
    assert "immutable" in client.get(old).headers["Cache-Control"]
    assert client.get(old).mimetype == "text/javascript"
    (tmp_path / "static" / "js" / "main.js").write_text("upgraded();")
    assert main_script() != old
    assert client.get(main_script()).text == "upgraded();"
    assert client.get(old).headers["Cache-Control"] == "no-store"
    assert client.get(old.replace("main", "../../../pyproject")).status_code == 404


def test_a_gif_and_a_qr_code_refuse_what_they_cannot_use(client):
    def message(response):
        assert response.status_code in (400, 413)
        return response.json["error"]["message"]

    def gif_of(*frames):
        return client.post("/api/gif", data={"frame": [(io.BytesIO(f), "f") for f in frames]})

    assert "not a picture" in message(gif_of(b"text"))
    assert "from 1 to 120 frames" in message(gif_of(*[b"x"] * 121))
    assert "1 to 858 bytes" in message(client.get("/api/qr", query_string={"url": "x" * 859}))


def test_the_page_has_a_button_for_every_choice_of_every_option(client):
    page = client.get("/").text
    choices = {
        f"""data-sets="{name}" data-value='"{choice}"'"""
        for algorithm in client.get("/api/algorithms").json["algorithms"]
        for name, option in algorithm["options"].items()
        for choice in option["choices"]
        if isinstance(choice, str) and name != "order"
    }
    assert len(choices) >= 13
    assert [choice for choice in choices if choice not in page] == []


def test_bundling_leaves_strings_alone_and_a_broken_script_is_never_served_stale(tmp_path):
    for folder in ("static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    script = tmp_path / "static" / "js" / "main.js"
    script.write_text('alert("a /* b */ c // d"); /* gone */')
    bundled = read_assets(tmp_path).files["js/main.js"]
    assert (b"a /* b */ c // d" in bundled, b"gone" in bundled) == (True, False)
    script.write_text("alert(")
    with pytest.raises(BundleError, match=r"main\.js"):
        read_assets(tmp_path)
