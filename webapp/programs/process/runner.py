"""Run a job in a child process, for a limited time, and leave no process behind."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from webapp.core.limits import LIMITS
from webapp.programs.job import Job
from webapp.programs.record import Record, read_record
from webapp.subprocesses import python_running

_LOOK_EVERY_SECONDS = 0.1


def run_job(job: Job, stdin: bytes | None = b"") -> Record:
    """With no `stdin`, the program reads this process's own."""
    with tempfile.TemporaryDirectory(prefix="mazetrace-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "job").write_text(json.dumps(job, default=vars))
        (folder / "input").write_bytes(stdin or b"")
        child = _start(folder, has_input=stdin is not None)
        try:
            seconds = LIMITS.watch_seconds if job.task else LIMITS.program_seconds
            sudden_ending = _wait_for(child, folder, seconds)
        finally:
            _end_with_descendants(child)
        return read_record(folder, sudden_ending)


def _start(folder: Path, has_input: bool) -> "subprocess.Popen[bytes]":
    # With a fixed hash seed, a program that loops over a set does the same every time.
    settings = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1", "MPLBACKEND": "agg"}
    settings = {name: os.environ.get(name, value) for name, value in settings.items()}
    with (
        (folder / "input").open("rb") as stdin,
        (folder / "output").open("ab") as stdout,
        (folder / "errors").open("ab") as stderr,
    ):
        return subprocess.Popen(
            **python_running("webapp.programs.process.child", str(folder), **settings),
            stdin=stdin if has_input else None,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )


def _wait_for(child: "subprocess.Popen[bytes]", folder: Path, seconds: float) -> str:
    """What to call the ending if the journal does not say."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(subprocess.TimeoutExpired):
            child.wait(_LOOK_EVERY_SECONDS)
            return "crash"
        printed = max((folder / name).stat().st_size for name in ("output", "errors"))
        if printed > 2 * LIMITS.program_output_bytes:  # It writes past `sys.stdout`.
            return "output"
    return "time"


def _end_with_descendants(child: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
