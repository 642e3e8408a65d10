"""An installed copy serves the whole page, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, fetch, serving
from webapp.page.assets import read_assets

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "source"
    shutil.copytree(
        ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist", "node_modules")
    )
    return copy


def from_wheel(source):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", source / "dist", source], check=True)
    return next(source.glob("dist/*.whl"))


def from_git(source):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Test"]):
        subprocess.run([*git, *command], cwd=source, check=True, capture_output=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("requirement", [from_wheel, from_git])
def test_an_install_serves_every_file_of_the_page(source, tmp_path, requirement):
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, requirement(source)], check=True)
    shutil.rmtree(source)
    assert {path.name.partition("-")[0] for path in site.iterdir()} == {
        "bin",
        "mazetrace",
        "webapp",
    }
    (site / "webapp" / "bundle" / "favicon.svg").write_text("installed")

    options = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    command = [sys.executable, site / "bin" / "mazetrace"]
    with serving("--no-browser", "--port", "0", command=command, **options) as server:

        def read(path):
            with fetch(server.url + path) as response:
                return response.read()

        base = re.search(r'src="(.*)js/main.js"', read("").decode())[1]
        for name, content in (read_assets().files | {"favicon.svg": b"installed"}).items():
            assert read(base + name) == content
        for name, file in read_assets().python.items():
            assert read(base + name) == file.read_bytes()
        assert b"Mozilla Public License" in (notices := read(base + "LICENCES.txt"))
        assert b"@codemirror/view" in notices
        assert b"webapp/programs/browser.py" in read("python.zip")
        for file in filter(os.path.isfile, (ROOT / "static").rglob("*")):
            assert read(file.relative_to(ROOT).as_posix()) == file.read_bytes()
