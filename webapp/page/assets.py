"""The page's bundled files, and a version that changes whenever any of them does."""

import hashlib
import json
import os
import threading
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from webapp.page.bundler import bundle, sources

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the page inside the package; a checkout holds it beside.
ROOT = _PACKAGE if (_PACKAGE / "bundle").is_dir() else _PACKAGE.parent

_bundling = threading.Lock()
_looks: dict[Path, tuple[float, object]] = {}
"""When each checkout's sources were last looked at, and their state then."""


@dataclass(frozen=True, eq=False)
class Assets:
    version: str
    files: dict[str, bytes]
    browsers: dict[str, int]
    """The oldest version of each browser that the page supports."""
    catalogues: dict[str, str]
    """The name of each language's file."""
    python: dict[str, Path]
    """Python for the page. It is large, so it is read only when it is asked for."""


def read_assets(root: Path = ROOT) -> Assets:
    """A checkout is bundled again if a source has changed, so an edit shows at the next reload."""
    if root == _PACKAGE:
        return _read(root / "bundle")
    asked = time.perf_counter()
    with _bundling:
        # Those who waited together share one look, since it began after they all asked.
        if root not in _looks or _looks[root][0] <= asked:
            _looks[root] = time.perf_counter(), tuple(map(_stamp, sources(root)))
        return _bundled(root, _looks[root][1])


def _stamp(file: str) -> tuple[str, int, int, int]:
    status = os.stat(file)  # noqa: PTH116 (Every page load does this, and Path is slower.)
    return file, status.st_mtime_ns, status.st_ctime_ns, status.st_size


@lru_cache(maxsize=1)
def _bundled(root: Path, _stamps: object) -> Assets:
    return _read(bundle(root))


@lru_cache(maxsize=1)
def _read(folder: Path) -> Assets:
    manifest = json.loads((folder / "manifest.json").read_bytes())
    python = {name: folder / name for name in manifest["files"] if name.startswith("python/")}
    files = {name: (folder / name).read_bytes() for name in manifest["files"] if name not in python}
    version = hashlib.sha256(repr((files, manifest)).encode()).hexdigest()[:12]
    browsers, catalogues = manifest["browsers"], manifest["catalogues"]
    return Assets(version, files, browsers, catalogues, python)
