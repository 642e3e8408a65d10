"""What Python in the page imports besides the standard library, as a zip file."""

import io
import sysconfig
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_FOR_PROGRAMS = ("__init__.py", "core", "listings", "programs", "puzzles", "readers")


@cache
def own_python() -> bytes:
    """All that the Code tab needs."""
    return zipped(files_for_programs())


def files_for_programs() -> dict[str, bytes]:
    return sources_of("webapp", _FOR_PROGRAMS) | sources_of("charset_normalizer") | _turtle_files()


def _turtle_files() -> dict[str, bytes]:
    """Pyodide leaves `turtle` out, so the page gets that of this Python."""
    module = Path(sysconfig.get_path("stdlib"), "turtle.py")
    colours = sources_of("webapp", ["programs/turtles/colours.toml"])
    return colours | ({module.name: module.read_bytes()} if module.is_file() else {})


def sources_of(package: str, parts: Iterable[str] = (".",)) -> dict[str, bytes]:
    """Return files by their names in the zip. Compiled modules have plain twins, so stay out."""
    spec = find_spec(package)
    folder = Path(str(spec and spec.origin)).parent
    return {
        file.relative_to(folder.parent).as_posix(): file.read_bytes()
        for part in parts
        for file in sorted([folder / part, *(folder / part).rglob("*")])
        if file.suffix in (".py", ".toml", ".jinja")
    }


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()
