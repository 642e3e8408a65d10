"""`mazetrace site` and `--public-url`. tests/browser/test_site.py runs the site."""

import json
import re

import pytest

from tests.support import CLASSIC_RUN, command, scene_in
from webapp import InputError, create_app
from webapp.site import writing


def test_it_replaces_an_older_site_and_keeps_every_other_file(tmp_path, monkeypatch):
    (tmp_path / "README.md").write_text("mine")
    older = {"assets/old/js/main.js": b"old", "index.html": b"old"}
    with monkeypatch.context() as patch:
        patch.setattr(writing, "site_files", lambda: older)
        writing.write_site(tmp_path)
    assert "Upload that whole folder" in command(tmp_path, "site", ".").stdout
    [release] = (tmp_path / "assets").iterdir()
    assert (tmp_path / "README.md").read_text() == "mine"
    for name in json.loads((release / "files.json").read_text()):
        assert (tmp_path / name).is_file()
    for page in tmp_path.glob("*.html"):
        addresses = re.findall(r'(?:src|href)="([^"#]+)"', page.read_text(encoding="utf-8"))
        assert len(addresses) > 3
        assert all((tmp_path / address).is_file() for address in addresses)
    licences = (release / "LICENCES.txt").read_text(encoding="utf-8")
    assert all(name in licences for name in ("Pyodide", "Pallets", "segno", "openpyxl"))


def test_it_never_writes_over_a_page_of_someone_else(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    ended = command(tmp_path, "site", ".")
    assert (ended.returncode, "not part of a Mazetrace site" in ended.stderr) == (2, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("given", "base"),
    [
        ("https://a.example/mazes", "https://a.example/mazes/"),
        ("https://a.example/12/index.html", "https://a.example/12/index.html"),
    ],
)
def test_long_links_lead_to_the_public_address_and_short_ones_stay_here(given, base, tmp_path):
    client = create_app({"PUBLIC_URL": given, "DATA_DIR": tmp_path}).test_client()
    reply = client.post("/api/links", json={"maze": CLASSIC_RUN["maze"]}).json
    assert reply["url"].partition("#")[0] == base
    assert scene_in(reply["url"])["maze"] == CLASSIC_RUN["maze"]
    assert reply["short_url"].startswith("http://localhost/m/")


def test_a_public_address_must_be_a_web_address():
    with pytest.raises(InputError, match="PUBLIC_URL must be an address"):
        create_app({"PUBLIC_URL": "javascript:alert(1)"})
