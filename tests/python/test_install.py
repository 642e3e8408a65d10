"""An installed copy serves the whole page, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, fetch, free_port, serving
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


def wheel_of(source, folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source], check=True)
    return next(folder.glob("*.whl"))


def from_wheel(source):
    return wheel_of(source, source / "dist")


def test_an_install_that_cannot_reach_npm_says_what_to_do_and_keeps_nothing(source, tmp_path):
    nowhere = {"NPM_CONFIG_REGISTRY": f"http://127.0.0.1:{free_port()}/", "DENO_DIR": str(tmp_path)}
    ended = subprocess.run(
        [*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path / "wheels", source],
        env=os.environ | nowhere,
        capture_output=True,
        text=True,
    )
    assert ended.returncode != 0
    assert all(words in ended.stderr for words in ("set NPM_CONFIG_REGISTRY", "ready-built wheel"))
    assert "Traceback" not in ended.stderr
    assert [*tmp_path.glob("wheels/*"), *source.glob(".bundle/*")] == []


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
