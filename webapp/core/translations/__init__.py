"""For each language but English, what the server's English templates become."""

import tomllib
from pathlib import Path


def _catalogue(path: Path) -> dict[str, str]:
    sections = tomllib.loads(path.read_text(encoding="utf-8")).values()
    return {english: said for section in sections for english, said in section.items()}


TRANSLATIONS = {
    path.stem: _catalogue(path) for path in sorted(Path(__file__).parent.glob("*.toml"))
}
