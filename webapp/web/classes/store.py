"""Classes, their members and their answers, in SQLite. Several processes may share it."""

import hashlib
import hmac
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from webapp.core.errors import InputError, refusal
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.web.short_links import ALPHABET, CODE_LENGTH, data_folder
from webapp.web.turns import Turns

VERSION = 2
_LOCK_WAIT_SECONDS = 5
_SCHEMA = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS classes (
    code TEXT PRIMARY KEY, key_digest BLOB NOT NULL, created REAL NOT NULL,
    version INTEGER NOT NULL DEFAULT 0, state BLOB NOT NULL DEFAULT 'null',
    scene_id TEXT NOT NULL DEFAULT '', open_round INTEGER, open_kind TEXT,
    rounds INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS scenes (
    code TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE, shown BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS members (
    code TEXT REFERENCES classes ON DELETE CASCADE, member TEXT, PRIMARY KEY (code, member)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS answers (
    code TEXT REFERENCES classes ON DELETE CASCADE, round INTEGER, member TEXT,
    turn INTEGER NOT NULL, answer BLOB NOT NULL, PRIMARY KEY (code, round, member)
) WITHOUT ROWID;
PRAGMA user_version = 1;
COMMIT;
"""
_TO_VERSION_2 = (
    "ALTER TABLE classes ADD COLUMN maker TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE classes ADD COLUMN attended REAL NOT NULL DEFAULT 0",
    "PRAGMA user_version = 2",
)
# A full server refuses nobody, because one visitor could then lock out every teacher. A school may
# have one address for all, so of its classes the one goes whose teacher has stayed least long.
_DELETE_LEAST_NEEDED = """
DELETE FROM classes WHERE code = (
    SELECT code FROM classes WHERE code != :kept
    ORDER BY count(*) OVER (PARTITION BY maker) DESC, attended, created LIMIT 1
)"""
_NOTE_ATTENDANCE_EVERY = 0.25
"""It is a share of the time so far, so that most of a teacher's requests write nothing."""


@dataclass(frozen=True)
class Change:
    """A whole state from the teacher. The bytes are JSON."""

    version: int
    state: bytes
    scene_id: str
    shown: bytes | None
    """It is None if the teacher believes that the server has this scene."""
    open_round: int | None
    open_kind: str | None


class Classes:
    def __init__(self, folder: Path | None) -> None:
        self._path = data_folder(folder) / "classes.sqlite3"
        self._turns = Turns(_locked)
        self._connections: dict[int, sqlite3.Connection] = {}
        """Each process has its own, because a connection must not be used across a fork."""
        self._next_sweep = 0.0

    def create(self, maker: str) -> tuple[str, str]:
        """Return the code, and the teacher's key. `maker` is the address that asks."""
        key = secrets.token_urlsafe(24)
        with self._transaction("IMMEDIATE") as database:
            if database.execute("SELECT count(*) FROM classes").fetchone()[0] >= LIMITS.classes:
                database.execute(_DELETE_LEAST_NEEDED, {"kept": ""})
            while True:
                code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
                with suppress(sqlite3.IntegrityError):
                    database.execute(
                        "INSERT INTO classes (code, key_digest, created, maker) VALUES (?,?,?,?)",
                        [code, _digest(key), time.time(), maker],
                    )
                    return code, key

    def read(self, code: str) -> sqlite3.Row:
        with self._transaction() as database:
            return _class(database, code)

    def read_with_scene(self, code: str) -> tuple[sqlite3.Row, bytes]:
        with self._transaction() as database:
            found, asking = _class(database, code), "SELECT shown FROM scenes WHERE code = ?"
            return found, database.execute(asking, [code]).fetchone()[0]

    def steer(self, code: str, key: str, change: Change) -> None:
        """An older state, or one whose scene is missing, changes nothing."""
        with self._transaction("IMMEDIATE") as database:
            found = _class(database, code, key)
            attended = int(time.time() - found["created"])
            if attended > (1 + _NOTE_ATTENDANCE_EVERY) * found["attended"]:
                database.execute("UPDATE classes SET attended = ? WHERE code = ?", [attended, code])
            if change.version <= found["version"]:
                return
            if change.shown is None and change.scene_id != found["scene_id"]:
                return
            rounds = found["rounds"] + (change.open_round not in (None, found["open_round"]))
            if rounds > LIMITS.class_rounds:
                raise refusal(
                    "too_large", "a class can have {limit:,} votes", limit=LIMITS.class_rounds
                )
            if change.shown is not None:
                self._make_room(len(change.shown), code)
                database.execute("REPLACE INTO scenes VALUES (?, ?)", [code, change.shown])
            database.execute(
                "UPDATE classes SET version = :version, state = :state, scene_id = :scene_id, "
                "open_round = :open_round, open_kind = :open_kind, rounds = :rounds "
                "WHERE code = :code",
                {**vars(change), "rounds": rounds, "code": code},
            )

    def report(
        self, code: str, key: str, rounds: Sequence[int]
    ) -> tuple[sqlite3.Row, int, dict[int, list[tuple[bytes, int]]]]:
        """The class, how many have joined, and the count of each answer in each round."""
        counting = (
            "SELECT answer, count(*) FROM answers WHERE code = ? AND round = ? "
            "GROUP BY answer ORDER BY count(*) DESC, answer"
        )
        with self._transaction() as database:
            found = _class(database, code, key)
            tallies = {one: database.execute(counting, [code, one]).fetchall() for one in rounds}
            return found, _members(database, code), tallies

    def end(self, code: str, key: str) -> None:
        with self._transaction("IMMEDIATE") as database:
            _class(database, code, key)
            database.execute("DELETE FROM classes WHERE code = ?", [code])

    def join(self, code: str, member: str) -> None:
        with self._transaction("IMMEDIATE") as database:
            _class(database, code)
            _admit(database, code, member)

    def answer(
        self, code: str, member: str, round_id: int, turn: int, kind: str, answer: bytes
    ) -> bytes | None:
        """The member's answer that now counts in that round. It is stored before this returns."""
        with self._transaction("IMMEDIATE") as database:
            found = _class(database, code)
            if (found["open_round"], found["open_kind"]) == (round_id, kind):
                _admit(database, code, member)
                self._make_room(len(answer), code)
                database.execute(
                    "INSERT INTO answers VALUES (?, ?, ?, ?, ?) ON CONFLICT (code, round, member) "
                    "DO UPDATE SET turn = excluded.turn, answer = excluded.answer "
                    "WHERE excluded.turn > turn",
                    [code, round_id, member, turn, answer],
                )
                _keep_within_limit(database, code, round_id, member)
            asking = "SELECT answer FROM answers WHERE code = ? AND round = ? AND member = ?"
            stored = database.execute(asking, [code, round_id, member]).fetchone()
            return stored[0] if stored else None

    def _make_room(self, size: int, code: str) -> None:
        database = self._connection()
        while True:
            pages, free, page_bytes = (
                database.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("page_count", "freelist_count", "page_size")
            )
            if (pages - free) * page_bytes + size <= LIMITS.class_store_bytes:
                return
            if not database.execute(_DELETE_LEAST_NEEDED, {"kept": code}).rowcount:
                raise refusal("too_large", "the store of classes is full")

    @contextmanager
    def _transaction(self, kind: str = "") -> Iterator[sqlite3.Connection]:
        try:
            with self._turns.take(), self._connection() as database:
                if time.monotonic() > self._next_sweep:
                    database.execute("DELETE FROM classes WHERE created < ?", [_oldest()])
                    self._next_sweep = time.monotonic() + 60
                database.execute(f"BEGIN {kind}")
                yield database
        except sqlite3.Error as error:
            words = Message("the server's data folder cannot be used ({reason})", reason=str(error))
            if type(error) is sqlite3.DatabaseError:
                words = Message(
                    "the file {name} in the server's data folder is damaged; stop the server and "
                    "delete that file, which holds only today's classes",
                    name=self._path.name,
                )
            raise InputError("unfinished", words) from None

    def _connection(self) -> sqlite3.Connection:
        if os.getpid() in self._connections:
            return self._connections[os.getpid()]
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(
            self._path, _LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        database.row_factory = sqlite3.Row
        # What is committed outlives a killed process, and 300 votes need no 300 waits for the disk.
        try:
            database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
            )
        except sqlite3.Error:
            database.close()
            raise
        [version] = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            database.close()
            raise refusal("unfinished", "the store of classes is from a newer Mazetrace")
        if version == 0:
            database.executescript(_SCHEMA)
        if version < VERSION:
            _upgrade(database)
        return self._connections.setdefault(os.getpid(), database)


def _locked() -> InputError:
    return refusal("busy", "the store of classes is locked by another program")


def _upgrade(database: sqlite3.Connection) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")  # Another process may be doing the same.
        columns = [row["name"] for row in database.execute("PRAGMA table_info(classes)")]
        for statement in _TO_VERSION_2[-1:] if "maker" in columns else _TO_VERSION_2:
            database.execute(statement)


def _oldest() -> float:
    return time.time() - 3600 * LIMITS.class_hours


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _class(database: sqlite3.Connection, code: str, key: str | None = None) -> sqlite3.Row:
    asking = "SELECT * FROM classes WHERE code = ? AND created >= ?"
    found: sqlite3.Row | None = database.execute(asking, [code, _oldest()]).fetchone()
    if found is None:
        raise refusal("not_found", "there is no class with this code; it may have ended")
    if key is not None and not hmac.compare_digest(found["key_digest"], _digest(key)):
        raise refusal("wrong_key", "only the teacher's browser can do this")
    return found


def _members(database: sqlite3.Connection, code: str) -> int:
    return int(
        database.execute("SELECT count(*) FROM members WHERE code = ?", [code]).fetchone()[0]
    )


def _admit(database: sqlite3.Connection, code: str, member: str) -> None:
    """Members are only counted. Past the limit the count stops, and nobody is refused."""
    if _members(database, code) < LIMITS.class_members:
        database.execute("INSERT OR IGNORE INTO members VALUES (?, ?)", [code, member])


def _keep_within_limit(database: sqlite3.Connection, code: str, round_id: int, member: str) -> None:
    """A round that someone has flooded forgets another answer, so that a student's still counts."""
    of_round = "FROM answers WHERE code = :code AND round = :round"
    values = {"code": code, "round": round_id, "member": member}
    if database.execute(f"SELECT count(*) {of_round}", values).fetchone()[0] > LIMITS.class_answers:
        other = f"SELECT member {of_round} AND member != :member ORDER BY random() LIMIT 1"
        database.execute(f"DELETE {of_round} AND member = ({other})", values)
