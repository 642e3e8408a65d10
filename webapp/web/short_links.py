"""Short codes for scenes, in SQLite. A code never changes its meaning."""

import hashlib
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec
import platformdirs

from webapp.core.errors import InputError
from webapp.core.json_text import decode_object
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.core.scene import Scene
from webapp.puzzles import checked_scene
from webapp.web.turns import Turns

ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # It leaves out 0, o, 1, i and l, which look alike.
CODE_LENGTH = 6
VERSION = 1

_LOCK_WAIT_SECONDS = 5


class StoreError(InputError):
    """No short link can be had. The message says why."""


def data_folder(chosen: Path | None) -> Path:
    return Path(chosen or platformdirs.user_data_dir("mazetrace", appauthor=False))


class ShortLinks:
    def __init__(self, folder: Path | None) -> None:
        self.path = data_folder(folder) / "links.sqlite3"
        self._turns = Turns(_locked)

    def code_for(self, scene: Scene, before_adding: Callable[[], None]) -> str:
        """`before_adding` may refuse a new row, by raising."""
        text = msgspec.json.encode(scene.as_json(), order="sorted")
        digest, packed = hashlib.sha256(text).digest(), zlib.compress(text)
        if len(packed) > LIMITS.short_link_bytes:
            raise StoreError(
                "too_large",
                Message(
                    "the maze packs to more than {limit:,} bytes", limit=LIMITS.short_link_bytes
                ),
            )
        with self._database() as database:
            database.execute("BEGIN IMMEDIATE")
            known = database.execute(f"{_SELECT} WHERE digest = ?", [digest]).fetchone()
            if known and _is_code(known[0]) and _unpacked(known[1]) == text:
                return str(known[0].decode())
            if known:  # The row is damaged. Written again, it gets the code that it had.
                database.execute("DELETE FROM links WHERE digest = ?", [digest])
            else:
                before_adding()
                if self.path.stat().st_size + len(packed) > LIMITS.short_link_store_bytes:
                    raise StoreError("store_full", Message("the store of short links is full"))
            taken = "SELECT 1 FROM links WHERE code = ?"
            code = next(
                code for code in _codes(digest) if not database.execute(taken, [code]).fetchone()
            )
            database.execute("INSERT INTO links VALUES (?, ?, ?)", [code, digest, packed])
            database.execute("COMMIT")  # The link is on disk before its code is handed out.
            return code

    def scene_for(self, code: str) -> Scene | None:
        if not self.path.is_file():
            return None
        with self._database() as database:
            found = database.execute(f"{_SELECT} WHERE code = ?", [code.lower()]).fetchone()
        if not found:
            return None
        with suppress(InputError):
            return checked_scene(decode_object(_unpacked(found[1]), msgspec.json.decode))
        words = Message("the saved copy of this maze is damaged; sharing it again will repair it")
        raise StoreError("store_unavailable", words)

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with (
                self._turns.take(),
                closing(sqlite3.connect(self.path, _LOCK_WAIT_SECONDS, isolation_level=None)) as db,
            ):
                [version] = db.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    raise StoreError(
                        "store_unavailable",
                        Message("the store of short links is from a newer Mazetrace"),
                    )
                if version == 0:
                    db.executescript(_SCHEMA)
                yield db
        except (OSError, sqlite3.Error) as error:
            # The system's message may hold a path, which is not for every visitor.
            reason = error.strerror if isinstance(error, OSError) else str(error)
            raise StoreError(
                "store_unavailable",
                Message("the server's data folder cannot be used ({reason})", reason=reason),
            ) from None


def _locked() -> StoreError:
    words = Message("the store of short links is locked by another program")
    return StoreError("store_unavailable", words)


_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS links (
    code TEXT PRIMARY KEY, digest BLOB NOT NULL UNIQUE, scene BLOB NOT NULL
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
# As bytes, because a damaged row may hold a value of any type.
_SELECT = "SELECT CAST(code AS BLOB), CAST(scene AS BLOB) FROM links"


def _is_code(code: bytes | None) -> bool:
    return len(code or b"") == CODE_LENGTH and set(code or b"") <= set(ALPHABET.encode())


def _unpacked(packed: bytes | None) -> bytes:
    """Return no bytes if the value is damaged."""
    try:
        return zlib.decompress(packed or b"")
    except zlib.error:
        return b""


def _codes(digest: bytes) -> Iterator[str]:
    """The code that a scene would like, then others in case another scene has it."""
    for attempt in count():
        number = int.from_bytes(hashlib.sha256(digest + str(attempt).encode()).digest())
        yield "".join(
            ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)]
            for place in range(CODE_LENGTH)
        )
