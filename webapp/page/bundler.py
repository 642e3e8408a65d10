"""Bundles the page of a checkout, by running scripts/bundle.js. A wheel holds the result."""

import hashlib
import os
import shutil
import subprocess
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path

_TOOLS = Path(__file__).resolve().parents[2] / "scripts"
_TOOL_FILES = [str(_TOOLS / name) for name in ("bundle.js", "deno.json", "deno.lock")]
_NO_PACKAGES = """\
Mazetrace cannot be built, because the page's npm packages could not be fetched. Do one of these:
- Connect to the internet, and try again.
- If your network has its own npm mirror, set NPM_CONFIG_REGISTRY to its address, and try again.
- Install a ready-built wheel (mazetrace-*.whl), which needs no npm. To make one, run
  "pip wheel --no-deps ." in a clone, on any computer that has the internet."""


class BundleError(Exception):
    """The page could not be bundled. The message begins with what the tool printed."""


def sources(root: Path) -> list[str]:
    """Every file that the bundle depends on."""
    return [*_TOOL_FILES, *sorted(_files_in(str(root / "static")))]


def _files_in(folder: str) -> Iterator[str]:
    # Unlike `rglob`, this fails if it cannot list a folder, so the list is never incomplete.
    with os.scandir(folder) as entries:
        visible = [entry for entry in entries if not entry.name.startswith(".")]
    for entry in visible:
        yield from _files_in(entry.path) if entry.is_dir() else [entry.path]


def bundle(root: Path) -> Path:
    """The folder of the bundle. It is named after its sources, and built only if it is missing."""
    contents = [(Path(file).name, Path(file).read_bytes()) for file in sources(root)]
    folder = root / ".bundle" / hashlib.sha256(repr(contents).encode()).hexdigest()[:12]
    if folder.is_dir():
        return folder
    folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        built = Path(scratch, "built")
        _run_bundler(root / "static", built)
        try:
            built.rename(folder)
        except OSError:
            if not folder.is_dir():  # If it is there, another process built it first.
                raise
    for older in set(folder.parent.glob("[!.]*")) - {folder}:
        shutil.rmtree(older, ignore_errors=True)
    return folder


def _run_bundler(source: Path, output: Path) -> None:
    packages = ["--frozen", "--config", str(_TOOLS / "deno.json")]
    if (fetching := _deno("install", *packages)).returncode != 0:
        raise BundleError(f"{fetching.stderr}\n{_NO_PACKAGES}")
    script = str(_TOOLS / "bundle.js")
    finished = _deno("run", "--allow-all", *packages, script, str(source), str(output))
    if finished.returncode != 0:
        raise BundleError(finished.stderr)


def find_deno() -> str | None:
    """pip puts it beside Python in an environment, but on the PATH during a build."""
    places = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    return shutil.which("deno", path=places)


def _deno(command: str, *arguments: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [find_deno() or "deno", command, "--quiet", *arguments],
        env=os.environ | {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
