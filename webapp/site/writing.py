"""Write the site into a folder. It replaces an older site there, and no other file."""

import json
import os
from contextlib import suppress
from pathlib import Path

from webapp.core.errors import InputError
from webapp.site.contents import site_files

_LIST = "mazetrace-site.json"
_LIST_VERSION = 1


def write_site(folder: Path) -> list[Path]:
    files, ours = site_files(), _written_before(folder)
    for name in files.keys() - ours:
        if (folder / name).exists() and (folder / name).read_bytes() != files[name]:
            raise InputError(
                "not_empty", f"{folder / name} is not part of a Mazetrace site; use another folder"
            )
    folder.mkdir(parents=True, exist_ok=True)
    _keep_list(folder, ours | files.keys())  # If this run is cut short, the next one cleans up.
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in ours - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # It is not empty yet.
            os.removedirs((folder / name).parent)
    _keep_list(folder, set(files))
    return [folder / name for name in files]


def _written_before(folder: Path) -> set[str]:
    try:
        names = json.loads((folder / _LIST).read_bytes())["files"]
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def _keep_list(folder: Path, names: set[str]) -> None:
    listed = {"mazetrace_site": _LIST_VERSION, "files": sorted(names)}
    (folder / _LIST).write_text(json.dumps(listed, indent=0))
