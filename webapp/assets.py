"""The page's files, and a version that changes whenever any of them does."""

import hashlib
import posixpath
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the page inside the package; a checkout holds it beside.
ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent

_IMPORT = r'(?<=\bfrom ")\.[^"]+(?=";)'
_LATER_IMPORT = r'(?<=\bimport\(")\.[^"]+(?="\))'
ANY_IMPORT = re.compile(f"{_IMPORT}|(?P<later>{_LATER_IMPORT})")
_SHEET = re.compile(rb'@import "(.+)";')
_COMMENT = re.compile(rb"^ *//.*?$|(?<![^\s(\[])/\*.*?\*/", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Assets:
    version: str
    files: dict[str, bytes]

    def modules_of(self, entry: str, later_too: bool = False) -> list[str]:
        """A module and all that it imports at once, and perhaps those that it fetches later."""
        found = [entry]
        for name in found:
            found += [
                module
                for module, is_later in self._imports[name].items()
                if module not in found and (later_too or not is_later)
            ]
        return found

    @cached_property
    def _imports(self) -> dict[str, dict[str, bool]]:
        """What each module imports, and whether only later. Every page load asks."""
        return {
            name: {
                resolved(name, path[0]): path.lastgroup == "later"
                for path in ANY_IMPORT.finditer(content.decode())
            }
            for name, content in self.files.items()
            if name.endswith(".js")
        }


def resolved(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))


def read_assets(root: Path = ROOT) -> Assets:
    """Reads the files again only if one has changed, so an edit shows at the next reload."""
    files = sorted(path for path in (root / "static").rglob("*") if path.is_file())
    return _load(root / "static", tuple((path, path.stat().st_mtime_ns) for path in files))


@lru_cache(maxsize=1)
def _load(folder: Path, stamped: tuple[tuple[Path, int], ...]) -> Assets:
    files = {path.relative_to(folder).as_posix(): _as_sent(path) for path, _ in stamped}
    return Assets(hashlib.sha256(repr(files).encode()).hexdigest()[:12], files)


def _as_sent(path: Path) -> bytes:
    """Without comments or indents, but line for line, and with imported sheets written in."""
    content = path.read_bytes()
    if path.suffix == ".css":
        content = _SHEET.sub(lambda sheet: _as_sent(path.with_name(sheet[1].decode())), content)
    elif path.suffix != ".js":
        return content
    content = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
    return b"\n".join(line.strip() for line in content.split(b"\n"))
