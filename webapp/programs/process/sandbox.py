"""Run Python in the page's sandbox on the command line: Pyodide, under deno.

It has no files, no network and no processes. `static/js/python/host.js` describes the protocol.
"""

import hashlib
import json
import os
import struct
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Self, cast
from zipfile import ZipFile

import platformdirs

from webapp.core.limits import LIMITS
from webapp.page.assets import ROOT, read_assets
from webapp.page.bundler import BundleError, find_deno
from webapp.page.packages import own_python
from webapp.programs.in_sandbox import request_for
from webapp.programs.job import Job
from webapp.programs.journal import TABLE_BYTES, TABLES
from webapp.programs.process.limiting import wait_for
from webapp.programs.process.runner import Runner
from webapp.programs.record import Record, read_record

_LENGTHS = struct.Struct("<2I")
_JOURNAL = "/tmp/journal"
_SAVED = (*TABLES, "output", "errors")
_LONGEST_NAME = 20
_START_SECONDS = 300
_STACK_KILOBYTES = 3_600 if sys.platform == "win32" else 7_000
"""Nearly all that the system gives. Recursion through `functools.cache` or `any` needs it."""
_LOCKED = ["--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--deny-import"]


class NoSandboxError(Exception):
    """It cannot start on this computer."""


class TooDeepError(Exception):
    """Its own stack was full, where a real Python might have gone on."""


class Sandboxes:
    """Each student gets a copy of the memory of a newly started Python."""

    def __init__(self) -> None:
        try:
            files = {path.name: path.read_bytes() for path in read_assets().python.values()}
        except (OSError, BundleError):
            raise NoSandboxError from None
        snapshot = _snapshot_of(files | {"python.zip": own_python()})
        self._files = files | {"snapshot": snapshot}

    @contextmanager
    def runner(self, helpers: dict[str, str]) -> Iterator[Runner]:
        """The runs of one student share a sandbox, until one of them has to be stopped."""
        sandbox: _Sandbox | None = None

        def run(job: Job, _stdin: bytes | None) -> Record:
            nonlocal sandbox
            if not sandbox or sandbox.has_ended:
                sandbox = _Sandbox(self._files)
            return sandbox.run(job, helpers)

        try:
            yield run
        finally:
            if sandbox:
                sandbox.end()


def _snapshot_of(files: dict[str, bytes]) -> bytes:
    """A real start takes seconds, so its result is kept in the user's cache."""
    release = hashlib.sha256(b"".join(files.values())).hexdigest()
    kept = platformdirs.user_cache_path("mazetrace", appauthor=False) / "python-snapshot.zip"
    # A damaged zip file raises errors of many kinds.
    with suppress(Exception), ZipFile(kept) as archive:
        return archive.read(release)
    with _Sandbox(files) as first, suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        # A file that is cut short, or written by two commands at once, fails the zip's checksum.
        with ZipFile(kept, "w") as archive:
            archive.writestr(release, first.snapshot)
    return first.snapshot


class _Sandbox:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="mazetrace-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name)
        self._has_replied = threading.Event()
        self.has_ended = self._has_overflowed = False
        self.snapshot = b""
        host = ROOT / "static" / "js" / "python" / "host.js"
        engine = ",".join(
            [
                "--v8-flags=--liftoff-only",  # Optimising would double the time of a short life.
                "--no-wasm-inlining",  # Otherwise it counts every call, for that optimising.
                f"--max-old-space-size={LIMITS.page_memory_bytes >> 20}",
                f"--stack-size={_STACK_KILOBYTES}",
                f"--wasm-stack-switching-stack-size={_STACK_KILOBYTES}",
            ]
        )
        settings = {"DENO_DIR": self._scratch.name, "DENO_NO_UPDATE_CHECK": "1"}
        try:
            self._process = subprocess.Popen(
                [find_deno() or "deno", "run", "--quiet", *_LOCKED, engine, host],
                cwd=self._folder,
                env=os.environ | settings,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError:
            self._scratch.cleanup()
            raise NoSandboxError from None
        self.pid = self._process.pid
        self._reader = threading.Thread(target=self._read_parts, daemon=True)
        self._reader.start()
        module, memory = "webapp.programs.in_sandbox", LIMITS.page_memory_bytes
        start = json.dumps({"module": module, "memory": memory, "folder": _JOURNAL})
        self._send(files | {"settings": start.encode()})
        if not self._has_replied.wait(_START_SECONDS) or self.has_ended:
            self.end()
            raise NoSandboxError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    def run(self, job: Job, helpers: dict[str, str]) -> Record:
        for name in _SAVED:
            (self._folder / name).write_bytes(b"")
        order = {"call": "run_job", "values": [request_for(job, helpers), _JOURNAL]}
        self._send({"order": json.dumps(order | {"savesJournal": True}).encode()})
        try:
            sudden_ending = wait_for(self, self._folder, job)
            if not self._has_replied.is_set():
                self._kill()
            record = read_record(self._folder, sudden_ending)
            if self._has_overflowed or any(one.kind == "depth" for one in record.results):
                raise TooDeepError
            return record
        finally:
            if self.has_ended or not self._has_replied.is_set():
                self.end()

    def wait(self, timeout: float | None = None) -> None:
        if not self._has_replied.wait(timeout):
            raise subprocess.TimeoutExpired("deno", timeout or 0)

    def end(self) -> None:
        self._kill()
        with suppress(OSError), self._process:
            pass
        self._scratch.cleanup()

    def _kill(self) -> None:
        self._process.kill()
        self._reader.join()

    def _send(self, parts: dict[str, bytes]) -> None:
        """Write in a thread, because a program can keep the other end from reading."""
        pipe = cast("IO[bytes]", self._process.stdin)

        def write() -> None:
            with suppress(OSError, ValueError):  # It has ended, as the reader finds out.
                for name, content in parts.items():
                    lengths = _LENGTHS.pack(len(name), len(content))
                    pipe.writelines([lengths, name.encode(), content])
                pipe.flush()

        self._has_replied.clear()
        threading.Thread(target=write, daemon=True).start()
        if self.has_ended:
            self._has_replied.set()

    def _read_parts(self) -> None:
        """Once a program has run, nothing that comes can be trusted. A wrong part ends it."""
        pipe = cast("IO[bytes]", self._process.stdout)
        with suppress(struct.error, OSError):
            while True:
                name_length, length = _LENGTHS.unpack(pipe.read(_LENGTHS.size))
                if name_length > _LONGEST_NAME or length > TABLE_BYTES:
                    break
                name, content = pipe.read(name_length).decode("latin-1"), pipe.read(length)
                self._has_overflowed = name == "overflow"
                if name == "reply":
                    self.snapshot = content
                    self._has_replied.set()
                elif name not in _SAVED or self._append(name, content) > TABLE_BYTES:
                    break
        self.has_ended = True
        self._has_replied.set()

    def _append(self, name: str, content: bytes) -> int:
        with (self._folder / name).open("ab") as file:
            file.write(content)
            return file.tell()
