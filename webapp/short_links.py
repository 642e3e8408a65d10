"""Short codes for scenes, in SQLite. A row is never changed or removed."""

import hashlib
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import msgspec
import platformdirs

from webapp.errors import InputError
from webapp.limits import LIMITS
from webapp.scene import Fields, decode_object
from webapp.words import Words

ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # With no 0, o, 1, i or l.
CODE_LENGTH = 6
VERSION = 1


class StoreError(InputError):
    """No short link can be had. The message says why."""


class ShortLinks:
    def __init__(self, folder: Path | None) -> None:
        self.path = Path(
            folder or platformdirs.user_data_dir("mazetrace", appauthor=False), "links.sqlite3"
        )

    def code_for(self, scene: Fields, before_adding: Callable[[], None]) -> str:
        """`scene` is in its standard form. `before_adding` may refuse a new row, by raising."""
        text = msgspec.json.encode(scene, order="sorted")
        digest, packed = hashlib.sha256(text).digest(), zlib.compress(text)
        if len(packed) > LIMITS.short_link_bytes:
            raise StoreError(
                "too_large",
                Words("the maze packs to more than {limit:,} bytes", limit=LIMITS.short_link_bytes),
            )
        with self._database(create=True) as database:
            database.execute("BEGIN IMMEDIATE")
            if known := database.execute(
                "SELECT code FROM links WHERE digest = ?", [digest]
            ).fetchone():
                return str(known[0])
            before_adding()
            if self.path.stat().st_size + len(packed) > LIMITS.short_link_store_bytes:
                raise StoreError("store_full", Words("the store of short links is full"))
            taken = "SELECT 1 FROM links WHERE code = ?"
            code = next(
                code for code in _codes(digest) if not database.execute(taken, [code]).fetchone()
            )
            database.execute("INSERT INTO links VALUES (?, ?, ?)", [code, digest, packed])
            database.execute("COMMIT")  # On disk before the code is handed out.
            return code

    def scene_for(self, code: str) -> Fields | None:
        if not self.path.is_file():
            return None
        with self._database(create=False) as database:
            found = database.execute(
                "SELECT scene FROM links WHERE code = ?", [code.lower()]
            ).fetchone()
        return decode_object(zlib.decompress(found[0])) if found else None

    @contextmanager
    def _database(self, create: bool) -> Iterator[sqlite3.Connection]:
        try:
            if create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=20, isolation_level=None)) as database:
                [version] = database.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    raise StoreError(
                        "store_unavailable",
                        Words("the store of short links is from a newer Mazetrace"),
                    )
                if version == 0:
                    database.executescript(_SCHEMA)
                yield database
        except (OSError, sqlite3.Error) as error:
            # The system's message may hold a path, which is not for every visitor.
            reason = error.strerror if isinstance(error, OSError) else str(error)
            raise StoreError(
                "store_unavailable",
                Words("the server's data folder cannot be used ({reason})", reason=reason),
            ) from None


_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS links (
    code TEXT PRIMARY KEY, digest BLOB NOT NULL UNIQUE, scene BLOB NOT NULL
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


def _codes(digest: bytes) -> Iterator[str]:
    """The code that a scene would like, then others in case another scene has it."""
    for attempt in count():
        number = int.from_bytes(hashlib.sha256(digest + str(attempt).encode()).digest())
        yield "".join(
            ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)]
            for place in range(CODE_LENGTH)
        )
